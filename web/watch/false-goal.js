// Tells whether a win that a program noticed is none.
/** @typedef {import('./inquest.js').Inquest} Inquest */
/** @typedef {import('./types.js').Event} Event */
/** @typedef {import('./types.js').Visit} Visit */
/** @typedef {import('./types.js').Finding} Finding */

/** A win under a bare `else` has no test of its own, so it shows in that branch. @param {Inquest} inquest @param {Visit} visit @param {Event} test @returns {{event: Event, line: number}} */
function shownAt(inquest, { trail }, test) {
  const { line, end = line } = inquest.siteOf(test);
  const lines = inquest.evidence.source.split('\n');
  const next = trail.find(({ time }) => time > test.time);
  const answersAt = next && /return|print/.test(inquest.siteOf(next).kind) ? inquest.siteOf(next).line : line;
  if (test.type !== 'N') return { event: test, line };
  if (next && lines.slice(line, answersAt).some((text) => /\belse\b/.test(text))) return { event: next, line: answersAt };
  const isOwnElse = (/** @type {string} */ text) => /^[\s}]*else[\s:{]*$/.test(text) && text.search(/\S/) === lines[line - 1].search(/\S/);
  const branch = lines.slice(line, end).findIndex(isOwnElse);
  const first = lines.findIndex((text, index) => index > line + branch && /^\s*\w/.test(text));
  return { event: test, line: branch < 0 || first < 0 ? line : first + 1 };
}

/** Whether pieces were yet to be slid after a test, which then only chose how, and is no test for a win. @param {Inquest} inquest @param {Visit} visit @param {Event} test */
function isStillSliding(inquest, { trail, state }, test) {
  const rest = trail.filter(({ time }) => time > test.time);
  const isOuterLoop = (/** @type {Event} */ event) => inquest.siteOf(event).repeats && event.type === 'N' && inquest.siteOf(event).line < inquest.siteOf(test).line;
  const end = rest.findIndex((event) => inquest.directions.isTurn(event) || isOuterLoop(event) || /return|print/.test(inquest.siteOf(event).kind));
  const isSlide = (/** @type {Event} */ event) => event.type === 'Y' && inquest.siteOf(event).repeats && inquest.siteOf(event).line > inquest.siteOf(test).line;
  const slide = rest.slice(0, Math.max(end, 0)).findIndex(isSlide);
  return state.cells.length > 1 && slide >= 0 && inquest.habits.branchesIn(rest.slice(slide, end)).length > 0;
}

/** It took a sound visit, or a move from it, for a win at this test. @param {Inquest} inquest @param {Visit} visit @param {Event} event @returns {Finding} */
function falseWinAt(inquest, visit, event) {
  const { habits, wins, board, evidence } = inquest;
  const scope = wins.scopeOf(event);
  const shown = shownAt(inquest, visit, event);
  const report = (/** @type {string} */ why, /** @type {Partial<import('./types.js').WrongStep>} */ more) => inquest.report('false_goal', why, shown.event, { line: shown.line, ...more });
  if (wins.looksBack(event) || isStillSliding(inquest, visit, event)) return null;
  if (visit.end === 'failed' && visit.parent) {
    if (habits.triesSteps(visit) || !habits.queuesGoals) return inquest.wrongMove({ ...visit, standing: 'wrong' });
    return report('move', { from: visit.parent, step: visit.steps[0], got: visit.state, expected: inquest.after(visit.parent, visit.steps[0]) });
  }
  if (visit.end || !board.nodes[visit.node].moves) return null;
  const isAtHand = inquest.winCost(visit) < Infinity;
  const known = habits.directions.stepAt(visit, event.time);
  // A board that allows no jumps has no such steps.
  const step = known !== undefined && known < board.graph.steps.length ? known : undefined;
  if (step === undefined && (scope === 'state' || !habits.triesSteps(visit))) {
    // From beside the goal, a true win miscounted looks like a false one.
    const isMiscounted = isAtHand && (scope !== 'state' || inquest.says(inquest.winCost(visit)) || inquest.mayForesee(visit) || (evidence.miscounts && !inquest.says(visit.cost)));
    // If it never queues anything, a test inside a loop may as well be about a move.
    const mayBeMove = !habits.directions.areKnown && visit.trail.some((each) => each.time < event.time && inquest.isLoop(each));
    return isMiscounted || (mayBeMove && isAtHand) ? null : report(mayBeMove ? 'someMove' : 'state', { from: visit, got: visit.state });
  }
  // Where its other moves from here are untrue, so is the one that landed on the goal, and the test is not to blame.
  const stray = !habits.movesTruly && visit.children.findLast(({ standing }) => standing === 'wrong');
  if (stray && visit.state.cells.length === 1) return inquest.wrongMove(stray);
  if (step === undefined) return isAtHand ? null : report('someMove', { from: visit, got: visit.state });
  const mayWin = board.moveOf(visit.node, step, visit.cost).result === 'goal' || (isAtHand && evidence.foresight > 1);
  return mayWin ? null : report('move', { from: visit, step, expected: inquest.after(visit, step) });
}

/** The first win that it noticed at a visit and that is none. @param {Inquest} inquest @param {Visit} visit @returns {Promise<Finding>} */
export async function falseGoal(inquest, visit) {
  const { wins, board, stop, last } = inquest;
  if (board.graph.covers) return null;
  if (wins.areKnown) return wins.allIn(visit).map((event) => falseWinAt(inquest, visit, event)).find(Boolean);
  if (!stop || visit !== last || inquest.mentionsLimit(stop, visit.cost)) return null;
  const { goesOn, queued } = await inquest.flip(stop);
  return goesOn || queued.length > 0 ? falseWinAt(inquest, visit, stop) : null;
}
