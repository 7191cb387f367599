// Which turn of which loop is which direction: learnt from what a program did on many boards.
import { best, commonest, count, entryOf } from './collections.js';
import { outcomeOf } from './experiment.js';
import { changedParts } from './reading.js';
import { stepOfIdleTurn, turnsOf } from './turns.js';

/** @typedef {import('./types.js').Event} Event */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./types.js').State} State */
/** @typedef {import('./habits.js').Search} Search */
/** @typedef {{visit: Visit, parent: Visit, put: Event}} Push */

const visitsTried = 30;
const mostIdleTurns = 4;
export const leastAgreement = 0.85;

/** What a move changes beside the cells. Programs often have a line for each sort. @param {State} from @param {State} to */
const sortOf = (from, to) => changedParts(from, to).join();

/** Which turn of a loop an expansion was in at a time, from 1. @param {Visit} visit @param {number} loop @param {number} time */
const turnAt = ({ trail }, loop, time) => trail.filter((event) => event.site === loop && event.time <= time).length;

export class Directions {
  /** For each site that queues and each sort of move, the loop whose turns are the directions. @type {Map<number, Map<string, number>>} */
  #loops = new Map();
  /** For each such loop, the step of each turn; -1 for one that makes no true move. @type {Map<number, Map<number, number>>} */
  #steps = new Map();
  /** The loops whose turns do not always stand for the same steps. @type {Set<number>} */
  #shifting = new Set();
  #pushes;
  #studied;
  #sites;

  /** @param {{visit: Visit}[]} studied @param {Push[]} pushes @param {import('./types.js').Site[]} sites */
  constructor(studied, pushes, sites) {
    this.#studied = studied;
    this.#pushes = pushes;
    this.#sites = sites;
    for (const site of new Set(pushes.map(({ put }) => put.site))) this.#learnLoops(site);
    /** The steps that it has ever made. */
    this.made = new Set(pushes.flatMap(({ visit }) => (visit.steps.length === 1 ? visit.steps : [])));
  }

  /** Whether it has ever made a step while headed as in a state. A start may face any way. @param {State} state @param {number} step */
  hasMade({ heading }, step) {
    return this.#pushes.some(({ visit, parent }) => visit.steps.length === 1 && visit.steps[0] === step && (!heading || parent.state.heading === heading));
  }

