// The facts of one wrong run from which first-wrong-step.js reasons, and the steps that it may report.
import { answerEvent } from './answer-line.js';
import { isFlawless, isInOrder } from './audit.js';
import { sameCell } from './board.js';
import { best } from './collections.js';
import { chainOf, lastTaken, takenAt, winCost } from './visits.js';

/** @typedef {import('./types.js').Event} Event */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./types.js').WrongStep} WrongStep */
/**
 * @typedef {object} Facts
 * @property {import('./board.js').Board} board
 * @property {Visit[]} visits
 * @property {import('./types.js').Recording} recording
 * @property {import('./experiment.js').Experiments} experiments on this run
 * @property {string} source
 * @property {string} answer what it printed
 * @property {boolean} readsAll every part of the state was found in its items
 * @property {boolean} hasStrays it goes on from items that come neither from the start nor from a hazard
 * @property {boolean} queuesNothing
 * @property {boolean} countsLeft its items are read as holding the breaks or jumps that are left
 * @property {boolean} holdsMore its items hold a number whose meaning is not known
 * @property {number | null} steadyChange by how much such a number changes in each move, if that is always the same
 * @property {(visit: Visit) => import('./types.js').State} heldBy the state as an item spells it
 * @property {(visit: Visit) => number} countOf the count of moves that an item carries, negated if it counts down; NaN if it carries none
 * @property {(visit: Visit) => {event: Event, added: number} | undefined} miswriteOf the write of a wrong count for it to a table
 */
/** @typedef {Facts & import('./ways.js').Ways} Evidence */

/** Below this, a number in the source is more likely to count directions. */
const leastLimit = 6;

export class Inquest {
  /** @param {Evidence} evidence */
  constructor(evidence) {
    const { board, visits, habits, wins, answer } = evidence;
    this.evidence = evidence;
    this.board = board;
    this.visits = visits;
    this.habits = habits;
    this.directions = habits.directions;
    this.wins = wins;
    /** The costs that it printed and should have printed. */
    this.said = board.costIn(answer);
    this.truth = board.truth;
    this.last = lastTaken(visits);
  }

  /** @param {number} cost */
  says(cost) {
    return cost < Infinity && this.board.says(this.evidence.answer, cost);
  }

  /** Whether its answer is what it would print for a win at or from a visit. @param {Visit} visit */
  answersFrom(visit) {
    return [0, 1, this.evidence.foresight].some((more) => this.says(visit.cost + more)) || (!this.board.graph.unitCosts && visit.standing !== 'sound');
  }

  /** @param {Visit} visit */
  winCost(visit) {
    return winCost(this.board, visit, this.evidence.foresight);
  }

  /** It is as cheap as its state can be. @param {Visit} visit */
  isShortest({ standing, node, cost, end }) {
    return standing === 'sound' && end !== 'failed' && cost === this.board.nodes[node].cost;
  }

  /** Whether an item's own count, if it has one, grew by what its move costs. @param {Visit} visit */
  countsRightly(visit) {
    const { parent, cost } = visit;
    const added = parent?.text ? this.evidence.countOf(visit) - this.evidence.countOf(parent) : NaN;
    return Number.isNaN(added) || added === cost - (parent?.cost ?? 0);
  }

  /** Rejects with Inconclusive. @param {Event} test */
  flip(test) {
    return this.evidence.experiments.flip(test);
  }

  /** @param {string | null} answer */
  isRight(answer) {
    return answer !== null && answer !== this.evidence.answer && this.board.costIn(answer) === this.truth;
  }

  /** The last test of an expansion that ended the search, or turned it away from every push. @param {Visit} visit */
  lastBar(visit) {
    return this.wins.endingIn(visit) ?? this.habits.lastBarIn(visit.trail);
  }

  /** @param {Event} event */
  siteOf(event) {
    return this.evidence.recording.sites[event.site];
  }

  /** Whether an event begins a turn of any loop. @param {Event} event */
  isLoop(event) {
    return this.siteOf(event).kind === 'loop';
  }

  /** The line of the source at an event. @param {Event} event */
  textOf(event) {
    return this.evidence.source.split('\n')[this.siteOf(event).line - 1] ?? '';
  }

