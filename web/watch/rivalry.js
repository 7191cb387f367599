// Weighs the readings of a figure that always starts in the corner. Any two numbers that begin at 0 find that start,
// and after a faulty move nothing is sound by any reading. So each move is weighed on its own.
import { best, shareOf } from './collections.js';
import { cellsOf, mirrorsOf } from './reading.js';

/** @typedef {import('./types.js').Cell} Cell */
/** @typedef {import('./types.js').Reading} Reading */
/** @typedef {import('./visits.js').Run} Run */
/** @typedef {{board: import('./board.js').Board, moves: {from: Cell | null, to: Cell | null, isStep: boolean, leadsOn: boolean}[]}} Walk the different moves of one run, by one reading */

const firstItems = 120;
const laterItems = 120;
const leastSteps = 8;
/** The least share of its moves that must have the shape of a step. */
const leastShapely = 0.4;
/** A count of moves or of broken walls changes along with a coordinate, but hardly ever in a step of its own. */
const leastAlone = 0.05;
/** By how much a reading must beat any that gives other cells. */
const leastLead = { points: 8, share: 0.03 };

/** @param {Run[]} runs */
export function startsInCorner(runs) {
  return runs.every(({ board }) => board.graph.starts === 1 && String(board.nodes[0].state.cells) === '0,0');
}

/** A search that repeats itself shows the shape of the board only late. @param {Run} run */
function sampleOf({ items, valuesOf }) {
  const stride = Math.ceil(items.length / laterItems);
  const parents = new Set(items.map(({ parent }) => parent));
  return items.flatMap((item, index) => (item.parent && (index < firstItems || index % stride === 0) ? [{ before: valuesOf(item.parent.text), after: valuesOf(item.text), leadsOn: parents.has(item) || (parents.size === 2 && !item.take) }] : []));
}

/** @param {Run} run @param {ReturnType<typeof sampleOf>} sample @param {Reading} reading @returns {Walk} */
function walkOf({ board }, sample, reading) {
  /** @type {Map<string, Walk['moves'][0]>} */
  const moves = new Map();
  for (const { before, after, leadsOn } of sample) {
    const [[from], [to]] = [before, after].map((values) => cellsOf(reading, values, board.graph));
    const key = `${from} ${to}`;
    if (!moves.get(key)?.leadsOn) moves.set(key, { from, to, leadsOn, isStep: board.isStep(from, to) });
  }
  return { board, moves: [...moves.values()] };
}

/** How the row, or the column, behaves. A count only ever grows or only shrinks, and does not stop at the board's far edge. @param {Walk[]} walks @param {number} axis */
function axisOf(walks, axis) {
  const changes = walks.flatMap(({ moves }) => moves.filter(({ from, to }) => from?.[axis] !== to?.[axis]));
  const rises = changes.filter(({ from, to }) => from && to && to[axis] > from[axis]).length;
  const goesBothWays = rises > 0 && rises < changes.length;
  const endsAtEdge = (/** @type {Walk} */ { board: { graph }, moves }) => Math.max(...moves.map(({ to }) => to?.[axis] ?? 0)) === [graph.rows, graph.columns][axis] - 1;
  const isLikely = goesBothWays || (changes.length > 0 && shareOf(walks, endsAtEdge) >= 0.5);
  return {
    isLikely,
    movesAlone: changes.filter(({ isStep }) => isStep).length >= leastAlone * changes.length,
    mayBeCount: changes.length > 0 && !isLikely,
  };
}

/** @param {Walk[]} walks */
function weigh(walks) {
  const moves = walks.flatMap((walk) => walk.moves);
  const steps = moves.filter(({ isStep }) => isStep).length;
  const places = { outside: 0, open: 0, closed: 0 };
  for (const { board, moves: own } of walks) {
    for (const { to } of new Map(own.filter(({ leadsOn }) => leadsOn).map((move) => [String(move.to), move])).values()) {
      places[!board.holds(to) ? 'outside' : board.nodesAt([to]).length > 0 ? 'open' : 'closed'] += 1;
    }
  }
  const axes = [0, 1].map((axis) => axisOf(walks, axis));
  return {
    // A program that takes the walls for the floor tells rows from columns as well as one that does not.
    points: steps - (moves.length - steps) / 4 - 3 * places.outside + 2 * Math.abs(places.open - places.closed),
    cells: moves.map(({ to }) => to).join(' '),
    isShapely: steps >= leastSteps && steps >= leastShapely * moves.length && axes.every(({ movesAlone }) => movesAlone),
    likelyAxes: axes.filter(({ isLikely }) => isLikely).length,
    mayHoldCount: axes.some(({ mayBeCount }) => mayBeCount),
  };
}

/**
 * Of some readings, their mirror images and those a cell off: the likeliest, and any that it does not clearly beat.
 * @param {Run[]} runs @param {Reading[]} readings
 * @returns {{contenders: Reading[], plainest: Reading | undefined}} no contenders if all are unlikely, or if the likeliest may take a
 * count for a coordinate. `plainest` is then the one to offer to the user
 */
export function contendersAmong(runs, readings) {
  const samples = runs.map(sampleOf);
  const variants = readings.flatMap((reading) => [reading, ...mirrorsOf(reading), { ...reading, base: Math.abs(1 - reading.base) }]);
  const all = [...new Map(variants.map((reading) => [JSON.stringify(reading), reading])).values()].map((reading) => ({ reading, ...weigh(runs.map((run, index) => walkOf(run, samples[index], reading))) }));
  // While a number that behaves like a coordinate is left over, one that does not is none.
  const plain = all.filter(({ reading }) => reading.coordinates.every(({ unpacking }) => unpacking.length === 0));
  const mostLikelyAxes = Math.max(0, ...plain.map(({ likelyAxes }) => likelyAxes));
  const plainest = best(plain.filter(({ likelyAxes }) => likelyAxes === mostLikelyAxes), ({ points }) => points)?.reading;
  const likely = all.filter(({ isShapely, likelyAxes }) => isShapely && likelyAxes >= mostLikelyAxes);
  const leader = best(likely, ({ points }) => points);
  const pathsIn = (/** @type {Reading} */ { coordinates }) => String(coordinates.map(({ path }) => path).sort());
  if (!leader || (leader.mayHoldCount && likely.some(({ reading }) => pathsIn(reading) !== pathsIn(leader.reading)))) return { contenders: [], plainest };
  const bar = leader.points - Math.max(leastLead.points, leastLead.share * leader.points);
  return { contenders: [leader, ...likely.filter(({ cells, points }) => cells !== leader.cells && points > bar)].map(({ reading }) => reading), plainest };
}
