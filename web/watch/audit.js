// Whether a search may be called right. One small board is no proof: a faulty search often looks right there by chance.
import { shareOf } from './collections.js';
import { isUnsound, takenAt, winCost } from './visits.js';

/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./habits.js').Search & {answer: string}} Answered */
/** @typedef {Pick<import('./ways.js').Ways, 'habits' | 'wins' | 'foresight'>} Ways */

const leastWitnesses = 3;

/** Whether a win that it noticed while expanding a visit is a true one. @param {import('./habits.js').Search} search @param {Ways} ways @param {Visit} visit @param {import('./types.js').Event} win */
function isTrueWin({ board, visits }, { wins, foresight }, visit, win) {
  const followsGoal = wins.looksBack(win) && visits.some(({ end, put }) => end === 'goal' && (put?.time ?? 0) < win.time);
  return followsGoal || visit.standing === 'beyond' || winCost(board, visit, foresight) < Infinity;
}

/** It went on from no untrue state, came to the best win, and noticed that one and no false one. @param {import('./habits.js').Search} search @param {Ways} ways */
export function isFlawless(search, ways) {
  const { board, visits } = search;
  const { habits, wins, foresight } = ways;
  if (visits.some((visit) => isUnsound(visit) && habits.triesSteps(visit))) return false;
  if (board.graph.covers) return new Set(visits.filter(({ standing, node, cost }) => standing === 'sound' && cost === board.nodes[node].cost).map(({ node }) => node)).size === board.nodes.length;
  const noticed = visits.flatMap((visit) => wins.allIn(visit).map((win) => ({ visit, win })));
  if (!noticed.every(({ visit, win }) => isTrueWin(search, ways, visit, win))) return false;
  if (board.optimum > (board.graph.limit ?? Infinity) || board.optimum === Infinity) return true;
  const winners = visits.filter((visit) => winCost(board, visit, foresight) <= (board.isYesOrNo ? (board.graph.limit ?? 0) : board.optimum));
  if (!wins.areKnown) return winners.some(({ end }) => end === 'goal');
  const isInTime = (/** @type {number} */ time) => !visits.some((visit) => visit.cost > board.optimum && takenAt(visit) < time);
  return winners.length > 0 && noticed.some(({ visit, win }) => winners.includes(visit) || (wins.looksBack(win) && isInTime(win.time)));
}

/** Whether it took no item out before a cheaper one. A recursion keeps no such order, and needs none. @param {import('./habits.js').Search} search */
export function isInOrder({ visits }) {
  const taken = visits.filter(({ take, standing }) => take?.type === 'T' && standing === 'sound').sort((one, other) => takenAt(one) - takenAt(other));
  const passedOver = visits.some(({ take, put, standing, cost }) => put && !take && standing === 'sound' && cost < (taken.at(-1)?.cost ?? 0));
  return !passedOver && taken.every(({ cost }, index) => index === 0 || cost >= taken[index - 1].cost);
}

/**
 * Whether its wrong answers cannot come of its search: that is flawless on every board, or else the answer is wrong even where it is.
 * @param {Answered[]} searches @param {Ways} ways
 */
export function isSearchBlameless(searches, ways) {
  const flawless = searches.filter((search) => isFlawless(search, ways));
  const isWrong = (/** @type {Answered} */ { board, answer }) => board.costIn(answer) !== board.truth;
  return flawless.length === searches.length || (flawless.length >= leastWitnesses && shareOf(flawless, isWrong) > 0.8);
}
