// Follows one program: learns its ways on small boards, and then sets any run of it beside the rules.
import { Board, tokensOf } from './board.js';
import { best, entryOf } from './collections.js';
import { miswritesOf } from './count-table.js';
import { Experiments, Inconclusive } from './experiment.js';
import { firstWrongStep } from './first-wrong-step.js';
import { fit, isStuck, measure } from './fitting.js';
import { complete, flowsOf, itemsOf } from './flows.js';
import { cues, fewEvents, instrument, mostEvents } from './instrument.js';
import { mayBeMirrored } from './mirror.js';
import { fitRest, pathsOf, printedPath, sparePaths, steadyChange } from './parts.js';
import { stateOf } from './reading.js';
import { readRecord } from './record.js';
import { valuesOf } from './values.js';
import { hasStrays, visitsOf } from './visits.js';
import { waysOf } from './ways.js';
import { despiteStart, falseStart, wrongStart } from './wrong-start.js';

/** @typedef {import('./types.js').Graph} Graph */
/** @typedef {import('./types.js').Obstacle} Obstacle */
/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {Pick<import('../run/types.js').Run, 'end' | 'code' | 'output' | 'record' | 'recordCut'> & {fault?: {limit: string | null} | null}} Run */
/** @typedef {(input: string, seconds: number, flip?: number) => Promise<Run>} Runner `flip` is the time of a test that is to go the other way */
/**
 * @typedef {object} Host what the page, or a test, does for a follower
 * @property {Parameters<typeof instrument>[1]} hooks
 * @property {(program: import('../run/types.js').Source) => Promise<Runner | null>} compile null if it does not compile
 * @property {() => {input: string, graph: Graph}[]} tellingBoards
 * @property {(input: string) => Graph | null} graphOf
 * @property {(input: string, output: string) => string} answerIn the part of an output that is marked
 */
/** @typedef {{input: string, board: Board, run: Run, answer: string, recording: import('./types.js').Recording}} Trace */
/** @typedef {{input: string, run: Omit<Run, 'record' | 'recordCut'> & {seconds: number}, wrong: boolean}} PlainRun the program as it was given, on one board */
/**
 * @typedef {object} Following
 * @property {Trace} trace
 * @property {Visit[]} visits
 * @property {import('./types.js').WrongStep | null} wrongStep
 * @property {Obstacle | null} obstacle why a wrong run has no wrong step
 */

