// Explains an answer that is worse than the best, by following the optimal walks as far as the program held one.
import { answerEvent } from './answer-line.js';
import { isInOrder } from './audit.js';
import { best } from './collections.js';
import { falseGoal } from './false-goal.js';
import { whyLost } from './lost-move.js';
import { isUnsound, replacerOf, takenAt } from './visits.js';

/** @typedef {import('./inquest.js').Inquest} Inquest */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./types.js').Finding} Finding */

const mostWalks = 4;

/** Whether a visit lies on an optimal walk. @param {Inquest} inquest @param {Visit} visit */
export const isOnTrack = (inquest, visit) => inquest.isShortest(visit) && inquest.board.stepsLeft.has(visit.node);

/** The steps from a visit that bring an optimal walk nearer its end. @param {Inquest} inquest @param {Visit} visit */
function nextSteps({ board }, { node }) {
  const left = (/** @type {number} */ each) => board.stepsLeft.get(each) ?? Infinity;
  return board.shortestSteps(node).filter((step) => left(board.moveOf(node, step).to) < left(node));
}

/** A start that it needed and never queued. @param {Inquest} inquest @param {number} node @returns {Finding} */
export function lostStart(inquest, node) {
  return inquest.report('lost_state', 'start', inquest.visits[0].put, { expected: inquest.board.nodes[node].state });
}

/** A start that may face any way can be queued once for each heading. Then leaving one out makes the first move dear. @param {Inquest} inquest @returns {Finding} */
function lostHeading(inquest) {
  const { board, visits, evidence } = inquest;
  const starts = visits.filter(({ parent, text }) => !parent && text);
  const headings = starts.map((start) => evidence.heldBy(start).heading);
  if (board.graph.unitCosts || starts.length === 0 || !headings.every(Boolean)) return null;
  const wanted = nextSteps(inquest, starts[0]);
  const firsts = starts.flatMap(({ children }) => children).filter(({ steps }) => wanted.includes(steps[0]));
  const isDear = (/** @type {Visit} */ first) => first.cost > 0 || (!!first.parent && Math.abs(evidence.countOf(first) - evidence.countOf(first.parent)) > 0);
  if (wanted.some((step) => headings.includes(board.graph.steps[step].name)) || !firsts.every(isDear) || starts.length + firsts.length < 2) return null;
  return inquest.report('lost_state', 'start', starts[0].put, { expected: { ...starts[0].state, heading: board.graph.steps[wanted[0]].name } });
}

/** @param {Inquest} inquest @param {Visit} waiting @param {import('./types.js').Event} event at which the search ended */
function abandoned(inquest, waiting, event) {
  const step = nextSteps(inquest, waiting)[0] ?? null;
  return inquest.report(waiting.end ? 'missed_goal' : 'lost_state', step === null && !waiting.end ? 'left' : 'abandoned', event, { from: waiting, step, expected: step === null ? waiting.state : inquest.after(waiting, step) });
}

/** It never takes a second item, for a `return` that is indented into its loop. @param {Inquest} inquest @returns {Finding} */
export function whyTakenOnce(inquest) {
  const { last, board } = inquest;
  const owner = last?.take && inquest.siteOf(last.take).owner;
  const exit = last?.trail.find((event) => inquest.siteOf(event).kind === 'return' && inquest.siteOf(event).owner === owner);
  const waiting = last?.children.find((child) => (board.graph.covers ? inquest.isShortest(child) : isOnTrack(inquest, child)));
  return exit && waiting ? abandoned(inquest, waiting, exit) : null;
}

