// Checks a reported step with no labels, against the program as it was before its slip. Watch never sees that twin.
import { Habits } from '../../web/watch/habits.js';
import { isUnsound, winCost } from '../../web/watch/visits.js';

const linesOf = ({ trace }, kinds) => trace.recording.sites.filter(({ kind }) => kinds.includes(kind)).map(({ line }) => line);
const spell = ({ trace }, { type, site }) => `${type}${trace.recording.sites[site].line}`;
const spellAll = (following, events) => events.map((event) => `${spell(following, event)} `).join('');
const stateOf = (visit) => JSON.stringify(visit?.state);
const cellsOf = (visits) => new Set(visits.map(({ state }) => String(state.cells)));

/** Whether it goes on from a state that the twin never holds, or lacks one that the twin holds well before the answer. */
function searchesOtherwise({ visits }, twin) {
  const { optimum, graph } = twin.trace.board;
  const [held, twinHeld] = [cellsOf(visits), cellsOf(twin.visits)];
  const strays = visits.filter((visit) => isUnsound(visit) && visit.children.length > 0);
  const needed = twin.visits.filter(({ standing, cost }) => standing === 'sound' && cost < Math.min(optimum, graph.limit ?? Infinity) - 2);
  return [...cellsOf(strays)].some((cells) => !twinHeld.has(cells)) || [...cellsOf(needed)].some((cells) => !held.has(cells));
}

/** Whether the twin, expanding the same state, does just the same up to and including the step's test. */
function twinDoesLikewise(slipped, twin) {
  const { event } = slipped.wrongStep;
  const visit = slipped.visits.find(({ trail }) => trail.includes(event));
  const before = visit && spellAll(slipped, visit.trail.filter(({ time }) => time <= event.time));
  const alike = twin.visits.filter((other) => other.take && other.cost === visit?.cost && stateOf(other) === stateOf(visit));
  return alike.length > 0 && alike.every(({ trail }) => spellAll(twin, trail).startsWith(before));
}

function doubtAboutMove(slipped, twin) {
  const { from, got, event } = slipped.wrongStep;
  const goesOn = slipped.visits.some(({ put, children }) => put === event && children.length > 0);
  const isSame = ({ parent, state, children }) => stateOf(parent) === stateOf(from) && JSON.stringify(state) === JSON.stringify(got) && children.length > 0 === goesOn;
  return twin.visits.some(isSame) ? 'the twin queues that too' : null;
}

/** Whether the step names a direction other than the one that its turn of the loop has in the twin. */
function namesOtherTurn({ wrongStep: { from, step, event }, trace }, twins) {
  const { sites } = twins[0].trace.recording;
  const isInExpansion = from?.trail.includes(event) || from?.children.some(({ put }) => put === event);
  if (step === null || !isInExpansion || sites.length !== trace.recording.sites.length) return false;
  const { directions } = new Habits(twins.filter((twin) => twin?.trace).map(({ trace: { board }, visits }) => ({ board, visits })), sites);
  return (directions.stepAt(from, event.time) ?? step) !== step;
}

/** A win under an `else` is shown at its return. */
function doubtAboutWin(slipped, twins) {
  const outcome = spell(slipped, slipped.wrongStep.event);
  const withOutcome = twins.filter((twin) => twin?.trace).flatMap((twin) => twin.visits.filter(({ trail }) => trail.some((event) => spell(twin, event) === outcome)).map((visit) => winCost(twin.trace.board, visit, 2)));
  return withOutcome.some((cost) => cost < Infinity) ? null : 'that is no test for a win in the twin';
}

async function doubtAboutOutput(slip, slipped, twins, others) {
  const { line } = slipped.wrongStep;
  if (line !== slip.line && linesOf(slipped, ['print']).includes(slip.line)) return 'the slip is in another print';
  const searches = [slipped, ...(await others())];
  return searches.some((each, index) => twins[index]?.trace && searchesOtherwise(each ?? { visits: [] }, twins[index])) && line !== slip.line ? 'the slip changes the search' : null;
}

/**
 * Why a step may be untrue; null if the twin bears it out. A doubt is for a reader to settle.
 * @param twins the twin's followings: on the failing board, then on the telling boards
 * @param others gives the slipped program's on the telling boards
 */
export async function doubtAbout(slip, slipped, twins, others) {
  const { kind, why, line } = slipped.wrongStep;
  const [twin] = twins;
  if (!twin || twin.obstacle) return 'the twin cannot be followed';
  const placesOf = ({ follower: { reading } }) => JSON.stringify([reading.coordinates, reading.base]);
  const isOneFigure = twin.trace.board.graph.figures.length === 1;
  if (isOneFigure && slipped.follower.sure && placesOf(slipped) !== placesOf(twin)) return 'the twin is read otherwise';
  if (/elsewhere|pastGoal|blocked|fails|kept|dropped|move/.test(why) && namesOtherTurn(slipped, twins)) return 'that turn is another direction in the twin';
  if (kind === 'wrong_move') return doubtAboutMove(slipped, twin);
  if (/found|covered|exhausted|wentOn/.test(why)) return doubtAboutOutput(slip, slipped, twins, others);
  if (line === slip.line) return null;
  if (kind === 'wrong_order') return linesOf(slipped, ['put', 'take']).includes(slip.line) ? null : 'the slip is in no push or pop';
  if (why === 'untried') return linesOf(slipped, ['test']).includes(slip.line) ? 'the slip is in a test' : null;
  if (/Limit|count|start|replaced|again/.test(why)) return 'the slip is on another line';
  // A test that rightly holds may be followed by the wrong statement.
  if (twinDoesLikewise(slipped, twin) && !(slip.line > line && slip.line <= line + 3)) return 'the twin does the same there';
  return kind === 'false_goal' ? doubtAboutWin(slipped, twins) : null;
}
