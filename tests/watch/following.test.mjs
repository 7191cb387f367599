// Ways of writing a search that the corpus lacks, and programs that must not be followed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mostEvents } from '../../web/watch/instrument.js';
import { Timeline } from '../../web/watch/timeline.js';
import { mutantOf } from './corpus.mjs';
import { follow } from './host.mjs';

/** The only way goes down, right, up, right and down again. */
const WINDING = '3 5\n10111\n10101\n11101\n';
const WAY = ['0,0', '1,0', '2,0', '2,1', '2,2', '1,2', '0,2', '0,3', '0,4', '1,4', '2,4'];

const python = (body) => ({
  problem: '2178',
  language: 'python',
  source: `n, m = map(int, input().split())
grid = [input() for _ in range(n)]
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
def is_open(r, c): return 0 <= r < n and 0 <= c < m and grid[r][c] == '1'
${body}`,
});
const javascript = (body) => ({
  problem: '2178',
  language: 'javascript',
  source: `const [size, ...grid] = require('fs').readFileSync(0, 'utf8').trim().split('\\n')
const [n, m] = size.split(' ').map(Number), dist = grid.map(() => Array(m).fill(0)), steps = [[1, 0], [0, 1], [-1, 0], [0, -1]]
dist[0][0] = 1
${body}
console.log(dist[n - 1][m - 1])`,
});
const cpp = (body) => ({
  problem: '2178',
  language: 'cpp',
  source: `#include <cstdio>
#include <array>
#include <vector>
char grid[101][101];
int n, m, dist[101][101], dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
bool fresh(int r, int c) { return r >= 0 && c >= 0 && r < n && c < m && grid[r][c] == '1' && !dist[r][c]; }
int main() {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) scanf("%s", grid[i]);
  dist[0][0] = 1;
  ${body}
  printf("%d", dist[n - 1][m - 1]);
}`,
});

const textbook = python(`queue, dist = [(0, 0)], {(0, 0): 1}
while queue:
    r, c = queue.pop(0)
    for dr, dc in STEPS:
        if is_open(r + dr, c + dc) and (r + dr, c + dc) not in dist:
            dist[r + dr, c + dc] = dist[r, c] + 1
            queue.append((r + dr, c + dc))
print(dist[n - 1, m - 1])`);

