// Explains an answer that a program gives without queueing anything, as by a short cut for a start on the goal.
import { answerEvent } from './answer-line.js';

/** @typedef {import('./inquest.js').Inquest} Inquest */

const mostGates = 4;

/** The test that kept it from a search which would have given the right answer. @param {Inquest} inquest */
async function gateOf(inquest) {
  for (const test of inquest.habits.branchesIn(inquest.evidence.recording.events).slice(-mostGates).reverse()) {
    const { goesOn, answer } = await inquest.flip(test);
    if (goesOn && inquest.isRight(answer)) return test;
  }
  return undefined;
}

/** @param {Inquest} inquest @returns {Promise<import('./types.js').Finding>} */
export async function whyUnsearched(inquest) {
  const { board, said } = inquest;
  // Where no move is needed the short cut is right, and only what it gives is wrong.
  const gate = board.optimum > 0 ? await gateOf(inquest) : undefined;
  if (!gate) return inquest.report('wrong_output', 'unsearched', answerEvent(inquest));
  if (board.graph.covers) return null;
  const { state } = board.nodes[0];
  if (said === Infinity) return inquest.report('lost_state', 'start', gate, { expected: state });
  return inquest.says(0) ? inquest.report('false_goal', 'state', gate, { got: state }) : null;
}
