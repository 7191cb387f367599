import assert from 'node:assert/strict';
import test from 'node:test';
import { openPage } from './harness.mjs';

async function whyOf(visit) {
  await visit.until(() => window.lockstep.state().why !== undefined);
  return (await visit.state()).why;
}

test('Why explains each kind of -1, and gives way when the board can be solved', async () => {
  const visit = await openPage({ reducedMotion: 'reduce', colorScheme: 'dark' });
  assert.equal(await visit.locate('view:why'), null);
  assert.equal(await visit.locate('ask-why'), null);

  await visit.load('R.#O\n..#B\n');
  await visit.click('ask-why');
  assert.deepEqual(await whyOf(visit), { reason: 'never-falls', states: 4, shaded: 4, failures: 0, moves: '' });
  const { x, y } = await visit.centre('cell:1,1');
  const [red, , blue] = await visit.pixel(x, y);
  assert.ok(red > blue + 25, 'where red can go is shaded');

  await visit.load('.RB.O\n');
  assert.equal((await whyOf(visit)).reason, 'every-finish-fails');
  await visit.click('why:show');
  assert.equal((await visit.state()).mode, 'inspect');

  await visit.load('R..\n#.O\n', { limit: 1 });
  assert.equal((await whyOf(visit)).moves, 'RD');
  await visit.click('why:remedy');
  let state = await visit.settled();
  assert.deepEqual([state.result.answer, state.view], [2, 'layers']);

  await visit.load('R#O\n');
  await visit.click('view:why');
  await visit.click('cell:0,1', { button: 'right' });
  state = await visit.settled();
  assert.deepEqual([state.result.answer, state.view], [1, 'layers']);
  assert.equal(await visit.locate('view:why'), null);
});
