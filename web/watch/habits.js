// Which tests bar a push, and what else a program is wont to do: learnt from what a program did on many boards.
import { best, entryOf, shareOf } from './collections.js';
import { Directions, leastAgreement } from './directions.js';
import { oppositeOf, outcomeOf } from './experiment.js';
import { sameParts } from './reading.js';
import { takenAt } from './visits.js';

/** @typedef {import('./types.js').Event} Event */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {{board: import('./board.js').Board, visits: Visit[]}} Search */

const visitsStudied = 600;
/** With a greater share of untrue moves, it is more likely that we misread it. */
export const mostSlips = 0.4;

/** @param {Event} event */
export const isTest = ({ type }) => type === 'Y' || type === 'N';

/** @param {Search[]} searches */
export const studiedIn = (searches) => searches.flatMap((search) => search.visits.slice(0, visitsStudied).map((visit) => ({ search, visit })));

/** Of a test that is made again and again, only the last time counts. @param {Event[]} events */
const lastTests = (events) => [...new Map(events.filter(isTest).map((event) => [event.site, event])).values()].sort((one, other) => one.time - other.time);

/** Whether an item holds a move that is yet to be made: those that one expansion queues differ, but not in their cells. @param {Visit[]} visits */
function defersMoves(visits) {
  const broods = visits.map(({ children }) => children).filter(({ length }) => length > 1);
  const isAlike = (/** @type {Visit[]} */ brood) => brood.every(({ state }) => String(state.cells) === String(brood[0].state.cells));
  return shareOf(broods, isAlike) > leastAgreement && broods.some((brood) => brood.some(({ text }) => text !== brood[0].text));
}

export class Habits {
  /** For each site that queues, how each test came out on the way to it. @type {Map<number, Set<string>>} */
  #passed = new Map();
  #pushes;
  #studied;
  #sites;

