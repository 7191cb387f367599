// Watch, and the first wrong step, in the page. tests/watch has the analysis's own cases.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, command, field, MARBLES } from './exchange-helpers.mjs';
import { openPage } from './harness.mjs';

function program(name, from = '', to = '') {
  const source = readFileSync(`tests/corpus/programs/${name}`, 'utf8');
  assert.ok(source.includes(from), from);
  return source.replace(from, to);
}

test('a Python program is watched, and its first wrong step is shown', async () => {
  const visit = await openPage();
  const text = (name) => field(visit, name).innerText();
  const write = async (source) => {
    await visit.page.locator('.cm-content').focus();
    await visit.page.keyboard.press('Control+a');
    await visit.page.keyboard.insertText(source);
  };
  await visit.load(MARBLES);
  await command(visit, 'check');
  await write(program('marbles_recursion.py'));
  await field(visit, 'my-code:watch').click();
  assert.match(await text('watch:sentence'), /^Line 42\. It calls itself on red marble \(1, 2\), blue marble \(2, 1\), at depth 0\./);
  assert.match(await text('watch:reading'), /\(count, rr, rc, br, bc, last\) red marble, then blue marble, row first/);
  assert.equal(await visit.locate('watch:wrong-step'), null);
  await visit.click('watch:by-push');
  await visit.click('watch:next', { clickCount: 3 });
  assert.equal(await field(visit, 'watch:place').inputValue(), '3', 'quick presses all count');
  assert.equal(await visit.page.evaluate(() => document.activeElement.id), 'watch', 'Space is left for playing');
  await visit.click('watch:by-depth');
  await visit.press('Home');
  await visit.press('ArrowRight');
  const nextDepth = await field(visit, 'watch:place').inputValue();
  await field(visit, 'watch:place').focus();
  await visit.press('Home');
  await visit.press('ArrowRight');
  await visit.press('ArrowRight');
  await visit.press('ArrowLeft');
  assert.equal(await field(visit, 'watch:place').inputValue(), nextDepth, 'the slider keeps the stride');
  await visit.press('ArrowRight');
  assert.ok(Number(await field(visit, 'watch:place').inputValue()) > 2, 'two depths are more than two pushes');
  await visit.press('End');
  assert.match(await text('watch:sentence'), /which is right/);

  await visit.click('watch:correct');
  await field(visit, 'watch:base').selectOption('1');
  assert.match(await text('watch:sentence'), /not the states of a search/);
  await visit.click('watch:close');
  assert.equal((await visit.state()).watching, null);

  await write(program('marbles_nested.py', 'blue == hole or turn > 10', 'turn > 10'));
  await field(visit, 'my-code:judge').click();
  await field(visit, 'my-code:wrong-step').click();
  assert.match(await text('watch:sentence'), /^Line \d+\. .*blue falls/);
  await field(visit, 'watch:variables').waitFor();
  assert.match(await text('watch:variables'), /turn = \d/);
  await visit.frames();
  assert.ok((await visit.locate('watch:rules')).x > (await visit.locate('watch:program')).x);
  assert.ok(await visit.locate('my-code:lit-line'));
  await assertAccessible(visit);
  await visit.press('Home');
  assert.deepEqual((await visit.state()).watching.waiting.length, 1);
  await visit.load(MARBLES);
  await field(visit, 'watch').waitFor({ state: 'detached' });
});

test('window.lockstep.judge gives the first wrong step in each language', async () => {
  const visit = await openPage();
  const judge = async (problem, language, source) => (await visit.page.evaluate((request) => window.lockstep.judge(request), { problem, language, source })).first_wrong_step;

  const python = await judge('16197', 'python', program('coins_list.py', 'queue.pop(0)', 'queue.pop()'));
  assert.deepEqual([python.kind, python.line], ['wrong_order', 19]);
  const javascript = await judge('16197', 'javascript', program('coins_head.cjs', 'b = [x2, y2];', 'continue;'));
  assert.deepEqual([javascript.kind, javascript.line, javascript.got, javascript.expected.cells.length], ['lost_state', 29, null, 2]);
  const cpp = await judge('2178', 'cpp', program('maze_pairs.cpp', "maze[ny][nx] == '0'", 'maze[ny][nx] == 0'));
  assert.deepEqual([cpp.kind, cpp.line, cpp.expected.cells, Object.keys(cpp.got)], ['wrong_move', 32, cpp.from.cells, ['cells', 'keys', 'breaks', 'jumps', 'heading']]);
  assert.equal(await judge('16197', 'javascript', 'console.log(-1)'), null);

  // The turns of this loop stand for no fixed directions, so only an experiment finds the line.
  const filtered = `#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int n, m, d[100][100];
string g[100];
int main() {
  cin >> n >> m;
  for (int i = 0; i < n; i++) cin >> g[i];
  queue<pair<int, int>> q;
  q.push({0, 0});
  d[0][0] = 1;
  while (!q.empty()) {
    auto [r, c] = q.front();
    q.pop();
    vector<int> near;
    for (int k : {-1000, -1, 1, 1000}) near.insert(near.begin() + (r + c) % (near.size() + 1), r * 1000 + c + k);
    for (int cell : near) {
      int y = cell / 1000, x = cell % 1000;
      if (cell < 0 || y >= n || x >= m || g[y][x] == '0') continue;
      if (d[y][x] || x < c) continue;
      d[y][x] = d[r][c] + 1;
      q.push({y, x});
    }
  }
  cout << d[n - 1][m - 1];
}`;
  const proved = await judge('2178', 'cpp', filtered);
  assert.deepEqual([proved.kind, proved.line], ['lost_state', 21]);
});

test('an unsure reading is offered, and used once it is confirmed', async () => {
  const visit = await openPage();
  await visit.load(MARBLES);
  await command(visit, 'check');
  await field(visit, 'my-code:problem').selectOption('2178');
  await field(visit, 'my-code:language').selectOption('javascript');
  await visit.page.locator('.cm-content').focus();
  await visit.page.keyboard.press('Control+a');
  await visit.page.keyboard.insertText(`const [size, ...grid] = require('fs').readFileSync(0, 'utf8').trim().split('\\n');
const [n, m] = size.split(' ').map(Number), seen = new Set(['0,0']), queue = [[0, 0, 1]];
let answer = 0;
while (queue.length) {
  const [x, y, d] = queue.shift();
  if (x === n - 1 && y === m - 1) answer = d;
  for (const step of [1, -1]) {
    const next = [x + step, y + step];
    if (grid[next[0]]?.[next[1]] !== '1' || seen.has(String(next))) continue;
    seen.add(String(next));
    queue.push([...next, d + 1]);
  }
}
console.log(answer);`);
  await field(visit, 'my-code:judge').click();
  await field(visit, 'my-code:wrong-step').click();
  assert.match(await field(visit, 'watch:sentence').innerText(), /not certain which numbers/);
  assert.match(await field(visit, 'watch:reading').innerText(), /\[x, y, d\] row first/);
  await visit.click('watch:confirm');
  await field(visit, 'watch:wrong-step').waitFor({ state: 'attached' });
  assert.match(await field(visit, 'watch:sentence').innerText(), /^Line 11\. .*queues \(1, 1\)/);
});