const studySeconds = 1;
const experimentSeconds = 1;
/** The queue and the index that a push or a pop changes. */
const changedByItem = /\w+(?=\.\w+\(|\+\+|--)|(?<=\+\+|--|heappush\(|heappop\()\w+/g;
const mostSlowBoards = 3;
const specimensTried = 50;
/** By then a run that would never end has filled its record. */
const endlessSeconds = 3;

export class CannotFollow extends Error {
  /** @param {Obstacle} obstacle */
  constructor(obstacle) {
    super(obstacle);
    this.obstacle = obstacle;
  }
}

/** @param {Pick<Run, 'end' | 'code' | 'fault'>} run */
const endingOf = ({ end, code, fault }) =>
  end === 'timedOut' || end === 'flooded' || fault?.limit === 'memory' || fault?.limit === 'stack' ? 'endless' : end === 'crashed' || code !== 0 ? 'crashed' : 'answered';

export class Follower {
  #host;
  #program;
  #runner;
  #sites;
  /** @type {Trace[]} */
  #studied = [];
  /** @type {Map<string, import('./values.js').Values>} */
  #values = new Map();
  /** @type {import('./visits.js').Run[]} */
  #runs = [];
  /** @type {Reading} */
  reading = { coordinates: [], base: 0, parts: {}, depth: null };
  /** Whether the reading is beyond doubt. Nothing is drawn or reported by one that is not. */
  sure = false;
  /** @type {Reading[]} */
  #guesses = [];
  #isUsers = false;

  /** @param {Host} host @param {import('../run/types.js').Source} program @param {Runner} runner @param {import('./types.js').Site[] | null} sites */
  constructor(host, program, runner, sites) {
    this.#host = host;
    this.#program = program;
    this.#runner = runner;
    this.#sites = sites;
  }

  /** Rejects with CannotFollow. @param {Host} host @param {import('../run/types.js').Source} program one that compiles */
  static async study(host, program) {
    const { sites, ...rewritten } = instrument(program, host.hooks);
    const runner = await host.compile(rewritten);
    if (!runner) throw new CannotFollow('notRewritten');
    const follower = new Follower(host, program, runner, sites);
    await follower.#study();
    return follower;
  }

  async #study() {
    for (const { input, graph } of this.#host.tellingBoards()) {
      this.#studied.push(await this.#trace(input, graph, studySeconds, cues.short));
      if (this.#studied.filter(({ run }) => run.end === 'timedOut').length === mostSlowBoards) break;
    }
    const flows = flowsOf(this.#studied.map(({ recording }) => recording));
    const found = fit(flows.map((flow) => this.#studied.map((trace) => this.#runOf(trace, flow))), this.#program.source);
    if (!found) throw new CannotFollow(this.#studied.every(({ run }) => endingOf(run) === 'crashed') ? 'crashed' : 'noQueue');
    this.#runs = this.#studied.map((trace) => this.#runOf(trace, found.flow));
    const errs = this.#studied.some(({ board, answer }) => board.costIn(answer) !== board.truth);
    const cells = found.sure && errs ? despiteStart(this.#runs, found.reading, this.#namesIn(found.flow)) : found.reading;
    this.reading = fitRest(this.#runs, cells ?? found.reading);
    this.sure = found.sure && !!cells && !mayBeMirrored(this.#runs, cells, this.#program.source, this.#studied);
    this.#guesses = found.guesses;
  }

  /** @param {string} input @param {Graph} graph @param {number} seconds @param {number} cue @returns {Promise<Trace>} */
  async #trace(input, graph, seconds, cue) {
    const run = await this.#runner(input, seconds, cue);
    const recording = readRecord(run.record, this.#sites, cue === cues.short ? fewEvents : mostEvents);
    recording.cut ||= run.recordCut || run.end === 'timedOut';
    return { input, board: new Board(graph), run, answer: this.#host.answerIn(input, run.output), recording };
  }

  /** @param {Trace} trace @param {import('./types.js').Flow} flow @returns {import('./visits.js').Run} */
  #runOf({ board, recording }, flow) {
    return { board, flow, items: itemsOf(recording, flow), valuesOf: (text) => entryOf(this.#values, text, () => valuesOf(text)) };
  }

  /** What the program calls the parts of an item. @param {import('./types.js').Flow} flow */
  #namesIn(flow) {
    const { sites } = this.#studied[0].recording;
    return [...flow.takes].map((site) => sites[site]?.names).find(Boolean) ?? '';
  }

  /** A run that was not studied may queue on a line that never ran before. @param {Trace} trace */
  #newRunOf(trace) {
    return this.#runOf(trace, complete(this.#runs[0].flow, [trace.recording]));
  }

  /** Takes the user's reading. @param {Pick<Reading, 'coordinates' | 'base'>} cells @param {Record<string, string | null>} [parts] */
  read(cells, parts) {
    this.reading = fitRest(this.#runs, cells, parts);
    this.#guesses = [];
    this.#isUsers = true;
    const isWhole = new Set(cells.coordinates.map((field) => JSON.stringify(field))).size === cells.coordinates.length;
    this.sure = isWhole && measure(this.#runs, { ...this.reading, parts: {} }).findsStarts;
  }

  /** What there is to choose from in correcting the reading, with an item from this trace if it has any. @param {Trace} trace */
  specimenOf(trace) {
    const { items, flow, board, valuesOf } = [this.#runOf(trace, this.#runs[0].flow), ...this.#runs].find((run) => run.items.length > 0) ?? this.#runs[0];
    // Equal numbers would not show which is the row.
    const telling = best(items.slice(0, specimensTried), ({ text }) => new Set(valuesOf(text).values()).size);
    const parts = [...new Map(this.#runs.flatMap((run) => run.board.graph.parts).map((part) => [part.name, part])).values()];
    return { text: telling?.text ?? '', names: this.#namesIn(flow), paths: pathsOf(this.#runs), graph: board.graph, parts: parts.filter(({ name }) => name in board.nodes[0].state) };
  }

  /** Runs it on a board, with the hooks. Rejects with CannotFollow. @param {PlainRun} plain */
  async trace({ input, run: plain }) {
    const graph = this.#host.graphOf(input);
    if (!graph) throw new CannotFollow('severalBoards');
    const ending = endingOf(plain);
    const trace = await this.#trace(input, graph, ending === 'endless' ? endlessSeconds : 5 + 10 * plain.seconds, cues.whole);
    if (ending !== 'endless' && (endingOf(trace.run) !== ending || trace.run.output !== plain.output)) throw new CannotFollow(trace.run.end === 'timedOut' ? 'cut' : 'changed');
    return trace;
  }

  /** @param {Trace} trace @param {PlainRun} plain @returns {Promise<Following>} */
  async follow(trace, plain) {
    const run = this.#newRunOf(trace);
    if (this.sure) return this.#followBy(this.reading, trace, run, plain);
    /** @type {Following} */
    let following = { trace, visits: [], wrongStep: null, obstacle: this.#isUsers ? 'misread' : 'unread' };
    // Every guess draws the start alike. One under which an experiment makes a true move has found the line that drops it.
    for (const guess of isStuck(run) ? this.#guesses : []) {
      following = await this.#followBy(guess, trace, run, plain);
      if (following.wrongStep) break;
    }
    return following;
  }

  /** @param {Reading} reading @param {Trace} trace @param {import('./visits.js').Run} run @param {PlainRun} plain @returns {Promise<Following>} */
  async #followBy(reading, trace, run, plain) {
    const visits = visitsOf(run, reading);
    const found = plain.wrong ? await this.#diagnose(reading, trace, run, visits, endingOf(plain.run)) : visits.length === 0 ? 'noSearchHere' : null;
    return typeof found === 'string' ? { trace, visits: found === 'noSearchHere' ? [] : visits, wrongStep: null, obstacle: found } : { trace, visits, wrongStep: found, obstacle: null };
  }

  /** @param {Reading} reading @param {Trace} trace @param {import('./visits.js').Run} run @param {Visit[]} visits @param {ReturnType<typeof endingOf>} ending */
  async #diagnose(reading, trace, run, visits, ending) {
    const { board, recording, answer } = trace;
    // A board with no keys has no such part, but an item may still hold some.
    const parts = [...this.#runs.flatMap((each) => each.board.graph.parts).filter(({ name }) => name === 'keys'), ...board.graph.parts];
    const heldBy = (/** @type {Visit} */ { text, state }) => stateOf(reading, run.valuesOf(text), { ...board.graph, parts }, state);
    const misbegun = wrongStart(visits, recording.sites, heldBy);
    if (misbegun || reading.startAs) return misbegun ?? 'unexplained';
    if (board.graph.covers && visits.length < run.items.length) return falseStart(run, reading, recording.sites, this.#studied[0].board.nodes[0].state) ?? 'unexplained';
    const studied = this.#studied.map((each, index) => ({ ...each, visits: visitsOf(this.#runs[index], reading), ends: endingOf(each.run) === 'answered' }));
    // Beginning with the start's neighbours is one thing, and beginning in the wrong place another.
    if (visits[0]?.text === '' && !studied.some((each) => each.visits[0]?.text === '' && each.visits[0].children.length > 1)) return 'noSearchHere';
    const search = { ...trace, visits, ends: ending === 'answered' };
    const countPath = reading.depth ?? printedPath(this.#runs, reading, studied);
    const items = {
      readsAll: [trace, ...studied].every((each) => each.board.graph.parts.every(({ name }) => name in reading.parts || !(name in each.board.nodes[0].state))),
      hasStrays: !studied.some((each) => each.board.hasHazard) && hasStrays(run, visits),
      queuesNothing: run.items.length === 0,
      countsLeft: Object.values(reading.parts).some(({ code }) => code === 'left'),
      holdsMore: sparePaths(this.#runs, reading).length > 0,
      steadyChange: steadyChange(this.#runs, reading),
      heldBy,
      miswriteOf: countPath === null ? miswritesOf(studied, search) : () => undefined,
      countOf: (/** @type {Visit} */ { text }) => (countPath === null ? NaN : Number(run.valuesOf(text).get(countPath)) * (reading.countsDown ? -1 : 1)),
    };
    try {
      const ways = await waysOf(studied, search, (each) => this.#experimentsOn(each, reading));
      if (!ways) return 'otherMethod';
      return await firstWrongStep({ board, visits, recording, answer, source: this.#program.source, experiments: this.#experimentsOn(trace, reading), ...ways, ...items }, ending);
    } catch (error) {
      if (error instanceof Inconclusive) return 'unexplained';
      throw error;
    }
  }

  /** @param {Trace} trace @param {Reading} reading */
  #experimentsOn(trace, reading) {
    return new Experiments(async (test) => {
      const run = await this.#runner(trace.input, experimentSeconds, test.time);
      const recording = readRecord(run.record, this.#sites, test.time + fewEvents);
      if (!recording.events.some(({ time, site, type }) => time === test.time && site === test.site && type !== test.type)) return null;
      const visits = visitsOf(this.#newRunOf({ ...trace, recording }), reading);
      return { visits, answer: endingOf(run) === 'answered' ? this.#host.answerIn(trace.input, run.output) : null };
    });
  }

  /**
   * The variables at an event, those of its line first. It takes one more run, and gives none for C++.
   * @param {Trace} trace @param {import('./types.js').Event} event
   * @returns {Promise<[name: string, value: string][]>}
   */
  async variablesAt({ input, recording }, event) {
    const { language, source } = this.#program;
    if (language === 'cpp') return [];
    const { sites, ...rewritten } = instrument(this.#program, this.#host.hooks, event);
    const run = await (await this.#host.compile(rewritten))?.(input, endlessSeconds);
    const again = readRecord(run?.record ?? '', sites, event.time + 1);
    if (!again.variables || !again.events.some(({ time, site }) => time === event.time && site === event.site)) return [];
    const lines = source.split('\n');
    const { line, names = '' } = recording.sites[event.site];
    // An item is noted midway through its line: before it is unpacked, and perhaps after the queue or its index has changed.
    const changed = 'PT'.includes(event.type) ? (lines[line - 1].match(changedByItem) ?? []) : [];
    const stale = [...changed, ...(event.type === 'T' ? names.split(/\W+/) : [])];
    const near = tokensOf(lines.slice(Math.max(line - 16, 0), line).reverse().join(' ').replace(/\W/g, ' '));
    const { variables } = again;
    return [...new Set(near)].filter((name) => !stale.includes(name) && Object.hasOwn(variables, name) && variables[name].length <= 28 && !/…|undefined/.test(variables[name])).map((name) => [name, variables[name]]);
  }
}

/** The `first_wrong_step` of `window.lockstep.judge`. @param {import('./types.js').WrongStep} step */
export const toJson = ({ kind, line, from, expected, got }) => ({ kind, line, from: from?.state ?? null, expected, got });
