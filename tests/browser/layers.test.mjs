import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from './harness.mjs';

const placeOf = ({ depth, index }) => [depth, index];
const resting = () => window.lockstep.state().layers?.moving === false;
const openRoom = ['P'.padEnd(16, '.'), ...Array(14).fill('.'.repeat(16)), 'P'.padStart(16, '.')].join('\n');

test('the mouse and the keys select states, follow moves, pan and zoom', async () => {
  const visit = await openPage({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const { page, state, click, hover, press, locate, centre, pixel, until } = visit;
  await visit.load('.R..#\n.....\nB#...\n....O');

  await click('state:1,0');
  let now = await state();
  assert.deepEqual([now.mode, placeOf(now.selected), now.reachedBy], ['inspect', [1, 0], 'U']);
  assert.deepEqual(now.fourMoves.map(({ outcome }) => outcome), ['still', 'seen', 'still', 'new']);
  assert.deepEqual(now.fourMoves.slice(0, 2).map(({ reason }) => reason), ['Nothing moves', 'At depth 1']);

  const corner = await locate('cell:3,0');
  const cornerPixel = () => pixel(corner.x + corner.width * 0.25, corner.y + corner.height / 2);
  const before = await cornerPixel();
  await hover('four-moves:D');
  assert.equal((await state()).previewedMove, 'D');
  const previewed = await cornerPixel();
  assert.ok(previewed[2] > before[2] + 80, `blue has come to the corner: ${before}, then ${previewed}`);
  const { target } = now.fourMoves[3];
  await click('four-moves:R');
  now = await state();
  assert.deepEqual([placeOf(now.selected), now.reachedBy], [placeOf(target), 'UR']);

  await click('state:1,1');
  await press('ArrowUp');
  await press('ArrowRight');
  assert.equal((await state()).reachedBy, 'UR');
  await press('ArrowLeft');
  assert.deepEqual(placeOf((await state()).selected), [1, 0]);
  await click('state:goal');
  now = await state();
  assert.deepEqual([now.depth, now.reachedBy, now.fourMoves], [now.result.answer, now.result.path, []]);

  await visit.load(openRoom);
  await press('End');
  await press('PageUp');
  await until(resting);
  const { depth, index } = (await state()).selected;
  const name = `state:${depth},${index}`;
  const start = await centre(name);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x, start.y + (index > 5 ? 300 : -300), { steps: 2 });
  await page.mouse.up();
  await visit.frames();
  assert.equal(await locate(name), null);
  await click(`layers:${index > 5 ? 'below' : 'above'}:${depth}`);
  await until(resting);
  assert.ok(await locate(name), 'the count of hidden states leads back to the selected one');

  const { size } = (await state()).layers;
  await hover('layers');
  await page.mouse.wheel(0, 300);
  await until((fitted) => window.lockstep.state().layers.size < fitted, size);
  await click('layers:fit');
  assert.equal((await state()).layers.size, size);
});

test('on a phone the four moves have a tab, with the outcome counts', async () => {
  const { state, click, locate, load } = await openPage({ viewport: { width: 390, height: 844 }, touch: true });
  await load('#####\n#BRO#\n#...#\n#####');
  await click('view:moves');
  assert.ok(await locate('outcomes'));
  assert.ok((await locate('four-moves:R')).height >= 44);
  assert.deepEqual((await state()).fourMoves[3], { outcome: 'failed', reason: 'Blue falls too', target: null });
  await click('four-moves:D');
  assert.equal((await state()).reachedBy, 'D');
  await click('view:layers');
  await click('state:0,0');
  assert.equal((await state()).depth, 0);
});
