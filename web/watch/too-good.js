// Explains an answer that is better than any solution, from the item at which the program believed that it had won.
import { best } from './collections.js';
import { falseGoal } from './false-goal.js';
import { whyTooPoor } from './too-poor.js';
import { isUnsound } from './visits.js';

/** @typedef {import('./inquest.js').Inquest} Inquest */

/** The visits at which it may have believed that it had won. @param {Inquest} inquest */
function believedWins(inquest) {
  const { wins, board, visits, last } = inquest;
  const goals = new Set([...board.graph.goals.map(String), ...board.nodes.filter(({ end }) => end === 'goal').map(({ state }) => String(state.cells))]);
  const noticed = visits.filter((visit) => wins.in(visit));
  const stopped = last && inquest.stop ? [last] : [];
  const arrived = visits.filter((visit) => goals.has(String(visit.state.cells)));
  return noticed.length > 0 ? [...noticed, ...arrived.filter(({ parent }) => parent && noticed.includes(parent))] : [...stopped, ...arrived];
}

/** It printed a solution better than any, one where there is none, or the right count with a wrong path. @param {Inquest} inquest @returns {Promise<import('./types.js').Finding>} */
export async function whyTooGood(inquest) {
  const { board, visits, truth, habits, wins } = inquest;
  const { limit } = board.graph;
  const believed = believedWins(inquest).filter(({ standing }) => standing !== 'beyond');
  const overLimit = believed.find((visit) => inquest.winCost(visit) < Infinity && inquest.winCost(visit) > (limit ?? Infinity) && inquest.says(inquest.winCost(visit)));
  if (overLimit && limit !== null) {
    // A number that we cannot read may be a count that never grows, and then the limit is not to blame.
    if (inquest.evidence.holdsMore && Number.isNaN(inquest.evidence.countOf(overLimit))) return inquest.wrongCount(overLimit);
    const event = inquest.limitEvent(limit) ?? inquest.wrongOutput(overLimit)?.event;
    return inquest.wrongCount(overLimit) ?? inquest.report('wrong_output', 'overLimit', event, { from: overLimit, counts: [inquest.winCost(overLimit), limit] });
  }
  const { last, stop } = inquest;
  // Having stopped, it may print a table's entry for the goal, which says nothing of where it stopped.
  const matching = believed.filter((visit) => inquest.answersFrom(visit) || (visit === last && stop && (isUnsound(visit) || wins.holdsAtGoals(stop))));
  for (const visit of matching.length > 0 || truth < Infinity ? matching : believed) {
    const found = isUnsound(visit) ? inquest.wrongMove(visit) : await falseGoal(inquest, visit);
    if (found) return found;
  }
  const winner = best(believed.filter((visit) => inquest.winCost(visit) < Infinity), (visit) => -inquest.winCost(visit));
  if (winner) return inquest.wrongOutput(winner);
  const leadsOn = visits.filter((visit) => isUnsound(visit) && habits.triesSteps(visit));
  const answering = leadsOn.findLast((visit) => inquest.answersFrom(visit));
  if (answering && !wins.areKnown) return inquest.wrongMove(answering);
  if (believed.some(isUnsound) || (leadsOn.length > 0 && (truth === Infinity || !wins.areKnown))) return null;
  if (truth === Infinity) return inquest.wrongOutput();
  // Its infinity may be less than the answer.
  const lost = believed.length === 0 && inquest.said !== truth ? await whyTooPoor(inquest) : null;
  const isInLoop = lost?.from?.trail.some((event) => event.time < (lost.event?.time ?? 0) && inquest.isLoop(event));
  return lost && /lost_state|wrong_move/.test(lost.kind) && ((lost.why === 'dropped' && isInLoop) || wins.areKnown) ? lost : null;
}
