// Follows a count of moves that a program keeps in a table, as in `dist[a][b] = dist[r][c] + 1`.
import { best, commonest, count, entryOf, shareOf } from './collections.js';
import { lastTaken } from './visits.js';

/** @typedef {import('./types.js').Event} Event */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./ways.js').Search} Search */

const leastBoards = 3;
const visitsTried = 200;

/** The write to a table that goes with a push: one with no test, turn or other item between them. @param {Search} search @param {Visit} visit @param {string} table */
function storeOf({ recording: { events, sites } }, { put }, table) {
  const at = put ? indexOfTime(events, put.time) : -1;
  const beside = (/** @type {number} */ way) => {
    for (let index = at + way; events[index] && 'WP'.includes(events[index].type) && events[index].site !== put?.site; index += way) {
      if (events[index].type === 'W' && sites[events[index].site].names === table) return events[index];
    }
    return undefined;
  };
  return at < 0 ? undefined : (beside(-1) ?? beside(1));
}

/** @param {Event[]} events @param {number} time */
function indexOfTime(events, time) {
  let index = Math.min(time, events.length - 1);
  while (events[index].time > time) index -= 1;
  return index;
}

/** By how much its answers exceed a table's entry for where the search ends, if by the same nearly always. @param {Search[]} searches @param {string} table */
function offsetOf(searches, table) {
  const offsets = searches.flatMap((search) => {
    const { board, visits, answer } = search;
    const last = lastTaken(visits);
    const entryFor = (/** @type {Visit | undefined} */ visit) => Number(visit && storeOf(search, visit, table)?.text);
    const end = board.graph.covers ? best(visits.filter(({ parent }) => parent), entryFor) : last?.end ? last : (visits.findLast((visit) => visit.end === 'goal') ?? last);
    const offset = board.costIn(answer) - entryFor(end);
    return Number.isFinite(offset) ? [offset] : [];
  });
  /** @type {Map<number, number>} */
  const tally = new Map();
  for (const offset of offsets) count(tally, offset);
  const offset = commonest(tally);
  return offsets.length >= leastBoards && shareOf(offsets, (each) => each === offset) > 0.8 ? offset : undefined;
}

/** For a visit, the write that added something other than its move's cost. An entry that was written twice says nothing. @param {Search} search @param {string} table @param {number} first the start's entry */
function miswritesIn(search, table, first) {
  /** @type {Map<number, Visit[]>} */
  const alike = new Map();
  for (const visit of search.visits) entryOf(alike, visit.node, () => []).push(visit);
  return (/** @type {Visit} */ visit) => {
    const { parent, standing } = visit;
    const event = storeOf(search, visit, table);
    if (!parent || !event || standing !== 'sound' || alike.get(parent.node)?.some((other) => other !== parent && (other.put?.time ?? 0) < event.time)) return undefined;
    const added = Number(event.text) - (parent.parent ? Number(storeOf(search, parent, table)?.text) : first);
    return Number.isNaN(added) || added === visit.cost - parent.cost ? undefined : { event, added };
  };
}

/**
 * For a program that answers from a table of counts and fills that wrongly: the wrong write for a visit, if it has one.
 * @param {Search[]} studied @param {Search} wrong
 * @returns {(visit: Visit) => {event: Event, added: number} | undefined}
 */
export function miswritesOf(studied, wrong) {
  const tables = new Set(wrong.recording.sites.flatMap(({ kind, names }) => (kind === 'store' && names ? [names] : [])));
  // A beam's count may rightly grow once for each straight run.
  for (const table of wrong.board.graph.parts.some(({ name }) => name === 'heading') ? [] : tables) {
    const offset = offsetOf(studied.filter(({ ends, recording }) => ends && !recording.cut), table);
    const errs = (/** @type {Search} */ search) => search.visits.slice(0, visitsTried).some(miswritesIn(search, table, NaN));
    if (offset === undefined) continue;
    // The start's entry is not seen. Where the later ones are often wrong, it is taken to be what would print rightly.
    if (studied.filter(errs).length >= leastBoards) return miswritesIn(wrong, table, (wrong.visits.some(({ end }) => end === 'goal') || wrong.board.graph.covers ? 0 : 1) - offset);
    if (errs(wrong)) return miswritesIn(wrong, table, NaN);
  }
  return () => undefined;
}
