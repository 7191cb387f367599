// Explains a move that a program should have made and did not: by where it was lost, or by an earlier step that led to that.
import { falseGoal } from './false-goal.js';
import { LostMove } from './loss.js';
import { changedParts, sameParts } from './reading.js';
import { isUnsound, takenAt } from './visits.js';

/** @typedef {import('./inquest.js').Inquest} Inquest */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./types.js').Finding} Finding */
/** @typedef {import('./loss.js').Loss} Loss */

/** A state may have been marked already, by an untrue way to it or a worse one. @param {Inquest} inquest @param {Visit} from @param {number} to @param {Loss | undefined} loss */
function whyMarked(inquest, from, to, loss) {
  if (loss?.why === 'unforeseen' || loss?.why === 'untried' || loss?.why === 'brokeOff' || (loss?.why === 'dropped' && !inquest.habits.refusesOnlySeen(loss.event))) return undefined;
  if (loss?.why === 'skipped' && !inquest.habits.skipsOnlySeen(loss.event)) return undefined;
  const isEarlier = (/** @type {Visit} */ visit) =>
    loss?.why === 'skipped' ? visit.node === from.node && takenAt(visit) < takenAt(from) : visit.node === to && (visit.put?.time ?? 0) < (loss?.event.time ?? takenAt(from));
  const earlier = inquest.visits.filter((visit) => visit !== from && isEarlier(visit));
  return earlier.map((visit) => (isUnsound(visit) ? inquest.wrongMove(visit) : inquest.wrongOrder(visit, from))).find(Boolean);
}

/** Whether it stopped at a visit for what it may have taken for a win. @param {Inquest} inquest @param {Visit} from */
function isWaylaid(inquest, from) {
  const { habits, wins, stop, said } = inquest;
  if (wins.areKnown) return !!wins.in(from);
  // A table that the search has not filled gives no solution too. Then a test of equality is the one for the goal.
  return !!stop && (said === Infinity ? !habits.triesSteps(from) && !/[<>]/.test(inquest.textOf(stop)) : inquest.answersFrom(from));
}

/** Whether what it holds of the rest of a state may differ from what we have inferred. @param {Inquest} inquest @param {Visit} visit */
function isInDoubt({ evidence, board }, { state }) {
  return !evidence.readsAll && evidence.holdsMore && !sameParts(state, board.nodes[0].state);
}

/** The step to report for a loss that has no earlier cause, if it is beyond doubt. @param {LostMove} lost @param {Loss} loss @returns {Finding} */
function blame({ inquest, from, step, move }, loss) {
  const { habits, directions, wins, visits, evidence } = inquest;
  const { why, event } = loss;
  const instead = loss.instead && isUnsound(loss.instead) ? loss.instead : undefined;
  // A move that it takes for a win is not lost.
  if (wins.isWinAt(event) || (evidence.foresight > 1 && wins.goesWithWins(event))) return null;
  // A twin of this item made the move, so what goes wrong is something that we do not read.
  if (visits.some(({ node, parent }) => node === move.to && parent?.text === from.text && parent.cost <= from.cost)) return null;
  const untrue = visits.filter((visit) => isUnsound(visit) && habits.triesSteps(visit) && (visit.parent === from || (visit.put?.time ?? 0) < event.time));
  // The move gave something untrue, which an earlier wrong move had marked.
  const same = instead && untrue.find(({ state }) => JSON.stringify(state) === JSON.stringify(instead.state));
  if (same) return inquest.wrongMove(same);
  if (why === 'dropped' && !instead && untrue.some(({ put }) => (put?.time ?? 0) < event.time || !habits.movesTruly)) return null;
  if (why === 'untried') {
    const falseTurns = directions.falseTurnsOf(event.site);
    // A turn that never makes its move has a wrong one in it, which shows best where that is queued.
    const usurper = visits.find((visit) => visit.standing === 'wrong' && directions.isOfFalseTurn(visit) && habits.triesSteps(visit) && takenAt(visit.parent ?? visit) <= takenAt(from));
    if (usurper) return inquest.wrongMove(usurper, falseTurns === 1 ? step : undefined);
    // With several pieces such a turn more likely tries the move, and works it out wrongly.
    if (from.state.cells.length > 1 && falseTurns > 0) return null;
  }
  const kind = move.result === 'goal' && !habits.queuesGoals && (wins.areMoves || inquest.board.leaves(from.node)) ? 'missed_goal' : 'lost_state';
  const isElsewhere = loss.instead && String(loss.instead.state.cells) !== String(inquest.board.landingFrom(from, step));
  // A test for a win that fails drops nothing: the move goes on as any other.
  const isUnseen = kind === 'missed_goal' && why === 'dropped' && wins.isMissedAt(event, 'move');
  return inquest.report(kind, isUnseen ? 'unforeseen' : why, event, { from, step, expected: inquest.after(from, step), workedOut: isElsewhere ? loss.instead?.state : undefined });
}

