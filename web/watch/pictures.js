// What the board shows at a moment, in the form that src/app/watch/watching.hpp describes.
import { maskOf } from './values.js';

/** @typedef {import('./types.js').Graph} Graph */
/** @typedef {import('./types.js').State} State */
/** @typedef {import('./types.js').Visit} Visit */

const roles = { reached: 0, waiting: 1, taken: 2, queued: 3, wrong: 4, right: 5 };
const nowhere = [-9, -9];
/** Among more states than this, one is drawn only if it puts a figure on a cell that no other does. */
const mostDrawnWhole = 200;

/** @param {Graph} graph @param {keyof typeof roles} role @param {State | null | undefined} state @param {number} depth @returns {string[]} */
function sighting({ parts }, role, state, depth) {
  if (!state) return [];
  const counted = parts.find(({ most }) => most !== null);
  const badge = counted ? (counted.most ?? 0) - state[counted.name] : -1;
  const figures = state.cells.flatMap((cell) => [...(cell ?? nowhere), maskOf(state.keys ?? ''), Number.isInteger(badge) ? badge : -1]);
  return [[roles[role], depth, ...figures].join(' ')];
}

/** @param {Visit[]} visits */
function onNewCells(visits) {
  const seen = new Set();
  return visits.filter(({ state }) => {
    const { size } = seen;
    state.cells.forEach((cell, slot) => seen.add(`${slot} ${cell}`));
    return seen.size > size;
  });
}

/** The program's move, and the true one. @param {import('./board.js').Board} board @param {import('./types.js').WrongStep} step @param {Visit[]} visits */
function comparisonOf(board, { kind, why, from, step, expected, got, counts }, visits) {
  const { graph } = board;
  if (kind === 'lost_state' && why === 'start' && graph.starts > 1) {
    const starts = onNewCells(visits.filter(({ parent }) => !parent)).map(({ state }) => state);
    return [starts.flatMap((state) => sighting(graph, 'taken', state, 0)), [...starts, expected].flatMap((state) => sighting(graph, 'right', state, 0))];
  }
  const depth = from?.cost ?? 0;
  if (kind === 'wrong_order') return [sighting(graph, 'wrong', got, counts[0]), sighting(graph, 'right', expected, counts[1])];
  const before = sighting(graph, 'taken', from?.state, depth);
  const move = from && step !== null ? board.moveOf(from.node, step, depth) : null;
  // A figure that falls is shown where it does.
  const landing = from && step !== null ? board.landingFrom(from, step) : [];
  const shown = expected && { ...expected, cells: expected.cells.map((cell, slot) => cell ?? landing[slot] ?? null) };
  const isRefused = move?.result === 'still' || (move?.result === 'failed' && graph.figures.length === 1);
  const believed = got ?? (kind === 'false_goal' ? shown : null);
  return [[...before, ...sighting(graph, 'wrong', believed, depth + 1)], [...before, ...sighting(graph, 'right', isRefused ? from?.state : shown, depth + 1)]];
}

/** @param {import('./follower.js').Following} following @param {import('./timeline.js').Timeline} timeline @param {number} index @returns {string[]} */
export function picturesAt({ trace: { board }, wrongStep }, timeline, index) {
  const { graph } = board;
  const { type, visit } = timeline.moments[index];
  const isComparison = wrongStep?.expected && wrongStep.kind !== 'wrong_output' && (wrongStep.kind !== 'false_goal' || wrongStep.got);
  if (type === 'wrong' && isComparison) return comparisonOf(board, wrongStep, timeline.visits).map((lines) => lines.join('\n'));

  const waiting = timeline.waitingAt(index).filter((each) => each !== visit);
  const taken = type === 'put' ? visit.parent : visit;
  const lines = [
    ...onNewCells(timeline.queuedBy(index)).flatMap(({ state, cost }) => sighting(graph, 'reached', state, cost)),
    ...(waiting.length > mostDrawnWhole ? onNewCells(waiting) : waiting).flatMap(({ state, cost }) => sighting(graph, 'waiting', state, cost)),
    ...sighting(graph, 'taken', taken?.state, taken?.cost ?? 0),
  ];
  if (type === 'put') lines.push(...sighting(graph, 'queued', visit.state, visit.cost));
  if (type === 'wrong' && wrongStep && wrongStep.kind !== 'wrong_output') {
    const { from, step, got, expected } = wrongStep;
    const moved = from && step !== null && expected && { ...expected, cells: board.landingFrom(from, step) };
    lines.push(...sighting(graph, got || wrongStep.kind === 'false_goal' ? 'wrong' : 'right', got ?? (moved || null), (from?.cost ?? 0) + 1));
  }
  return [lines.join('\n')];
}
