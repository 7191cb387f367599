// From a corner, rows are told from columns only by the walls and the edges that a program respects. A slip that
// exchanges the two in one of those, or in the board's size, may favour the mirror image of the true reading.
import { sameCell } from './board.js';
import { pathsOf } from './parts.js';
import { cellsOf, mirrorsOf } from './reading.js';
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

/** @param {Run} run @param {Reading} reading */
const reachesGoal = ({ board, items, valuesOf }, reading) => items.some(({ text }) => board.graph.goals.some((goal) => sameCell(goal, cellsOf(reading, valuesOf(text), board.graph)[0])));

/** Whether it finds something on the boards where only the mirror image reaches the goal. @param {Run[]} runs @param {Reading} reading @param {string[]} answers */
function answersByMirror(runs, reading, answers) {
  const [mirror] = mirrorsOf(reading);
  return new Set(answers.filter((_, index) => !reachesGoal(runs[index], reading) && reachesGoal(runs[index], mirror))).size > 1;
}

/** @param {Run[]} runs @param {Reading} reading @param {string} source @param {import('./follower.js').Trace[]} traces of those runs */
export function mayBeMirrored(runs, reading, source, traces) {
  if (!startsInCorner(runs)) return false;
  const lines = source.split('\n');
  const pushes = [...runs[0].flow.puts].map((site) => lines[traces[0].recording.sites[site].line - 1]);
  return (!isRowFirst(runs, reading) && indexesAsQueued(source, pushes)) || answersByMirror(runs, reading, traces.map(({ answer }) => answer));
}