/** It ended while a visit that it needed was still in its queue. @param {Inquest} inquest @param {Visit} waiting @returns {Promise<Finding>} */
export async function whyLeftWaiting(inquest, waiting) {
  const { last, stop, said } = inquest;
  if (!last) return null;
  const replacer = replacerOf(inquest.visits, waiting);
  if (replacer) return inquest.report('lost_state', 'replaced', replacer.put, { expected: waiting.state });
  if (said < Infinity && stop) {
    if (isUnsound(last)) return inquest.wrongMove(last);
    const mistaken = inquest.answersFrom(last) && (await falseGoal(inquest, last));
    if (mistaken) return mistaken;
  }
  const disorder = last.cost > waiting.cost && inquest.wrongOrder(last, waiting);
  if (disorder || (said < Infinity && stop && !inquest.board.graph.covers)) return disorder || null;
  const limit = stop && inquest.mentionsLimit(stop, waiting.cost) ? stop : stop ? undefined : inquest.limitEvent(waiting.cost);
  if (limit && !(said < Infinity)) return inquest.tooShallow(waiting, limit);
  const ends = stop ?? inquest.loopEnd;
  // Far from the limit, a test of the limit means a wrong count.
  if (ends && inquest.isAboutLimit(ends)) return inquest.wrongCount(last);
  return ends && (await inquest.flip(ends)).goesOn ? abandoned(inquest, waiting, ends) : null;
}