  /** A function that queues may be called from a loop for each sort of move. @param {number} site */
  #learnLoops(site) {
    const pushes = this.#pushes.filter(({ put, visit, parent }) => put.site === site && visit.steps.length === 1 && visit.node !== parent.node);
    const sortOfPush = (/** @type {Push} */ { parent, visit }) => sortOf(parent.state, visit.state);
    const whole = this.#learnLoop(pushes);
    const sorts = [...new Set(pushes.map(sortOfPush))];
    this.#loops.set(site, new Map(sorts.flatMap((sort) => {
      const loop = whole ?? (sorts.length > 1 ? this.#learnLoop(pushes.filter((push) => sortOfPush(push) === sort)) : undefined);
      return loop === undefined ? [] : [/** @type {const} */ ([sort, loop])];
    })));
  }

  /** @param {Push[]} pushes @returns {number | undefined} the loop whose turns tell their steps */
  #learnLoop(pushes) {
    const loops = new Set(pushes.flatMap(({ parent }) => parent.trail.map((event) => event.site)).filter((each) => this.#sites[each].kind === 'loop'));
    // Of a generator's loop and the one that it feeds, the later is where the move is tried.
    const fits = [...loops].reverse().map((loop) => {
      /** @type {Map<number, Map<number, number>>} */
      const tallies = new Map();
      for (const { parent, put, visit } of pushes) count(entryOf(tallies, turnAt(parent, loop, put.time), () => new Map()), visit.steps[0]);
      tallies.delete(0);
      const agreeing = [...tallies.values()].reduce((sum, tally) => sum + Math.max(...tally.values()), 0);
      return { loop, tallies, share: agreeing / pushes.length - Math.max(0, ...tallies.keys()) / 10_000 };
    });
    const turnsAgain = (/** @type {number} */ loop) => pushes.some(({ parent }) => turnAt(parent, loop, Infinity) > 1);
    const found = best(fits.filter(({ loop }) => turnsAgain(loop)), ({ share }) => share);
    if (!found || found.share < leastAgreement) return this.#learnSteering(pushes, [...loops].filter(turnsAgain));
    if ([...found.tallies.values()].some(({ size }) => size > 1)) this.#shifting.add(found.loop);
    const steps = entryOf(this.#steps, found.loop, () => new Map());
    for (const [turn, tally] of found.tallies) steps.set(turn, commonest(tally) ?? -1);
    return found.loop;
  }

  /** A beam's turns may be straight on, left and right, so that each is a step only for a given heading. @param {Push[]} pushes @param {number[]} loops */
  #learnSteering(pushes, loops) {
    const headed = pushes.filter(({ parent }) => parent.state.heading);
    const steers = (/** @type {number} */ loop) => {
      /** @type {Map<string, number>} */
      const steps = new Map();
      return headed.every(({ visit, parent, put }) => entryOf(steps, `${parent.state.heading} ${turnAt(parent, loop, put.time)}`, () => visit.steps[0]) === visit.steps[0]);
    };
    const loop = headed.length > 0 ? loops.findLast(steers) : undefined;
    if (loop === undefined) return undefined;
    this.#shifting.add(loop);
    this.#steps.set(loop, new Map());
    return loop;
  }

  /** @param {Event} event @param {number} site that queues */
  #isTurnFor(event, site) {
    return [...(this.#loops.get(site)?.values() ?? [])].includes(event.site);
  }

  /** @template {Search} Each @param {Each[]} searches @param {(search: Each) => import('./experiment.js').Experiments} experimentsOn @param {(turn: Event[]) => Event | undefined} barIn */
  async learnIdleTurns(searches, experimentsOn, barIn) {
    const sound = searches.flatMap((search) => search.visits.slice(0, visitsTried).flatMap((visit) => (visit.standing === 'sound' && !visit.end ? [{ search, visit }] : [])));
    for (const [loop, known] of this.#steps) {
      const expansions = sound.map((each) => ({ ...each, turns: turnsOf(each.visit.trail, loop) }));
      const turnCount = Math.max(0, ...expansions.map(({ turns }) => turns.length));
      const idle = [...Array(turnCount).keys()].filter((index) => !known.has(index + 1));
      for (const index of this.#shifting.has(loop) || idle.length > mostIdleTurns ? [] : idle) {
        const refusals = expansions.flatMap(({ search, visit, turns: { [index]: turn } }) => {
          const bar = turn && barIn(turn);
          return bar ? [{ visit, turn, bar, experiments: experimentsOn(search) }] : [];
        });
        const step = await stepOfIdleTurn(refusals, new Set(known.values()));
        if (step !== undefined) known.set(index + 1, step === 'untrue' ? -1 : step);
      }
    }
  }

  /** What an expansion did before its loop of directions, and in the turn that is under way at a time. @param {Visit} visit @param {number} site @param {number} time */
  turnUpTo({ trail }, site, time) {
    const before = trail.filter((event) => event.time <= time);
    const isTurn = (/** @type {Event} */ event) => this.#isTurnFor(event, site);
    const first = before.findIndex(isTurn);
    return first < 0 ? before : [...before.slice(0, first), ...before.slice(before.findLastIndex(isTurn))];
  }

  /** @param {Event} event */
  isTurn({ site }) {
    return this.#steps.has(site);
  }

  /** The step that the program had in mind at a time, if its turn of the loop tells. @param {Visit} visit @param {number} time @param {number} [site] that queues */
  stepAt(visit, time, site) {
    const step = this.#stepOfTurn(visit, time, site);
    return step === -1 ? undefined : step;
  }

  /** @param {Visit} visit @param {number} time @param {number} [site] that queues @returns {{step?: number, shifts?: boolean}} the step that the turn under way most often stands for */
  #turnIn(visit, time, site) {
    const loop = visit.trail.findLast((event) => event.time <= time && (site === undefined ? this.isTurn(event) : this.#isTurnFor(event, site)))?.site;
    return loop === undefined ? {} : { step: this.#steps.get(loop)?.get(turnAt(visit, loop, time)), shifts: this.#shifting.has(loop) };
  }

  /** @param {Visit} visit @param {number} time @param {number} [site] that queues */
  #stepOfTurn(visit, time, site) {
    const { step, shifts } = this.#turnIn(visit, time, site);
    return shifts ? undefined : step;
  }

  /** The step that the turn which queued an item most often stands for, though it may not always. @param {Visit} visit */
  usualStepOf({ parent, put }) {
    return parent && put ? this.#turnIn(parent, put.time, put.site).step : undefined;
  }

  /** How many turns of a loop make no true move. @param {number} loop */
  falseTurnsOf(loop) {
    return [...(this.#steps.get(loop)?.values() ?? [])].filter((step) => step === -1).length;
  }

  /** Whether an item comes of a turn that never makes a true move. @param {Visit} visit */
  isOfFalseTurn({ parent, put }) {
    return !!parent && !!put && this.#stepOfTurn(parent, put.time, put.site) === -1;
  }

  /** @param {number} loop */
  mostTurnsOf(loop) {
    return this.#studied.reduce((most, { visit }) => Math.max(most, turnAt(visit, loop, Infinity)), 0);
  }

  /** Whether it is known how the program goes through the directions. */
  get areKnown() {
    return this.#steps.size > 0;
  }

  /** Whether a test that comes out like this has ever been followed by another turn of a loop. @param {Event} test @param {number} loop */
  turnsAfter(test, loop) {
    return this.#studied.some(({ visit }) => turnsOf(visit.trail, loop).slice(0, -1).some((turn) => turn.some((event) => outcomeOf(event) === outcomeOf(test))));
  }

  /** The site that queues such a move. @param {State} from @param {State} to @param {number} step */
  #siteFor(from, to, step) {
    /** @type {Map<number, number>} */
    const likeness = new Map();
    for (const { visit, parent, put } of this.#pushes) {
      const score = (visit.steps.includes(step) ? 2 : 0) + (sortOf(parent.state, visit.state) === sortOf(from, to) ? 1 : 0);
      likeness.set(put.site, Math.max(likeness.get(put.site) ?? 0, score));
    }
    return commonest(likeness);
  }

  /**
   * How an expansion went about a move.
   * @param {Visit} visit @param {State} to @param {number} step
   * @returns {{site: number | undefined, turns: Event[][], own: Event[] | undefined, knowsAll: boolean, comesLater: boolean}}
   * the site that would queue it, the turns of that site's loop, the move's own among them, whether the step of each is known, and whether a later turn is the move's
   */
  attemptAt(visit, to, step) {
    const site = this.#siteFor(visit.state, to, step);
    const loops = this.#loops.get(site ?? -1);
    const loop = [loops?.get(sortOf(visit.state, to)), ...(loops?.values() ?? [])].find((each) => each !== undefined) ?? -1;
    const steps = this.#shifting.has(loop) ? undefined : this.#steps.get(loop);
    const turns = turnsOf(visit.trail, loop);
    const comesLater = [...(steps ?? [])].some(([turn, each]) => each === step && turn > turns.length);
    return { site, turns, comesLater, own: turns.find((_, index) => steps?.get(index + 1) === step), knowsAll: turns.every((_, index) => steps?.has(index + 1)) };
  }
}