  /** The test at which it broke off its search, if it did. */
  get stop() {
    const { last } = this;
    const bar = last && this.lastBar(last);
    if (!last || !bar) return undefined;
    const after = last.trail.filter(({ time }) => time > bar.time);
    const runsOn = after.some((event) => this.isLoop(event) && last.trail.some(({ site, time }) => site === event.site && time < bar.time));
    const leaves = after.length > 0 && /return|print/.test(this.siteOf(after[0]).kind) && last.take?.type === 'T' && !this.siteOf(last.take).weak;
    return this.wins.endingIn(last) || (!runsOn && !this.wins.goesOnAfter(bar) && (leaves || this.visits.some(({ take, text }) => !take && text))) ? bar : undefined;
  }

  /** The test at which the loop of its search ended, if it did. */
  get loopEnd() {
    const trail = this.last?.trail ?? [];
    const end = trail.findLast((event) => event.type === 'N' && this.siteOf(event).repeats);
    return end && !trail.some((event) => event.time < end.time && event.site === end.site) && !trail.some((event) => event.time > end.time && this.directions.isTurn(event)) ? end : undefined;
  }

  /** Whether an event's line has the problem's limit in it. @param {Event} event */
  isAboutLimit(event) {
    const { limit } = this.board.graph;
    return limit !== null && this.mentionsLimit(event, limit);
  }