const styles = {
  'sets made by comprehensions': python(`layer, seen, count = {(0, 0)}, set(), 1
while (n - 1, m - 1) not in layer:
    seen |= layer
    layer = {(r + dr, c + dc) for r, c in layer for dr, dc in STEPS if is_open(r + dr, c + dc) and (r + dr, c + dc) not in seen}
    count += 1
print(count)`),
  'objects that know their parents': python(`import queue
class Node:
    def __init__(self, x, y, parent):
        self.x, self.y, self.parent, self.count = x, y, parent, parent.count + 1 if parent else 1
todo, seen = queue.Queue(), {(0, 0)}
todo.put(Node(0, 0, None))
while True:
    node = todo.get()
    if (node.y, node.x) == (n - 1, m - 1): break
    for dy, dx in STEPS:
        if is_open(node.y + dy, node.x + dx) and (node.y + dy, node.x + dx) not in seen:
            seen.add((node.y + dy, node.x + dx))
            todo.put(Node(node.x + dx, node.y + dy, node))
print(node.count)`),
  'a list whose first item is looked at, and deleted later': python(`todo, dist = [(0, 0)], {(0, 0): 1}
while todo:
    for dr, dc in STEPS:
        near = (todo[0][0] + dr, todo[0][1] + dc)
        if is_open(*near) and near not in dist:
            dist[near] = dist[todo[0]] + 1
            todo.append(near)
    del todo[0]
print(dist[n - 1, m - 1])`),
  'a list of all the layers': python(`layers, seen = [[(0, 0)]], {(0, 0)}
while (n - 1, m - 1) not in seen:
    layers.append([])
    for r, c in layers[-2]:
        for dr, dc in STEPS:
            if is_open(r + dr, c + dc) and (r + dr, c + dc) not in seen:
                seen.add((r + dr, c + dc))
                layers[-1].append((r + dr, c + dc))
print(len(layers))`),
  'a queue class that takes the fields and gives back a node': javascript(`class Line {
  push(r, c) { const node = { r, c, next: null }; if (this.first) this.last.next = node; else this.first = node; this.last = node }
  pop() { const node = this.first; this.first = node.next; return node }
}
const line = new Line()
line.push(0, 0)
while (line.first) {
  const { r, c } = line.pop()
  for (const [dr, dc] of steps) if (grid[r + dr]?.[c + dc] === '1' && !dist[r + dr][c + dc]) { dist[r + dr][c + dc] = dist[r][c] + 1; line.push(r + dr, c + dc) }
}`),
  'an array whose items are read a field at a time': javascript(`const cells = [{ r: 0, c: 0 }]
for (let i = 0; i < cells.length; i++) {
  for (const [dr, dc] of steps) {
    const r = cells[i].r + dr, c = cells[i].c + dc
    if (grid[r]?.[c] === '1' && !dist[r][c]) { dist[r][c] = dist[r - dr][c - dc] + 1; cells[cells.length] = { r, c } }
  }
}`),
  'a ring that is written a field at a time': cpp(`static int ring[64][2];
  int in = 1, out = 0;
  while (in != out) {
    int r = ring[out][0], c = ring[out][1];
    out = (out + 1) % 64;
    for (int d = 0; d < 4; d++) {
      if (!fresh(r + dr[d], c + dc[d])) continue;
      dist[r + dr[d]][c + dc[d]] = dist[r][c] + 1;
      ring[in][0] = r + dr[d];
      ring[in][1] = c + dc[d];
      in = (in + 1) % 64;
    }
  }`),
  'a vector that is gone through by index': cpp(`std::vector<std::array<int, 2>> cells{{0, 0}};
  for (int i = 0; i < (int)cells.size(); i++)
    for (int d = 0; d < 4; d++) {
      int r = cells[i][0] + dr[d], c = cells[i][1] + dc[d];
      if (fresh(r, c)) { dist[r][c] = dist[r - dr[d]][c - dc[d]] + 1; cells.push_back({r, c}); }
    }`),
  'a typed array for each coordinate': javascript(`const rows = new Int32Array(n * m), columns = new Int32Array(n * m)
for (let head = 0, tail = 1; head < tail; head++) {
  const r = rows[head], c = columns[head]
  steps.forEach(([dr, dc]) => {
    if (grid[r + dr]?.[c + dc] !== '1' || dist[r + dr][c + dc]) return
    dist[r + dr][c + dc] = dist[r][c] + 1
    rows[tail] = r + dr; columns[tail++] = c + dc
  })
}`),
  'a plain array of a local struct with a constructor': cpp(`struct Cell { short of[2]; Cell(short r = 0, short c = 0) : of{r, c} {} };
  static Cell queue[10001];
  int head = 0, tail = 0;
  queue[tail++] = Cell(0, 0);
  while (head < tail) {
    Cell cell = queue[head++];
    struct { int r, c; } at{cell.of[0], cell.of[1]};
    for (int d = 0; d < 4; d++)
      if (fresh(at.r + dr[d], at.c + dc[d])) dist[at.r + dr[d]][at.c + dc[d]] = dist[at.r][at.c] + 1, queue[tail++] = Cell(at.r + dr[d], at.c + dc[d]);
  }`),
  'a vector of arrays for each layer': cpp(`std::vector<std::array<int, 2>> layer{{0, 0}}, next;
  for (; !layer.empty(); layer.swap(next), next.clear())
    for (auto [c, r] : layer)
      for (int d = 0; d < 4; d++)
        if (fresh(r + dr[d], c + dc[d])) { dist[r + dr[d]][c + dc[d]] = dist[r][c] + 1; next.push_back({c + dc[d], r + dr[d]}); }`),
};

for (const [style, program] of Object.entries(styles)) {
  test(`it follows ${style}`, async () => {
    const { visits, obstacle } = await follow(program, WINDING, false);
    assert.equal(obstacle, null);
    assert.deepEqual(visits.map(({ state, cost, standing }) => [String(state.cells), cost, standing]), WAY.map((cell, cost) => [cell, cost, 'sound']));
  });
}

const changed = (program, from, to) => (assert.ok(program.source.includes(from)), { ...program, source: program.source.replace(from, to) });

test('a lost move is told with its states, its line and its variables', async () => {
  const program = changed(textbook, 'if is_open(r + dr, c + dc)', 'if (dr >= 0 or m != 5) and is_open(r + dr, c + dc)');
  const { wrongStep, follower, trace } = await follow(changed(program, 'dist[n - 1, m - 1]', 'dist.get((n - 1, m - 1), -1)'), WINDING, true);
  const { kind, line, from, expected, event } = wrongStep;
  assert.deepEqual([kind, line, from.state.cells, expected.cells], ['lost_state', 9, [[2, 2]], [[1, 2]]]);
  const { r, c, dr, dc } = Object.fromEntries(await follower.variablesAt(trace, event));
  assert.deepEqual([r, c, dr, dc], ['2', '2', '-1', '0']);
});

