// From a corner, a program that has read the board's size the wrong way round keeps to the board only if it is read
// column first. Its source then tells against that reading.
import { pathsOf } from './parts.js';
import { startsInCorner } from './rivalry.js';

/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./visits.js').Run} Run */

/** @param {Run[]} runs @param {Reading} reading */
export function isRowFirst(runs, { coordinates: [row, column] }) {
  const paths = pathsOf(runs);
  return row.path === column.path ? row.unpacking.at(-1)?.[0] === '/' : paths.indexOf(row.path) < paths.indexOf(column.path);
}

/** Whether two names that it queues index its tables in that order, and never in the other. @param {string} source @param {string[]} pushes the lines that queue */
function indexesAsQueued(source, pushes) {
  const subscripts = [...source.matchAll(/\[([a-z]\w*)\](?=\[([a-z]\w*)\])/gi)];
  const areQueued = (/** @type {string} */ first, /** @type {string} */ second) => pushes.some((line) => new RegExp(`\\b${first}\\s*,\\s*${second}\\b`).test(line));
  return subscripts.some(([, outer, inner]) => areQueued(outer, inner)) && !subscripts.some(([, outer, inner]) => areQueued(inner, outer));
}

/** @param {Run[]} runs @param {Reading} reading @param {string} source @param {import('./types.js').Site[]} sites */
export function mayBeMirrored(runs, reading, source, sites) {
  const lines = source.split('\n');
  return startsInCorner(runs) && !isRowFirst(runs, reading) && indexesAsQueued(source, [...runs[0].flow.puts].map((site) => lines[sites[site].line - 1]));
}