/** It noticed an optimal win, and printed something else. @param {Inquest} inquest @param {Visit} winner @returns {Finding} */
function whyNotPrinted(inquest, winner) {
  const { wins, visits, board, evidence } = inquest;
  const win = wins.in(winner);
  // A recursion may come back to an item, and find its win after those of deeper ones.
  const later = visits.find((visit) => (wins.in(visit)?.time ?? 0) > (win?.time ?? Infinity) && inquest.winCost(visit) > board.optimum && inquest.says(inquest.winCost(visit)));
  const goesOn = winner !== inquest.last && inquest.said === Infinity && !evidence.miscounts && inquest.limitEvent(board.optimum) === undefined;
  if (win && ((later && !evidence.miscounts) || goesOn)) {
    const found = inquest.wrongAnswer('wentOn', answerEvent(inquest), winner, [inquest.siteOf(win).line]);
    // A search that is not in order has to go on, and one that picks among its wins means to.
    const shouldStop = winner.take?.type === 'T' && isInOrder(inquest) && !/\b(min|max)\(/.test(evidence.source);
    return found && later && shouldStop ? inquest.report('missed_goal', 'wentOn', win, { from: winner }) : found;
  }
  const limit = inquest.said === Infinity && inquest.limitEvent(board.optimum, winner.trail.filter(({ time }) => time >= (win?.time ?? 0)));
  return limit ? inquest.tooShallow(winner, limit) : inquest.wrongOutput(winner);
}

/** The tests that should have seen a goal, the likeliest first. @param {Inquest} inquest @param {Visit} goal */
function watchersOf({ habits, wins, evidence, said }, goal) {
  const queuedAt = goal.put?.time ?? 0;
  const before = goal.parent?.trail.filter(({ time }) => time < queuedAt) ?? [];
  const begins = before.findLast((event) => habits.directions.isTurn(event))?.time ?? 0;
  const ends = goal.parent?.trail.find((event) => event.time > queuedAt && habits.directions.isTurn(event))?.time ?? Infinity;
  const turn = goal.parent?.trail.filter(({ time }) => time >= begins && time < (habits.directions.areKnown ? ends : queuedAt)) ?? [];
  const own = goal.trail.find((event) => wins.isMissedAt(event, 'state'));
  const next = evidence.recording.events.find((event) => event.time > queuedAt && wins.isMissedAt(event, 'layer'));
  // A program whose test for a win never holds gives no solution, or always the same one.
  const dead = wins.areKnown || (Number.isFinite(said) && evidence.slope !== 0) ? undefined : (wins.deadTestIn(goal) ?? (goal.parent && wins.deadTestIn(goal.parent)));
  const bar = habits.triesSteps(goal) ? undefined : habits.lastBarIn(goal.trail);
  // It may have a test for each way to win, and have passed one on to the next.
  const isHandedOn = own && bar && bar.time > own.time && wins.goesWithWins(bar);
  return isHandedOn ? [bar] : [own, turn.findLast((event) => wins.isMissedAt(event, 'move')), next, dead, bar].filter((event) => !!event);
}

/** It queued the goal itself, and no test of its said so. @param {Inquest} inquest @param {Visit} goal @returns {Promise<Finding>} */
async function whyGoalIgnored(inquest, goal) {
  const bar = inquest.lastBar(goal);
  if (bar && inquest.isAtLimit(goal, bar)) return inquest.tooShallow(goal, bar);
  const { stop } = inquest;
  // It stopped at the goal by a test that holds nowhere else, and so did notice.
  if (goal === inquest.last && stop?.type === 'Y' && inquest.wins.goesWithWins(stop) && inquest.wins.holdsAtGoals(stop)) return inquest.wrongOutput(goal);
  for (const test of watchersOf(inquest, goal)) {
    const { answer } = await inquest.flip(test);
    // With a second fault, the answer that follows need not be the right one.
    if (!inquest.isRight(answer) && !(inquest.wins.isMissedAt(test) && answer !== inquest.evidence.answer)) continue;
    // A piece that rolls over the hole may be put back on it after the test, which is then not to blame.
    if (goal.state.cells.length > 1 && inquest.wins.isMissedAt(test, 'move') && inquest.habits.overrunsGoals) return inquest.wrongMove({ ...goal, standing: 'wrong' });
    return inquest.report('missed_goal', 'unnoticed', test, { from: goal.parent ?? goal, step: goal.steps[0] ?? null, expected: goal.state });
  }
  const foreseen = goal.state.cells.length === 1 && goal.parent && inquest.board.leaves(goal.parent.node) && goal.parent.trail.find((event) => inquest.wins.isMissedAt(event, 'state'));
  if (foreseen && inquest.isRight((await inquest.flip(foreseen)).answer)) return inquest.report('missed_goal', 'unforeseen', foreseen, { from: goal.parent, step: goal.steps[0], expected: goal.state });
  return inquest.wins.areKnown || !goal.take ? null : inquest.wrongOutput(goal);
}

/** An optimal walk got no further than a visit. @param {Inquest} inquest @param {Visit} visit @returns {Promise<Finding>} */
async function whyStuck(inquest, visit) {
  const isWaiting = !visit.take && visit.text;
  if (visit.end) return (isWaiting ? await whyLeftWaiting(inquest, visit) : null) ?? whyGoalIgnored(inquest, visit);
  if (isWaiting) return whyLeftWaiting(inquest, visit);
  for (const step of nextSteps(inquest, visit).slice(0, mostWalks)) {
    const found = await whyLost(inquest, visit, step);
    if (found) return found;
  }
  return null;
}

/** It printed no solution, or a worse one. @param {Inquest} inquest @returns {Promise<Finding>} */
export async function whyTooPoor(inquest) {
  const { board, wins, last, said } = inquest;
  const onTrack = inquest.visits.filter((visit) => isOnTrack(inquest, visit));
  if (onTrack.length === 0) return lostStart(inquest, [...board.stepsLeft.keys()].find((node) => node < board.graph.starts) ?? 0);
  const unfaced = lostHeading(inquest);
  if (unfaced) return unfaced;
  const winners = onTrack.filter((visit) => inquest.winCost(visit) === board.optimum);
  const noticed = winners.find((visit) => wins.in(visit));
  if (noticed) return whyNotPrinted(inquest, noticed) ?? (noticed.end ? whyGoalIgnored(inquest, noticed) : null);
  if (last && !wins.areKnown && winners.includes(last) && inquest.stop && said !== Infinity) return inquest.wrongOutput(last);

  const left = (/** @type {Visit} */ { node }) => board.stepsLeft.get(node) ?? Infinity;
  const least = left(best(onTrack, (visit) => -left(visit)) ?? onTrack[0]);
  const furthest = onTrack.filter((visit) => left(visit) === least);
  const held = new Set(onTrack.map(({ node }) => node));
  const isDeadEnd = (/** @type {Visit} */ visit) => !nextSteps(inquest, visit).some((step) => held.has(board.moveOf(visit.node, step).to));
  const cutShort = furthest.find((visit) => visit === last && inquest.stop) ?? furthest.find(({ take, text }) => !take && text);
  // Any one of the optimal walks would have done, so the loss of each explains the answer.
  const deadEnds = onTrack.filter(isDeadEnd).sort((one, other) => left(one) - left(other) || takenAt(one) - takenAt(other));
  for (const from of cutShort ? [cutShort] : deadEnds.slice(0, mostWalks)) {
    const found = await whyStuck(inquest, from);
    if (found) return found;
  }
  return null;
}
