// A followed search as moments to step through. Every one of them is something that the program did.
import { chainOf, replacerOf } from './visits.js';

/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {{type: 'put' | 'take', time: number, line: number, visit: Visit} | {type: 'wrong' | 'end', time: number, line: number | null, visit: Visit | null}} Moment */
/** @typedef {'depth' | 'state' | 'push'} Stride */

export class Timeline {
  /** @type {Moment[]} */
  moments = [];
  /** The moments at which each stride stops. @type {Record<Stride, number[]>} */
  #stops = { depth: [], state: [], push: [] };

  /** @param {import('./follower.js').Following} following */
  constructor({ trace, visits: all, wrongStep }) {
    const { sites, events } = trace.recording;
    const visits = (this.visits = all.filter(({ text }) => text));
    this.recursive = visits[0]?.take?.type === 'E';
    for (const visit of visits) {
      for (const type of /** @type {const} */ (['put', 'take'])) {
        const event = visit[type];
        if (event) this.moments.push({ type, time: event.time, line: sites[event.site].line, visit });
      }
    }
    if (wrongStep) this.moments.push({ type: 'wrong', time: wrongStep.event?.time ?? 0, line: wrongStep.line, visit: wrongStep.from });
    this.moments.sort((one, other) => one.time - other.time);
    const prints = trace.recording.cut ? undefined : events.findLast(({ site }) => sites[site].kind === 'print');
    this.moments.push({ type: 'end', time: Number.MAX_SAFE_INTEGER, line: prints ? sites[prints.site].line : null, visit: this.moments.findLast(({ type }) => type === 'take')?.visit ?? null });
    /** -1 for none. */
    this.wrongAt = this.moments.findIndex(({ type }) => type === 'wrong');

    let deepest = -1;
    this.moments.forEach(({ type, visit }, index) => {
      const always = index === 0 || type === 'wrong' || type === 'end';
      const deeper = type === 'take' && visit.cost > deepest;
      if (deeper) deepest = visit.cost;
      if (always || deeper) this.#stops.depth.push(index);
      if (always || type === 'take') this.#stops.state.push(index);
      this.#stops.push.push(index);
    });
  }

  /** @param {number} index @param {Stride} stride @param {1 | -1} direction */
  step(index, stride, direction) {
    const stops = this.#stops[stride];
    return (direction > 0 ? stops.find((stop) => stop > index) : stops.findLast((stop) => stop < index)) ?? index;
  }

  /** @param {Stride} stride */
  countOf(stride) {
    return this.#stops[stride].length;
  }

  /** All that it has queued by a moment. @param {number} index */
  queuedBy(index) {
    const { time } = this.moments[index];
    return this.visits.filter(({ put }) => (put?.time ?? -1) <= time);
  }

  /** What its queue holds, oldest first; for a recursion, the calls that are under way. @param {number} index */
  waitingAt(index) {
    const { time, visit, type } = this.moments[index];
    if (this.recursive) return visit && type !== 'end' ? chainOf(visit) : [];
    return this.queuedBy(index).filter((each) => ((each.take ?? replacerOf(this.visits, each)?.put)?.time ?? Infinity) > time);
  }
}