  /** @param {Search[]} searches @param {import('./types.js').Site[]} sites */
  constructor(searches, sites) {
    this.#sites = sites;
    const studied = (this.#studied = studiedIn(searches));
    this.#pushes = studied.flatMap(({ visit }) => (visit.parent?.take && visit.put ? [{ visit, parent: visit.parent, put: visit.put }] : []));
    this.directions = new Directions(studied, this.#pushes, sites);
    for (const { parent, put } of this.#pushes) {
      const passed = entryOf(this.#passed, put.site, () => new Set());
      for (const event of lastTests(this.directions.turnUpTo(parent, put.site, put.time))) passed.add(outcomeOf(event));
    }
    /** Whether the goal is a state like any other to it, which it queues. */
    this.queuesGoals = this.#pushes.some(({ visit }) => visit.end === 'goal');
    /** Whether it has ever made a true move that changes more than the cells. */
    this.changesParts = this.#pushes.some(({ visit, parent }) => visit.standing === 'sound' && !sameParts(visit.state, parent.state));
    /** The greatest cost from which it has made a true move, on any board. A limit cannot lie below that. */
    this.deepest = best(this.#pushes, ({ visit, parent }) => (visit.standing === 'sound' ? parent.cost : -1))?.parent.cost ?? -1;
    /** Whether most of the moves that it goes on from are true, so that its turns can be told apart. */
    this.movesTruly = shareOf(this.#pushes.filter(({ visit, parent }) => parent.standing === 'sound' && this.triesSteps(visit)), ({ visit }) => visit.standing === 'wrong') < mostSlips;
    /** Whether it takes out no more than one item on any board, though it tries moves from that. */
    this.takesOnce = searches.every(({ visits }) => visits.filter(({ take }) => take).length <= 1) && searches.filter(({ visits }) => visits[0]?.children.length > 1).length > 1;
    this.defersMoves = defersMoves(studied.map(({ visit }) => visit));
    /** Whether it goes on from items that no move gives. */
    this.expandsUnsound = studied.some(({ visit }) => visit.standing === 'wrong' && this.triesSteps(visit));
  }

  /** The tests that are not those of loops. @param {Event[]} events */
  branchesIn(events) {
    return events.filter((event) => isTest(event) && !this.#sites[event.site].repeats);
  }

  /** Whether a test came out as it never does on the way to a push. @param {Event} event @param {number} [site] that queues; else any */
  bars(event, site) {
    const passes = site === undefined ? [...this.#passed.values()] : [this.#passed.get(site)];
    return passes.some((passed) => passed !== undefined && !passed.has(outcomeOf(event)) && passed.has(oppositeOf(event)));
  }

  /** Whether a test would have barred a push, had it come out the other way. @param {Event} event */
  lets(event) {
    return this.bars({ ...event, type: event.type === 'Y' ? 'N' : 'Y' });
  }

  /** @param {Event[]} events @param {number} [site] that queues; else any */
  lastBarIn(events, site) {
    if (this.#passed.size === 0) return this.branchesIn(events).findLast(({ type }) => type === 'Y');
    return this.branchesIn(lastTests(events)).findLast((event) => this.bars(event, site));
  }

  /** The tests that may have kept it from a push, the last first. @param {Event[]} events */
  suspectsIn(events) {
    const isSuspect = (/** @type {Event} */ event) => this.bars(event) || ![...this.#passed.values()].some((passed) => passed.has(outcomeOf(event)));
    return this.branchesIn(events).filter(isSuspect).reverse();
  }

  /** Whether its one push is indented out of the loop of directions, so that it runs once after that. @param {number} steps how many there are */
  pushesAfterLoop(steps) {
    const site = this.#pushes[0]?.put.site;
    const isBehind = (/** @type {Event} */ event) => this.#sites[event.site].kind === 'loop' && this.#sites[event.site].owner === this.#sites[site].owner && (this.#sites[event.site].end ?? Infinity) < this.#sites[site].line;
    const followsLoop = (/** @type {{parent: Visit, put: Event}} */ { parent, put }) =>
      put.site === site && parent.children.length === 1 && parent.trail.filter((event) => event.time < put.time && isBehind(event)).length === steps;
    return this.directions.made.size <= 1 && this.#pushes.length > 2 && this.#pushes.every(followsLoop);
  }

  /** Whether a move that wins has ever given it a wrong item. */
  get overrunsGoals() {
    return this.#studied.some(({ search: { board }, visit: { standing, parent, put } }) => {
      const step = standing === 'wrong' && parent?.standing === 'sound' && !parent.end && put ? this.directions.stepAt(parent, put.time, put.site) : undefined;
      return !!parent && step !== undefined && board.nodes[parent.node].moves?.[step] !== undefined && board.moveOf(parent.node, step).result === 'goal';
    });
  }

  /** Whether a site has ever queued anything but the state that was being expanded. @param {number} site */
  movesAt(site) {
    return this.#pushes.some(({ put, visit, parent }) => put.site === site && String(visit.state.cells) !== String(parent.state.cells));
  }

  /** Whether a test, when it comes out like this, turns away only moves that fail or that lead to a state already queued. @param {Event} test */
  refusesOnlySeen(test) {
    /** @type {Map<Search, Map<number, number>>} */
    const queuedAt = new Map();
    for (const { search, visit } of this.#studied) entryOf(entryOf(queuedAt, search, () => new Map()), visit.node, () => visit.put?.time ?? 0);
    const refusals = this.#studied.flatMap(({ search, visit }) => {
      const events = visit.standing === 'sound' && search.board.nodes[visit.node].moves ? visit.trail.filter((event) => outcomeOf(event) === outcomeOf(test)) : [];
      return events.flatMap(({ time }) => {
        const step = this.directions.stepAt(visit, time) ?? Infinity;
        const move = step < search.board.graph.steps.length ? search.board.moveOf(visit.node, step, visit.cost) : undefined;
        return move?.result === 'moved' ? [(queuedAt.get(search)?.get(move.to) ?? Infinity) > time] : [];
      });
    });
    return shareOf(refusals, (isNew) => isNew) < 1 - leastAgreement;
  }

  /** Whether a test, when it comes out like this, turns away only states that were taken before. @param {Event} test */
  skipsOnlySeen(test) {
    const sound = this.#studied.filter(({ visit }) => visit.standing === 'sound' && !visit.end && visit.take).sort((one, other) => takenAt(one.visit) - takenAt(other.visit));
    /** @type {Map<Search, Map<string, Visit>>} */
    const firsts = new Map();
    const isFirst = (/** @type {typeof sound[0]} */ { search, visit }) => entryOf(entryOf(firsts, search, () => new Map()), search.board.keys[visit.node], () => visit) === visit;
    return !sound.filter(isFirst).some(({ visit }) => visit.trail.some((event) => outcomeOf(event) === outcomeOf(test)));
  }

  /** Whether a test has never come out the other way. @param {Event} test */
  isConstant(test) {
    return !this.#studied.some(({ visit }) => visit.trail.some((event) => outcomeOf(event) === oppositeOf(test)));
  }

  /** Whether an expansion got as far as trying a direction. @param {Visit} visit */
  triesSteps({ trail, children }) {
    return children.length > 0 || trail.some((event) => this.directions.isTurn(event));
  }
}