test('the timeline steps by depth, by state and by push, and knows the queue at each', async () => {
  const timeline = new Timeline(await follow(textbook, '2 3\n111\n111\n', false));
  const queues = (stride) => {
    const seen = [];
    for (let at = 0; at !== timeline.step(at, stride, 1); at = timeline.step(at, stride, 1)) seen.push(timeline.waitingAt(at).map(({ text }) => text).join(''));
    return seen;
  };
  assert.deepEqual(queues('depth'), ['', '(0, 1)', '(0, 2)', '']);
  assert.deepEqual(queues('state'), ['', '(0, 1)', '(1, 1)', '(0, 2)', '(1, 2)', '']);
  assert.deepEqual(queues('push').slice(0, 4), ['', '(1, 0)', '(1, 0)(0, 1)', '(0, 1)']);
  assert.equal(timeline.step(timeline.step(0, 'state', 1), 'state', -1), 0);
});

test('a corrected reading is used, and a senseless one draws nothing', async () => {
  const { follower, trace, plain } = await follow(textbook, WINDING, false);
  const { coordinates } = follower.reading;
  follower.read({ coordinates, base: 1 });
  assert.deepEqual(await follower.follow(trace, plain), { trace, visits: [], wrongStep: null, obstacle: 'misread' });
  follower.read({ coordinates, base: 0 });
  assert.equal((await follower.follow(trace, plain)).visits.length, WAY.length);
});

test('an endless search has its record cut, and is said to repeat itself', async () => {
  const { wrongStep, trace } = await follow(changed(textbook, ' and (r + dr, c + dc) not in dist', ''), WINDING, true, true);
  assert.deepEqual([wrongStep.kind, wrongStep.line, trace.recording.cut, trace.recording.events.length], ['repeats', 11, true, mostEvents]);
});

test('a program with two faults is mended one step at a time', async () => {
  const miscounting = changed(textbook, 'print(dist[n - 1, m - 1])', 'print(dist.get((n - 1, m - 1), 0) - 1)');
  const steps = [];
  for (const program of [changed(miscounting, 'if is_open(r + dr, c + dc)', 'if (dr >= 0 or m != 5) and is_open(r + dr, c + dc)'), miscounting]) {
    const { kind, line } = (await follow(program, WINDING, true)).wrongStep;
    steps.push([kind, line]);
  }
  assert.deepEqual(steps, [['lost_state', 9], ['wrong_output', 12]]);
});

test('a start whose queue is replaced no longer waits in it', async () => {
  const { source } = mutantOf('tomato_days_g:2');
  const following = await follow({ problem: '7576', language: 'python', source }, '2 2\n1 1\n0 0\n', true);
  const timeline = new Timeline(following);
  assert.deepEqual([following.wrongStep.why, following.wrongStep.expected.cells], ['replaced', [[0, 0]]]);
  assert.deepEqual([0, timeline.wrongAt].map((at) => timeline.waitingAt(at).map(({ text }) => text)), [['[0, 0]'], ['[1, 0]']]);
});

test('the variables at a pop leave out those that still hold the item before', async () => {
  const { follower, trace } = await follow(textbook, WINDING, false);
  const names = (await follower.variablesAt(trace, trace.recording.events.findLast(({ type }) => type === 'T'))).map(([name]) => name);
  assert.deepEqual([names.includes('n'), names.includes('r'), names.includes('c')], [true, false, false]);
});

test('the variables at a pop leave out the queue, which has changed by then', async () => {
  const { follower, trace } = await follow(textbook, WINDING, false);
  const valuesAt = async (type) => Object.fromEntries(await follower.variablesAt(trace, trace.recording.events.findLast((event) => event.type === type)));
  assert.deepEqual(['queue' in (await valuesAt('Y')), 'queue' in (await valuesAt('T'))], [true, false]);
});

test('a wrong move whose direction is not known is given none', async () => {
  const mutant = mutantOf('knight_board_q:6');
  const { wrongStep } = await follow(mutant, mutant.board, true);
  assert.deepEqual([wrongStep.kind, wrongStep.step, wrongStep.expected, wrongStep.got.cells], ['wrong_move', null, null, [[2, 2]]]);
});

const refused = {
  noQueue: python('print(n + m - 1)'),
  noSearchHere: changed(changed(textbook, '[(0, 0)], {(0, 0): 1}', '[(n - 1, m - 1)], {(n - 1, m - 1): 0}'), 'print(dist[n - 1, m - 1])', 'print(dist[0, 0])'),
  changed: changed(textbook, 'print(dist[n - 1, m - 1])', 'import time; print(time.time_ns())'),
};
for (const [obstacle, program] of Object.entries(refused)) {
  test(`no step is invented: ${obstacle}`, async () => {
    const found = await follow(program, WINDING, true);
    assert.deepEqual([found.wrongStep, found.obstacle], [null, obstacle]);
  });
}
