// A followed search in words, in the page's language.
import maze from '../../src/text/maze.json';
import words from '../../src/text/watch.json';
import { say } from '../kit/text.js';
import { sameCell, tokensOf } from './board.js';

/** @typedef {import('./types.js').Graph} Graph */
/** @typedef {import('./types.js').State} State */
/** @typedef {import('./follower.js').Following} Following */

const longestOutput = 24;

/** The phrase whose key is these words run together. @param {string} name such as `lost_state_dropped` */
const phraseOf = (name) => words[/** @type {keyof typeof words} */ (name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()))];

/** For the middle of a sentence. @param {import('../kit/text.js').Phrase} phrase */
export const lower = (phrase) => say(phrase).replace(/^[A-Z]/, (letter) => letter.toLowerCase());

/** @param {import('./types.js').Cell | null} cell */
const cellText = (cell) => (cell ? `(${cell[0]}, ${cell[1]})` : say(words.fallen));

/** @type {Record<string, (value: any, graph: Graph) => string>} */
const partTexts = {
  breaks: (count) => say(maze.wallsBroken, count),
  jumps: (count) => say(maze.jumpsUsed, count),
  keys: (letters) => say(letters ? maze.keysHeld : maze.noKeys, [...letters].join(' '), letters.length),
  heading(name, { steps }) {
    const step = steps.find((each) => each.name === name);
    return step ? say(maze.headed, lower(step.title)) : say(maze.noHeading);
  },
};

/** @param {Graph} graph @param {State | null} state */
function stateText(graph, state) {
  if (!state) return '';
  const { figures, parts } = graph;
  const isNamed = new Set(figures.map(({ en }) => en)).size > 1 || state.cells.includes(null);
  const cells = state.cells.map((cell, slot) => (isNamed ? `${lower(figures[slot])} ${cellText(cell)}` : cellText(cell))).join(isNamed ? ', ' : ' ');
  // A board with no keys has no such part, but a wrong item may still hold some.
  const names = new Set([...parts.map(({ name }) => name), ...(state.keys ? ['keys'] : [])]);
  const rest = [...names].flatMap((name) => partTexts[name]?.(state[name], graph) ?? []);
  return rest.length > 0 ? `${cells} [${rest.join(', ')}]` : cells;
}

/** @param {string} output */
function outputText(output) {
  const text = tokensOf(output.slice(0, 200)).join(' ');
  return text.length > longestOutput ? `${text.slice(0, longestOutput)}…` : text || say(words.nothing);
}

/** Where just one of several figures is misplaced, the sentence is about that one. @param {import('./board.js').Board} board @param {import('./types.js').WrongStep} step */
function misplacement(board, { kind, from, step, got, expected }) {
  if (kind !== 'wrong_move' || !from || step === null || !got || !expected || got.cells.length < 2) return null;
  const { figures, steps } = board.graph;
  const landing = board.landingFrom(from, step);
  const slots = [...got.cells.keys()].filter((slot) => !sameCell(got.cells[slot], landing[slot]) && (expected.cells[slot] || board.holds(got.cells[slot])));
  if (slots.length !== 1 || !got.cells[slots[0]]) return null;
  const [slot] = slots;
  const [, stop] = board.moveOf(from.node, step).travels[board.slotsOf(from)[slot]];
  const phrase = stop === 'fell' ? words.falls : stop === 'piece' ? words.stopsBehind : stop === 'wall' ? words.stopsAtWall : words.stopsAt;
  const other = figures.find((_, each) => each !== slot) ?? figures[0];
  return `${say(words.misplaced, lower(steps[step].title), lower(figures[slot]), cellText(got.cells[slot]))} ${say(phrase, cellText(expected.cells[slot]), lower(other))}`;
}

/** @param {Following['trace']} trace @param {import('./types.js').WrongStep} wrongStep */
export function wrongStepText({ board, answer }, wrongStep) {
  const { graph } = board;
  const { kind, why, from, step, expected, got, counts, workedOut } = wrongStep;
  const [direction, outcome] = from && step !== null ? [graph.steps[step].title, graph.words[board.moveOf(from.node, step, from.cost).words]].map(lower) : ['', ''];
  const outputs = [answer, graph.expected].map(outputText);
  const sentence = misplacement(board, wrongStep) ?? say(phraseOf(`${kind}_${why}`), direction, stateText(graph, expected), stateText(graph, got), outcome, counts[0] ?? 0, counts[1] ?? 0, ...outputs);
  if (workedOut) return `${sentence} ${say(words.workedOut, stateText(graph, workedOut))}`;
  // Beside an item with a key, a door that lacks one would read as a contradiction.
  return from && why === 'blocked' && from.state.keys !== got?.keys ? `${sentence} ${say(words.here, stateText(graph, from.state))}` : sentence;
}

/** @param {import('./types.js').Obstacle} obstacle */
export const obstacleText = (obstacle) => say(phraseOf(`obstacle_${obstacle}`));

/** @param {Following} following @param {import('./timeline.js').Timeline} timeline @param {number} index @param {boolean} wrong whether the run is */
export function momentText({ trace, wrongStep }, { moments, recursive, visits }, index, wrong) {
  const { type, visit } = moments[index];
  const { graph } = trace.board;
  if (type === 'put' || type === 'take') {
    const phrase = type === 'put' ? (recursive ? words.calls : words.queues) : recursive ? words.enters : words.takes;
    return say(phrase, stateText(graph, visit.state), visit.cost);
  }
  if (type === 'wrong' && wrongStep) return wrongStepText(trace, wrongStep);
  if (trace.recording.cut) return say(words.endsCut, visits.length);
  return trace.run.end === 'exited' ? say(wrong ? words.endsWrong : words.ends, outputText(trace.answer), outputText(graph.expected)) : say(words.endsBadly);
}

/** How many states it queued, against how many the board needs. @param {Following} following @param {import('./timeline.js').Timeline} timeline */
export function tallyText({ trace: { board, recording, run }, wrongStep }, { visits }) {
  const different = new Set(visits.map(({ state }) => JSON.stringify({ ...state, cells: board.keyOf(state.cells) }))).size;
  const { needed } = board;
  const queued = say(recording.cut ? words.queuedAtLeast : different === visits.length ? words.queuedOnce : words.queued, visits.length, different);
  const isHarmless = !wrongStep && run.end === 'exited' && different === visits.length && visits.every(({ standing, end }) => standing === 'sound' && end !== 'failed');
  return needed ? `${queued} ${say(words.needed, needed)} ${isHarmless && different > needed ? say(words.spare) : ''}` : queued;
}
