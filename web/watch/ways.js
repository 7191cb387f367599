// All that is learnt of a program's ways, from its searches on many boards, before one wrong run is explained.
import { isSearchBlameless } from './audit.js';
import { claimsOf } from './claims.js';
import { shareOf } from './collections.js';
import { Habits, mostSlips } from './habits.js';
import { lastTaken, winCost } from './visits.js';
import { Wins } from './wins.js';

/** @typedef {import('./board.js').Board} Board */
/** @typedef {import('./follower.js').Trace & {visits: import('./types.js').Visit[], ends: boolean}} Search `ends` with an answer */
/**
 * @typedef {object} Ways
 * @property {Habits} habits
 * @property {Wins} wins
 * @property {number} foresight from how many steps away it knows that it has won
 * @property {boolean} miscounts its answers on other boards are all off by as much as here
 * @property {number | null} slope by how much its answers grow for each move that a board needs, if that is always the same
 * @property {boolean} solvesSome it is right on some boards that have a solution
 * @property {boolean} blameless its wrong answers on other boards cannot come of its search
 */

const leastRight = 3;

/** @param {Search} search */
const errorOf = ({ board, answer }) => board.errorIn(answer);

/** Whether a visit's state is a win or has one at hand, however the program came by it. @param {Board} board @param {import('./types.js').Visit} visit @param {number} steps */
const hasWin = (board, visit, steps) => visit.node >= 0 && winCost(board, { ...visit, standing: 'sound', end: visit.end ?? board.nodes[visit.node].end }, steps) < Infinity;

/** Whether a lone figure went by one step's offset, whatever stood there. @param {Board} board @param {import('./types.js').Visit} visit */
function isOneStep(board, { state, parent }) {
  const [[to], [from] = [null]] = [state.cells, parent?.state.cells];
  return state.cells.length === 1 && board.isStep(from, to);
}

/** Whether a program that is often wrong prints the depth at which its search ends, however untrue the way there. @param {Search[]} searches */
function answersFromLast(searches) {
  const ends = searches.map(({ board, answer, visits }) => ({ said: board.costIn(answer), cost: lastTaken(visits)?.cost ?? NaN })).filter(({ said }) => said !== Infinity);
  const isMostlyOffBy = (/** @type {number} */ more) => shareOf(ends, ({ said, cost }) => said === cost + more) > 0.9;
  return shareOf(searches, (each) => errorOf(each) !== 0) >= 0.25 && new Set(ends.map(({ said }) => said)).size >= leastRight && [0, 1].some(isMostlyOffBy);
}

/**
 * From how many steps away a program knows that it has won. Where it is right, the search that we see must be what
 * found the answer; 0 says that it is not, and so that the program works in some way that we do not see.
 * @param {Search[]} right its searches on the boards that it solves rightly @param {Search[]} solvable on all that have a solution
 */
function foresightOf(right, solvable) {
  if (right.length < leastRight) {
    // A way off the board is often seen from the cell before the edge.
    const stopsShort = (/** @type {Search} */ { board, visits }) => board.graph.figures.length === 1 && visits.every(({ node }) => node < 0 || !board.leaves(node));
    const comesNear = (/** @type {Search} */ { board, visits }) => board.nodes.some((_, node) => board.leaves(node)) && visits.some((visit) => hasWin(board, visit, 2));
    return solvable.every(stopsShort) && shareOf(solvable, comesNear) > 0.5 ? 2 : 1;
  }
  const judged = right.flatMap(({ board, visits }) => visits.filter(({ standing, children }) => /sound|wrong/.test(standing) && children.length > 0).map((visit) => ({ board, visit })));
  // A slip in the move often does no harm, and then the way to the win is not all true. A method that we misread has few moves of a true shape.
  const slips = shareOf(judged, ({ board, visit }) => visit.standing === 'wrong' && !isOneStep(board, visit)) < mostSlips;
  const seesWin = (/** @type {number} */ steps) =>
    shareOf(right, ({ board, visits }) => visits.some((visit) => (visit.take || visit.end) && (slips || visit.standing === 'sound') && hasWin(board, visit, steps))) >= 0.5;
  // A false win gives the right yes as well.
  return [1, 2].find(seesWin) ?? Number(right[0].board.isYesOrNo || answersFromLast(solvable));
}

/** @param {Search[]} searches */
function slopeOf(searches) {
  const points = searches.map(({ board, answer }) => [board.truth, board.costIn(answer)]).filter(([, said]) => Number.isFinite(said));
  const slopes = new Set(points.flatMap(([truth, said]) => (truth === points[0][0] ? [] : [(said - points[0][1]) / (truth - points[0][0])])));
  return slopes.size === 1 ? [...slopes][0] + 0 : null;
}

/**
 * Rejects with Inconclusive.
 * @param {Search[]} studied @param {Search} wrong
 * @param {(search: Search) => import('./experiment.js').Experiments} experimentsOn
 * @returns {Promise<Ways | null>} null if its answers do not come of the search that is seen
 */
export async function waysOf(studied, wrong, experimentsOn) {
  const answered = studied.filter(({ ends }) => ends);
  const whole = answered.filter(({ recording }) => !recording.cut);
  const solvable = whole.filter(({ board }) => board.truth < Infinity);
  const right = solvable.filter((each) => errorOf(each) === 0 && !each.board.graph.covers);
  const foresight = foresightOf(right, solvable);
  if (foresight === 0 && wrong.ends) return null;

  const all = [...studied, wrong];
  const { sites } = wrong.recording;
  // A run that never ends is explained without experiments, each of which might never end either.
  const tried = wrong.ends ? answered : [];
  const habits = new Habits(all, sites);
  await habits.directions.learnIdleTurns(tried, experimentsOn, (turn) => habits.lastBarIn(turn));
  const wins = new Wins(all, sites, habits, await claimsOf(tried, experimentsOn), ({ board }, visit) => hasWin(board, visit, foresight));
  const error = errorOf(wrong);
  const miscounts = Number.isFinite(error) && error !== 0 && shareOf(solvable, (each) => errorOf(each) === error) > 0.8;
  return { habits, wins, foresight, miscounts, slope: slopeOf(solvable), solvesSome: right.length > 0, blameless: isSearchBlameless(studied, { habits, wins, foresight }) };
}
