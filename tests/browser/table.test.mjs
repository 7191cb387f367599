import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { openPage } from './harness.mjs';

const FRONTIER = [0xff, 0xc2, 0x4b];
const filled = () => window.lockstep.state().table?.filling === false;

test('the table shows, selects and keeps its states', async () => {
  const visit = await openPage({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const { page, state, click, press, locate, pixel, until, frames } = visit;
  // The floor is cells 0 to 4 of the one row, so those are the table's rows and columns too.
  await visit.load('1 5\n.P.P.');
  await click('view:table');
  await until(filled);
  const now = await state();
  const states = now.result.layers.reduce((sum, size) => sum + size);
  assert.deepEqual([now.table.kind, now.table.rows, now.table.entries, now.table.touched], ['mirrored', 5, 15, states]);

  let matrix = await locate('table:matrix');
  const at = (row, column) => [matrix.x + ((column + 0.5) * matrix.width) / 5, matrix.y + ((row + 0.5) * matrix.height) / 5];
  assert.deepEqual(await pixel(...at(1, 3)), FRONTIER);
  assert.deepEqual(await pixel(...at(3, 1)), FRONTIER);
  assert.notDeepEqual(await pixel(...at(0, 2)), FRONTIER);

  await page.mouse.move(...at(2, 0));
  await frames();
  assert.deepEqual((await state()).table.pointed, { row: 2, column: 0, depth: 1 });
  await page.mouse.click(...at(2, 0));
  await until(() => window.lockstep.state().depth === 1);
  assert.deepEqual((await state()).selected.cells, [[0, 0], [0, 2]]);

  await press('Shift+ArrowRight');
  await press('Enter');
  await until(() => window.lockstep.state().selected.cells[0][1] !== 0);
  assert.deepEqual((await state()).selected.cells, [[0, 2], [0, 4]]);
  await press('Escape');
  await press('Home');

  const empty = await pixel(...at(4, 0));
  await visit.hover('cell:0,4');
  assert.notDeepEqual(await pixel(...at(4, 0)), empty, "the row of the board's cell is lit");

  await visit.hover('table:share');
  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    extension.loseContext();
    await next('webglcontextlost');
    extension.restoreContext();
    await next('webglcontextrestored');
  });
  assert.deepEqual(await pixel(...at(1, 3)), FRONTIER, 'the table is back after a lost context');

  // One visited entry among 16 million, with a dozen to a pixel, still shows.
  const rows = Array(64).fill('.'.repeat(64));
  rows[20] = `${'.'.repeat(20)}R${'.'.repeat(43)}`;
  rows[40] = `${'.'.repeat(30)}B${'.'.repeat(33)}`;
  await visit.load(rows.join('\n'));
  await until(filled);
  matrix = await locate('table:matrix');
  const [x, y] = [matrix.x + (matrix.width * (40 * 64 + 30)) / 4096, matrix.y + (matrix.height * (20 * 64 + 20)) / 4096];
  const { data } = PNG.sync.read(await visit.screenshot(undefined, { clip: { x: x - 2, y: y - 2, width: 5, height: 5 } }));
  assert.ok(data.some((red, place) => place % 4 === 0 && red > data[place + 2] + 50));

  await page.mouse.move(x + 1.5, y - 1.5);
  await frames();
  assert.deepEqual((await state()).table.pointed, { row: 20 * 64 + 20, column: 40 * 64 + 30, depth: 0 });
  await page.mouse.wheel(0, -500);
  await until(() => window.lockstep.state().table.zoom > 2);
  await click('table:fit');
  assert.equal((await state()).table.zoom, 1);
});
