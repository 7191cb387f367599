// Puppeteer drives Firefox here, because Playwright needs its own build of it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { serve } from '../../scripts/page/server.mjs';
import { DIST, drive, findProgram } from './harness.mjs';

const executablePath = process.env.LOCKSTEP_FIREFOX ?? findProgram('firefox-esr');
const needsDisplay = process.platform === 'linux';
const skip = (!executablePath && 'Firefox is missing') || (needsDisplay && !findProgram('Xvfb') && 'Xvfb is missing');

/** Headless Firefox has no WebGL 2 on Linux without a GPU. */
async function startDisplay() {
  const options = { stdio: ['ignore', 'pipe', 'ignore'] };
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24'], options);
  const [number] = await once(server.stdout, 'data');
  return { name: `:${parseInt(number)}`, stop: () => server.kill() };
}

async function openFirefox(t) {
  const display = needsDisplay ? await startDisplay() : undefined;
  const launching = puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: !display,
    env: { ...process.env, DISPLAY: display?.name, MOZ_ENABLE_WAYLAND: '0' },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  t.after(() => launching.then((browser) => browser.close()).finally(() => display?.stop()));
  return (await launching).newPage();
}

test('in Firefox, a board drawn with the mouse is stepped through to its goal', { skip }, async (t) => {
  const server = await serve(DIST);
  t.after(server.close);
  const page = await openFirefox(t);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(server.url, { timeout: 120_000 });
  const { ready, load, centre, pixel, click, drag, settled } = drive(page);
  await ready();

  await load('3 5\n.....\n#oo.#\n#..#.\n');
  const { x, y } = await centre('cell:0,2');
  const floor = await pixel(x, y);
  await drag('cell:0,1', 'cell:0,4');
  const { board, result } = await settled();
  assert.match(board, /^\.####\n#oo\.#\n#\.\.#\.$/m);
  assert.deepEqual([result.answer, result.path, result.layers], [3, 'RDD', [1, 3, 5]]);
  assert.notDeepEqual(await pixel(x, y), floor);

  for (const [index, size] of [3, 5, 0].entries()) {
    await click('next-depth');
    const { depth, frontier } = await settled();
    assert.deepEqual({ depth, frontier }, { depth: index + 1, frontier: size });
  }
  assert.deepEqual(errors, []);
});