  /** Whether an event's line has a number near this one, as written or by a name. @param {Event} event @param {number} limit */
  mentionsLimit(event, limit) {
    const { source } = this.evidence;
    const isNear = (/** @type {string} */ digits) => Math.abs(Number(digits) - limit) <= 2;
    const names = [...source.matchAll(/(\w+)\s*=\s*(\d+)\b(?!\s*[*<e])|#define\s+(\w+)\s+(\d+)/g)].filter((match) => isNear(match[2] ?? match[4])).map((match) => match[1] ?? match[3]);
    const words = this.textOf(event).replace(/(#|\/\/)[^'"]*$/, '').match(/\w+/g) ?? [];
    return limit >= leastLimit && !this.directions.isTurn(event) && words.some((word) => isNear(word) || names.includes(word));
  }

  /** Whether a test is a limit on the depth that has been reached at a visit. @param {Visit} visit @param {Event} event */
  isAtLimit(visit, event) {
    const deeper = this.visits.some(({ standing, cost, children }) => standing === 'sound' && cost >= visit.cost && children.length > 0);
    const isNear = this.isAboutLimit(event) && visit.cost >= (this.board.graph.limit ?? Infinity) - 2;
    return this.said === Infinity && !deeper && (isNear || visit.cost > this.habits.deepest) && this.mentionsLimit(event, visit.cost);
  }

  /** The latest test or loop of the search that is about this limit. @param {number} limit @param {Event[]} [events] to look among */
  limitEvent(limit, events = this.evidence.recording.events) {
    const begins = this.visits.find(({ take }) => take)?.take?.time ?? 0;
    const sites = new Map(events.filter((event) => event.time > begins && /test|loop/.test(this.siteOf(event).kind)).map((event) => [event.site, event]));
    return [...sites.values()].find((event) => this.mentionsLimit(event, limit));
  }

  /** The state after a true move, its figures in the order in which the program holds them. @param {Visit} from @param {number} step */
  after(from, step) {
    const { board } = this;
    const { to, travels } = board.moveOf(from.node, step);
    const slots = board.slotsOf(from);
    const cells = board.landingFrom(from, step).map((cell, own) => (travels[slots[own]][1] === 'fell' && travels.length > 1 ? null : cell));
    return { ...board.nodes[to].state, cells };
  }

  /** A win by leaving the board may rightly be seen from its edge, before any move is tried. @param {Visit} visit */
  mayForesee({ node }) {
    return !this.habits.queuesGoals && this.board.leaves(node);
  }

  /** How far each figure of an item lies from where it was. @param {Visit} visit @param {Visit} parent */
  #shiftsOf(visit, parent) {
    return visit.state.cells.map((cell, slot) => [0, 1].map((axis) => (cell?.[axis] ?? 0) - (parent.state.cells[slot]?.[axis] ?? 0)));
  }

  /** The step that gave a wrong item, if its turn of the loop tells, or the figures went by that step alone. @param {Visit} visit @param {Visit} parent */
  stepOf(visit, parent) {
    const known = visit.steps[0] ?? (visit.put ? this.directions.stepAt(parent, visit.put.time, visit.put.site) : undefined);
    const shifts = this.#shiftsOf(visit, parent).filter((shift) => shift.some(Boolean));
    const slides = visit.state.cells.length > 1;
    const step = this.board.graph.steps.findIndex(({ offset }) => shifts.length > 0 && shifts.every((shift) => String(slides ? shift.map(Math.sign) : shift) === String(offset)));
    return known ?? (step >= 0 && this.#bearsOut(visit, parent, step) ? step : undefined);
  }

  /** Whether the way that the figures went is the way that the program meant. @param {Visit} visit @param {Visit} parent @param {number} step */
  #bearsOut(visit, parent, step) {
    const { cells } = visit.state;
    // A line that goes the wrong way leaves its own step unmade.
    if (cells.length === 1) return this.directions.made.size >= this.board.graph.steps.length;
    // A piece that is wrongly set back a cell goes against its move.
    const usual = this.directions.usualStepOf(visit);
    if (usual !== undefined) return usual === step;
    const moved = [...cells.keys()].filter((slot) => !sameCell(cells[slot], parent.state.cells[slot]));
    const landing = this.board.landingFrom(parent, step);
    return moved.length === cells.length || moved.some((slot) => sameCell(cells[slot], landing[slot]));
  }

  /** The step that a wrong item is most like. It is only a guess, and is never told. @param {Visit} visit @param {Visit} parent */
  nearestStep(visit, parent) {
    const shifts = this.#shiftsOf(visit, parent);
    const { steps } = this.board.graph;
    return best(steps.keys(), (step) => -shifts.reduce((sum, [rows, columns]) => sum + Math.hypot(rows - steps[step].offset[0], columns - steps[step].offset[1]), 0));
  }

  /** @param {WrongStep['kind']} kind @param {string} why @param {Event | null | undefined} event @param {Partial<WrongStep>} [more] @returns {WrongStep | null} null if it has no line */
  report(kind, why, event, more) {
    return event ? { kind, why, event, line: this.siteOf(event).line, from: null, step: null, expected: null, got: null, counts: [], ...more } : null;
  }

  /** Whether a lone figure's step is onto a cell that is no wall, such as a door. @param {Visit} from @param {number} step */
  #isBarredByState({ state: { cells: [cell] } }, step) {
    const { offset } = this.board.graph.steps[step];
    const target = cell && /** @type {import('./types.js').Cell} */ ([cell[0] + offset[0], cell[1] + offset[1]]);
    return this.board.holds(target) && !this.board.isWall(target);
  }

  /** The first move that is not true on the way to a visit. @param {Visit} visit @param {number} [meant] the step, if known */
  wrongMove(visit, meant) {
    const wrong = chainOf(visit).find(({ standing }) => standing === 'wrong');
    const from = wrong?.parent;
    if (!wrong || !from) return null;
    const step = meant ?? this.stepOf(wrong, from);
    const unknown = this.report('wrong_move', 'unknown', wrong.put, { from, got: wrong.state });
    // A board that allows no jumps has no such steps.
    if (step === undefined || step >= this.board.graph.steps.length) return unknown;
    const { result } = this.board.moveOf(from.node, step, from.cost);
    if (result === 'failed' && !wrong.take) return unknown;
    const isTakenForWin = !this.habits.triesSteps(wrong) && this.wins.allIn(wrong).some((win) => this.wins.scopeOf(win) === 'state');
    const why = { moved: 'elsewhere', goal: 'pastGoal', still: 'blocked', failed: isTakenForWin ? 'kept' : 'fails' }[result];
    // A part that we could not read may have been wrong since long before.
    if (why === 'blocked' && !this.evidence.readsAll && this.evidence.holdsMore && this.#isBarredByState(from, step)) return null;
    return this.report('wrong_move', why, wrong.put, { from, step, got: wrong.state, expected: this.after(from, step) });
  }

  /** The first item on the way to a visit whose own count of moves goes wrong. @param {Visit} visit */
  wrongCount(visit) {
    const { countOf, miswriteOf, steadyChange, slope, readsAll } = this.evidence;
    // A number that is wrong in every move is known for the count by the answers that go with it.
    const isSteady = steadyChange !== null && steadyChange !== 1 && (steadyChange === slope || (steadyChange === 0 && this.board.isYesOrNo)) && readsAll && (this.board.graph.unitCosts || slope === 0);
    const miscounted = chainOf(visit).find((each) => (isSteady ? each.parent?.text && each.cost > each.parent.cost : !this.countsRightly(each) || miswriteOf(each)));
    if (!miscounted?.parent || miscounted.steps.length === 0) return null;
    const miswrite = miswriteOf(miscounted);
    const counts = [isSteady ? steadyChange : (miswrite?.added ?? countOf(miscounted) - countOf(miscounted.parent)), miscounted.cost - miscounted.parent.cost];
    return this.report('wrong_output', 'count', miswrite?.event ?? miscounted.put, { from: miscounted.parent, step: miscounted.steps[0], got: miscounted.state, expected: miscounted.state, counts });
  }

  /** A limit on the depth has given up too soon. @param {Visit} from @param {Event} event */
  tooShallow(from, event) {
    // A limit is reached by any search that never notices a win.
    return this.wrongCount(from) ?? this.report('wrong_output', 'underLimit', this.evidence.solvesSome ? event : null, { from, counts: [from.cost, this.board.optimum] });
  }

  /** Whether it knew of a win: by a test that is not right here by mere chance or, having no such test, by a table. @param {Visit} winner @param {Event | undefined} win */
  #surelySaw(winner, win) {
    if (win) return true;
    const dead = [winner, winner.parent].flatMap((visit) => (visit && this.wins.deadTestIn(visit)) ?? []);
    return winner.end === 'goal' && !dead.some((event) => this.textOf(event).includes('=='));
  }

  /** @param {Visit} [winner] the visit from which it should have answered */
  wrongOutput(winner) {
    const win = winner && (this.wins.in(winner) ?? (winner === this.last || !winner.take ? this.stop : undefined));
    const miscount = winner && (this.wrongCount(winner) ?? (win && this.#mixedLayers(winner)));
    if (miscount || (winner && !this.#surelySaw(winner, win))) return miscount ?? null;
    // It may as well have answered from a position that is lost or untrue.
    const isRival = (/** @type {Visit} */ { take, standing, end, cost }) => take && (standing !== 'sound' || end === 'failed') && this.says(cost);
    if (this.said < this.truth && !this.evidence.miscounts && this.visits.some(isRival)) return null;
    const why = winner ? 'found' : this.board.graph.covers ? 'covered' : 'exhausted';
    return this.wrongAnswer(why, answerEvent(this, winner, win), winner ?? this.last ?? null, winner ? [this.winCost(winner)] : []);
  }

  /** A step that calls the search right, if it has earned that. @param {string} why @param {Event | undefined} event @param {Visit | null} from @param {number[]} counts */
  wrongAnswer(why, event, from, counts) {
    // Out of order, a search may find every least cost by luck, and still count or answer from the wrong item.
    const orderIsHarmless = this.evidence.miscounts || this.said === this.truth || this.truth === Infinity || isInOrder(this);
    return this.evidence.blameless && orderIsHarmless && isFlawless(this, this.evidence) ? this.report('wrong_output', why, event, { from, counts }) : null;
  }

  /** A stack that stops at its first win, and whose items carry no count, has counted layers that were none. @param {Visit} winner */
  #mixedLayers(winner) {
    const { board, evidence, visits } = this;
    if (winner !== this.last || !board.graph.unitCosts || board.isYesOrNo || evidence.miscounts || !Number.isNaN(evidence.countOf(winner)) || this.says(this.winCost(winner))) return null;
    for (const taken of chainOf(winner)) {
      const isPassedOver = (/** @type {Visit} */ each) => each.standing === 'sound' && each.cost < taken.cost && (each.put?.time ?? Infinity) < takenAt(taken) && takenAt(each) > takenAt(taken);
      const waiting = taken.take && this.siteOf(taken.take).back && visits.find((each) => isPassedOver(each) && each.put?.container === taken.take?.container);
      if (waiting) return this.report('wrong_order', 'mixed', taken.take, { from: taken, got: taken.state, expected: waiting.state, counts: [taken.cost, waiting.cost] });
    }
    return null;
  }

  /** Where it first took something on the way to `late` while a cheaper item on the way to `due` was still to come. @param {Visit} late @param {Visit} due */
  wrongOrder(late, due) {
    // On a board that it has misread, its costs are not ours, and nor is the order that they give.
    if (!this.board.graph.unitCosts && this.habits.expandsUnsound) return null;
    const better = chainOf(due).filter(({ text }) => text);
    for (const taken of chainOf(late).filter(({ take }) => take)) {
      const waiting = better.find((each) => takenAt(each) > takenAt(taken));
      if (!waiting || waiting.cost >= taken.cost) continue;
      // The queue ran dry without it, so it was lost and not late.
      if (!waiting.take && !this.stop) return null;
      const event = taken.take?.type === 'E' ? taken.put : taken.take;
      return this.wrongCount(late) ?? this.wrongCount(due) ?? this.report('wrong_order', 'deeper', event, { from: taken, got: taken.state, expected: waiting.parent ? waiting.state : this.evidence.heldBy(waiting), counts: [taken.cost, waiting.cost] });
    }
    return null;
  }
}
