import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from './harness.mjs';

const COINS = '3 5\n.####\n#oo.#\n#..#.\n';

test('a game by keys and buttons is judged at every move, with the answer out of sight', async () => {
  const { load, click, press, state, locate, page } = await openPage({ reducedMotion: 'reduce' });
  const play = async () => (await state()).play;
  await load(COINS);
  await click('mode:play');
  assert.deepEqual(await play(), { moves: '', optimum: 3, standing: 'start', hint: null, moving: false });
  for (const name of ['play-path', 'move:0', 'timeline', 'view:what-if', 'tool:wall']) assert.equal(await locate(name), null, name);
  assert.doesNotMatch(await page.textContent('#answer'), /Right/);

  await press('ArrowLeft');
  assert.equal((await play()).standing, 'lost');
  assert.match(await page.textContent('#cursor'), /The position is lost/);
  await click('play-undo');
  await click('play-hint');
  assert.equal((await play()).hint, 'R');
  await click('play-move:R');
  await click('play-move:L');
  assert.deepEqual(await play(), { moves: 'RL', optimum: 3, standing: 'wasted', hint: null, moving: false });
  for (const key of ['Control+z', 'ArrowDown', 'ArrowDown']) await press(key);
  assert.deepEqual(await play(), { moves: 'RDD', optimum: 3, standing: 'won', hint: null, moving: false });
  await press('Escape');
  const { mode, board } = await state();
  assert.deepEqual({ mode, board }, { mode: 'edit', board: COINS });
});

test('on a phone a swipe is a move, and a tap is not', async () => {
  const { load, click, centre, frames, state, locate, page, context } = await openPage({ viewport: { width: 390, height: 844 }, touch: true });
  await load(COINS);
  await click('mode:play');
  await click('cell:1,3');
  const fingers = await context.newCDPSession(page);
  const { x, y } = await centre('cell:1,1');
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + 90, y: y + 12 }] });
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await frames();
  assert.equal((await state()).play.moves, 'R');
  for (const name of ['play-move:U', 'play-move:L', 'play-undo', 'play-hint', 'play-restart']) {
    const { width, height } = await locate(name);
    assert.ok(width >= 44 && height >= 44, name);
  }
});

test('the answer card steps through the optimal paths, however many there are', async () => {
  const { load, click, press, state, locate } = await openPage();
  const shown = async () => (await state()).shownPath;
  await load('R..\n...\n..O\n', { motion: 'step' });
  await click('next-path');
  assert.deepEqual(await shown(), { number: 2, moves: 'DRDR' });
  await press('n');
  await click('previous-path');
  await click('previous-path');
  assert.deepEqual(await shown(), { number: 1, moves: 'DDRR' });

  const open = `R${'.'.repeat(39)}\n${`${'.'.repeat(40)}\n`.repeat(38)}${'.'.repeat(39)}O\n`;
  assert.equal((await load(open, { limit: null })).result.optimal_paths, 2 ** 53);
  await click('next-path');
  assert.deepEqual(await shown(), { number: 2, moves: `${'D'.repeat(38)}RD${'R'.repeat(38)}` });
  assert.ok(await locate('later-moves'));
});