/**
 * A start with every break or jump spent looks like one that counts those left, or the other way round. An experiment that
 * lets such a move through shows which way the program counts.
 * @param {LostMove} lost @returns {Promise<Finding>}
 */
async function whySpent({ inquest, from, step, move }) {
  const { board, habits, evidence, visits: [start] } = inquest;
  const [part] = board.graph.parts.filter(({ name, most }) => most !== null && changedParts(from.state, board.nodes[move.to].state).includes(name));
  if (!part || !evidence.readsAll || habits.changesParts) return null;
  const made = [];
  for (const test of habits.branchesIn(from.trail)) made.push(...(await inquest.flip(test)).queued.filter(({ state }) => String(state.cells) === String(board.landing(from.node, step))));
  const isOverdrawn = (/** @type {Visit} */ { state }) => state[part.name] < 0 || (state[part.name] === 0 && part.most === 1 && evidence.countsLeft);
  if (!made.every(isUnsound) || !made.some(isOverdrawn)) return null;
  return inquest.report('wrong_move', 'start', start.put, { got: { ...start.state, [part.name]: part.most }, expected: start.state });
}

/** A move that it should have made from a visit, and did not. @param {Inquest} inquest @param {Visit} from @param {number} step @returns {Promise<Finding>} */
export async function whyLost(inquest, from, step) {
  const lost = new LostMove(inquest, from, step);
  const late = inquest.habits.pushesAfterLoop(inquest.board.graph.steps.length);
  if (late) return inquest.report('lost_state', 'outside', from.children[0]?.put, { from, step, expected: inquest.after(from, step) });
  const { standIn } = lost;
  if (standIn) return inquest.wrongMove(standIn, lost.attempt.own || standIn.node === from.node ? step : undefined);
  // A step that it makes on no board is lost whatever the rest of the state.
  const isDoubtful = isInDoubt(inquest, from);
  if (isDoubtful && inquest.directions.made.has(step)) return null;
  const mistaken = !isDoubtful && isWaylaid(inquest, from) && (await falseGoal(inquest, from));
  if (mistaken) return mistaken;

  const loss = await lost.locate();
  if (isDoubtful && loss?.why !== 'untried') return null;
  if (!loss) return whyMarked(inquest, from, lost.move.to, loss) ?? whySpent(lost);
  const spent = loss.instead && (await whySpent(lost));
  if (spent) return spent;
  const misqueued = loss.why === 'dropped' && (await lost.queuedAfter(loss.event));
  if (misqueued) return inquest.wrongMove(misqueued, step);
  if (inquest.isAtLimit(from, loss.event)) return inquest.tooShallow(from, loss.event);
  const cause = (inquest.isAboutLimit(loss.event) ? inquest.wrongCount(from) : null) ?? whyMarked(inquest, from, lost.move.to, loss);
  return cause ?? blame(lost, loss);
}
