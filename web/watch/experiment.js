// Runs the program again with one test gone the other way, to see what that test decides.
import { entryOf } from './collections.js';

/** @typedef {import('./types.js').Event} Event */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {{visits: Visit[], answer: string | null}} Rerun `answer` is null if it did not end well */
/**
 * @typedef {object} Effect what followed the test, once it had gone the other way
 * @property {string | null} answer
 * @property {Event[]} trail the rest of that expansion
 * @property {Visit[]} queued by the rest of that expansion
 * @property {boolean} goesOn it took another item
 */

/** @param {Event} event */
export const outcomeOf = ({ type, site }) => type + site;
/** @param {Event} event */
export const oppositeOf = ({ type, site }) => (type === 'Y' ? 'N' : 'Y') + site;

/** An experiment could not be made, so that nothing may be concluded from the others. */
export class Inconclusive extends Error {}

/** Each is a whole run, for which the learner waits. */
const mostExperiments = 48;

/** The experiments on one run. */
export class Experiments {
  /** @type {Map<number, Promise<Rerun | null>>} */
  #reruns = new Map();
  #rerun;

  /** @param {(test: Event) => Promise<Rerun | null>} rerun null if the program did not come to that test again */
  constructor(rerun) {
    this.#rerun = rerun;
  }

  /** Rejects with Inconclusive. @param {Event} test @returns {Promise<Effect>} */
  async flip(test) {
    const rerun = await entryOf(this.#reruns, test.time, async () => (this.#reruns.size < mostExperiments ? this.#rerun(test) : null));
    if (!rerun) throw new Inconclusive();
    const isLater = (/** @type {Event | null} */ event) => (event?.time ?? -1) > test.time;
    const visit = rerun.visits.find(({ trail }) => trail.some(({ time }) => time === test.time));
    const queued = visit?.children.filter(({ put }) => isLater(put)) ?? [];
    return { answer: rerun.answer, trail: visit?.trail.filter(isLater) ?? [], queued, goesOn: rerun.visits.some(({ take }) => isLater(take)) };
  }
}
