// Reasons back from a wrong answer to the step that caused it. A step that differs from the rules and does no harm is
// never reported.
import { isInOrder } from './audit.js';
import { best, commonest, count } from './collections.js';
import { Inquest } from './inquest.js';
import { whyLost } from './lost-move.js';
import { whyTooGood } from './too-good.js';
import { isOnTrack, lostStart, whyLeftWaiting, whyTakenOnce, whyTooPoor } from './too-poor.js';
import { whyUnsearched } from './unsearched.js';
import { isUnsound } from './visits.js';

/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./types.js').Finding} Finding */

/** A search repeats itself when it queues each state this often, on average and at the most. */
const repeats = { average: 3, most: 12 };
const mostIntruders = 4;

/** @param {Inquest} inquest @returns {Finding} */
function whyEndless(inquest) {
  const { board } = inquest;
  const sound = inquest.visits.filter(({ standing, node, take, children }) => (standing === 'sound' || (standing === 'beyond' && node >= 0)) && (!take || children.length > 0));
  /** @type {Map<number, number>} */
  const times = new Map();
  for (const { node } of sound) count(times, node);
  const most = times.get(commonest(times) ?? -1) ?? 0;
  if (sound.length < repeats.average * times.size || most < repeats.most) {
    const unsound = inquest.visits.filter(isUnsound);
    // Untrue moves keep a search going only by finding ever more states.
    const spreads = new Set(unsound.map(({ state }) => JSON.stringify(state))).size > board.nodes.length;
    return spreads && unsound.length > 2 * sound.length ? inquest.wrongMove(unsound[unsound.length - 1]) : null;
  }
  const seen = new Set();
  const again = sound.find(({ node, parent, children }) => (seen.has(node) && parent && children.length > 0) || (seen.add(node), false));
  return again && inquest.report('repeats', 'again', again.put, { from: again.parent, step: again.steps[0] ?? null, got: again.state, counts: [sound.length, times.size] });
}

/** Where every state must be reached, the answer is the cost of the dearest. @param {Inquest} inquest @returns {Promise<Finding>} */
async function whyBadlyCovered(inquest) {
  const { board, visits, said, truth } = inquest;
  /** @type {Map<number, Visit>} */
  const held = new Map();
  for (const visit of visits) if (inquest.isShortest(visit) && !held.has(visit.node)) held.set(visit.node, visit);
  const lacking = [...board.nodes.keys()].filter((node) => !held.has(node));
  const lost = best(lacking, (node) => -board.nodes[node].cost);
  const isHarmful = (/** @type {Visit} */ visit) => isUnsound(visit) && (visit.node < 0 ? visit.children.length > 0 || visit.standing === 'astray' || inquest.habits.triesSteps(visit) : visit.cost !== board.nodes[visit.node].cost);
  const harmful = visits.find(isHarmful) ?? (inquest.habits.expandsUnsound ? visits.find(isUnsound) : undefined);
  if (harmful && (said < truth || lost === undefined)) return inquest.wrongMove(harmful);
  if (lost === undefined || truth === Infinity) {
    const dearest = best(visits, ({ cost }) => cost);
    return (dearest && inquest.wrongCount(dearest)) ?? (isInOrder(inquest) ? inquest.wrongOutput() : null);
  }
  if (lost < board.graph.starts) return lostStart(inquest, lost);
  for (const from of held.values()) {
    const step = board.shortestSteps(from.node).find((each) => board.moveOf(from.node, each).to === lost);
    if (step !== undefined) return from.take ? whyLost(inquest, from, step) : whyLeftWaiting(inquest, from);
  }
  return null;
}

/** An untrue item may do its harm unseen, as by marking another state's entry. The answer is then right without it. @param {Inquest} inquest @returns {Promise<Finding>} */
async function whyCrowdedOut(inquest) {
  for (const visit of inquest.visits.filter((each) => each.standing === 'wrong' && (!each.take || inquest.habits.triesSteps(each))).slice(0, mostIntruders)) {
    const before = inquest.habits.branchesIn(visit.parent?.trail ?? []).filter(({ time }) => time < (visit.put?.time ?? 0));
    const gate = before.findLast((event) => inquest.habits.lets(event));
    if (gate && inquest.isRight((await inquest.flip(gate)).answer)) return inquest.wrongMove(visit);
  }
  return null;
}

/** The goal at its least cost, if the search rightly stopped on seeing that it had been queued. @param {Inquest} inquest */
function awaitedGoal(inquest) {
  const { stop, wins, visits, truth } = inquest;
  const goal = visits.find(({ end }) => end === 'goal');
  return stop && goal && !goal.take && goal.cost === truth && !visits.some(isUnsound) && wins.awaitsGoal(stop) ? goal : undefined;
}

/** Whether a record that was cut already shows every optimal walk lost, so that nothing later can matter. @param {Inquest} inquest */
function isLostInTime(inquest) {
  const { board, visits, last, said, truth } = inquest;
  const isDone = (/** @type {Visit} */ visit) => visit.take?.type === 'T' && visit !== last && !visit.end && !inquest.wins.in(visit);
  return said > truth && !board.graph.covers && visits.every((visit) => !isOnTrack(inquest, visit) || isDone(visit));
}

/**
 * @param {import('./inquest.js').Evidence} evidence of a run that the judge rejects
 * @param {'answered' | 'crashed' | 'endless'} ending
 * @returns {Promise<import('./types.js').WrongStep | import('./types.js').Obstacle>}
 */
export async function firstWrongStep(evidence, ending) {
  const inquest = new Inquest(evidence);
  const { board, visits, last, said, truth } = inquest;
  if (evidence.queuesNothing && ending === 'answered' && evidence.blameless) return (await whyUnsearched(inquest)) ?? 'noSearchHere';
  if (visits.length === 0) return ending === 'crashed' ? 'crashed' : 'noSearchHere';
  if (ending === 'endless') return whyEndless(inquest) ?? 'slow';
  if (ending === 'crashed') return (last && isUnsound(last) ? inquest.wrongMove(last) : null) ?? 'crashed';
  if (evidence.recording.cut && !isLostInTime(inquest)) return 'cut';
  if (board.graph.wholeBelow !== null && board.optimum === Infinity) return 'tooLarge';
  if (evidence.habits.takesOnce && !inquest.loopEnd) return whyTakenOnce(inquest) ?? 'unexplained';
  if (board.graph.covers) return (await whyBadlyCovered(inquest)) ?? (await whyCrowdedOut(inquest)) ?? 'unexplained';
  const awaited = awaitedGoal(inquest);
  const found = (awaited ? inquest.wrongOutput(awaited) : await (said <= truth || truth === Infinity ? whyTooGood : whyTooPoor)(inquest)) ?? (await whyCrowdedOut(inquest));
  // Where a part of the state was not read, the fault may be in that part, and then the search is not right.
  const vouchesForSearch = found && (found.why === 'found' || (found.why === 'count' && !board.graph.unitCosts));
  // Items that we do not understand may be what lost a move, or won.
  if ((evidence.habits.defersMoves || evidence.hasStrays) && found && !/wrong_move|wrong_output/.test(found.kind)) return 'unexplained';
  return !found || (vouchesForSearch && !evidence.readsAll) ? 'unexplained' : found;
}
