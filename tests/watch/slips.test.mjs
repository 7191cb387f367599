// Slips that look like another fault. Each gives the step that is true of it, or the reason for giving none.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mutantOf, rightPrograms } from './corpus.mjs';
import { follow, followAgain, hostFor } from './host.mjs';
import { slipsOf } from './slips.mjs';
import { doubtAbout } from './twin.mjs';

const programs = new Map(rightPrograms().map((program) => [program.program, program]));
function slipOf(name, note) {
  const { source, line } = slipsOf(programs.get(name)).find((slip) => slip.note === note);
  return { ...programs.get(name), source, line };
}
const outcomeOf = ({ wrongStep, obstacle }) => (wrongStep ? [wrongStep.kind, wrongStep.line] : [obstacle]);

const cases = [
  ['broken walls are not read as the row', 'break_distances.py', '1 → 2 at 14:33', '2 1\n0\n0\n', ['lost_state', 14]],
  ['rows are told from columns though no wall stops it', 'breaks_dominance.py', '> → >= at 18:25', '4 1 1\n0\n1\n1\n0\n', ['wrong_move', 20]],
  ['a count is not read as a packed cell', 'monkey_loops_e.py', '0 → 1 at 8:57', '0\n2 1\n0 0\n', ['lost_state', 21]],
  ['no reading is taken where every move is diagonal', 'algospot_heap_c.py', 'ax → ay at 16:30', '2 1\n00\n', ['unread']],
  ['a wrong start is not taken for the neighbour of one', 'maze_overwrite_d.py', '0 → 1 at 10:11', '2 2\n10\n11\n', ['noSearchHere']],
  ['a search that makes no true move is not called right', 'meet_cursor_f.py', 'to → go at 14:19', '2\nP#\n#P\n', ['unexplained']],
  ['pruning by the best so far is no fault of order', 'marbles_depth_e.py', '1 → 2 at 23:16', '5 4\n####\n#.B#\n#.O#\n#R.#\n####\n', ['missed_goal', 23]],
  ['the loop that walks is not blamed for a jump', 'monkey_loops_e.py', '> → < at 24:17', '1\n2 3\n0 0\n0 0\n0 0\n', ['lost_state', 24]],
  ['a garbled answer does not make a test of bounds one for a win', 'water_blog_q.py', 'c → r at 46:32', '2 2\nS.\n.D\n', ['wrong_output', 46]],
  ['the next direction does not pass for a lost one', 'tomato_days_b.py', '1 → 2 at 22:24', '2 2\n0 1\n-1 0\n', ['lost_state', 22]],
  ['turns that are true by luck name no line', 'fire_twopass_e.py', 'x → y at 43:35', '3 4\n.#..\n#J..\n.#..\n', ['unexplained']],
  ['a count that never grows is named at its push', 'breaks_dominance.py', '1 → 0 at 20:59', '2 1 1\n0\n0\n', ['wrong_output', 20]],
  ['of two branches, the one that pays is blamed for a wall', 'algospot_heap_x.py', '1 → 2 at 5:16', '3 1\n010\n', ['lost_state', 32]],
  ['turns that shift at the edge name no direction', 'hedgehog_paint_x.py', 'append → appendleft at 49:23', '2 3\nS..\n..D\n', ['unexplained']],
  ['a test that held at the goal is not said to have missed it', 'meet_flat_aa.py', 'nd → na at 30:29', '2\nP.\nP.\n', ['unexplained']],
  ['no loop is blamed for a way out that is seen from the edge', 'fire_onequeue_y.cjs', '=== → !== at 20:64', '3 2\n..\n.J\n..\n', ['unexplained']],
];
for (const [what, name, note, board, outcome] of cases) {
  test(what, async () => assert.deepEqual(outcomeOf(await follow(slipOf(name, note), board, true)), outcome));
}

const breaker = (body) => ({
  problem: '2206',
  language: 'python',
  source: `n, m = map(int, input().split())
grid = [input() for _ in range(n)]
queue, dist = [(0, 0, 0)], {(0, 0, 0): 1}
while queue:
    r, c, used = queue.pop(0)
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m:
${body}
print(min([dist[key] for key in dist if key[:2] == (n - 1, m - 1)], default=-1))`,
});
const branches = (floor, wall) => `            if ${floor} and (a, b, used) not in dist:
                dist[a, b, used] = dist[r, c, used] + 1
                queue.append((a, b, used))
            elif ${wall} and used == 0 and (a, b, 1) not in dist:
                dist[a, b, 1] = dist[r, c, used] + 1
                queue.append((a, b, 1))`;

test('a branch that never queues is blamed, and not the one before it', async () => {
  const found = await follow(breaker(branches("grid[a][b] == '0'", 'grid[a][b] == 1')), '1 3\n010\n', true);
  assert.deepEqual(outcomeOf(found), ['lost_state', 11]);
});

test('a program that never leaves the start has its line named, though its reading is unknown', async () => {
  const found = await follow(breaker(branches('grid[a][b] == 0', 'grid[a][b] == 1')), '1 2\n00\n', true);
  assert.deepEqual([...outcomeOf(found), found.follower.sure, found.wrongStep.expected.cells], ['lost_state', 8, false, [[0, 1]]]);
});

test('a search that ends only on a board of one cell is not called right', async () => {
  const endless = breaker("            if grid[a][b] == '0': queue.append((a, b, used))");
  const found = await follow({ ...endless, source: endless.source.replace('print(min(', 'print(1 + min(') }, '1 1\n0\n', true);
  assert.deepEqual([found.follower.sure, ...outcomeOf(found)], [true, 'unexplained']);
});

test('an item that is put back for the next layer is no move', async () => {
  const right = breaker(branches("grid[a][b] == '0'", "grid[a][b] == '1'"));
  const waits = '    if dist[r, c, used] > now:\n        queue.insert(0, (r, c, used))\n        now += 1\n        continue\n    for a, b';
  const { visits } = await follow({ ...right, source: `now = 1\n${right.source.replace('    for a, b', waits)}` }, '3 3\n000\n000\n000\n', false);
  assert.deepEqual([visits.length, visits.every(({ standing, take }) => standing === 'sound' && take)], [9, true]);
});

test('the twin bears out a true step, and doubts one at a test that it passes alike', async () => {
  const slip = slipOf('tomato_days_b.py', '1 → 2 at 22:24');
  const board = '2 2\n0 1\n-1 0\n';
  const [slipped, twin] = [await follow(slip, board, true), await follow(programs.get('tomato_days_b.py'), board, false)];
  const twins = [twin, ...(await followAgain(twin, [hostFor('7576').tellingBoards()[0].input]))];
  const { sites } = slipped.trace.recording;
  const event = slipped.wrongStep.from.trail.find(({ site }) => sites[site].line === 19);
  const misplaced = { ...slipped, wrongStep: { ...slipped.wrongStep, event, line: 19 } };
  assert.deepEqual([await doubtAbout(slip, slipped, twins), await doubtAbout({ ...slip, line: 30 }, misplaced, twins)], [null, 'the twin does the same there']);
});

test('the twin doubts a step that names the wrong direction', async () => {
  const slip = mutantOf('marbles_objects_w:5');
  const [slipped, twin] = [await follow(slip, slip.board, true), await follow(programs.get(slip.program), slip.board, false)];
  const twins = [twin, ...(await followAgain(twin, hostFor(slip.problem).tellingBoards().slice(-3).map(({ input }) => input)))];
  const doubtIf = (step) => doubtAbout(slip, { ...slipped, wrongStep: { ...slipped.wrongStep, why: 'blocked', step } }, twins);
  const [left, right] = [2, 3];
  assert.deepEqual([await doubtIf(right), await doubtIf(left)], [null, 'that turn is another direction in the twin']);
});

test('a board that is padded for jumps is read from 2', async () => {
  const source = `for _ in range(int(input())):
    n = int(input())
    start, goal = [tuple(int(word) + 2 for word in input().split()) for _ in range(2)]
    queue, dist = [start], {start: 0}
    while goal not in dist:
        r, c = queue.pop(0)
        for a, b in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
            if 2 <= min(r + a, c + b) and max(r + a, c + b) < n + 2 and (r + a, c + b) not in dist:
                dist[r + a, c + b] = dist[r, c] + 1
                queue.append((r + a, c + b))
    print(dist[goal])`;
  const { follower, visits } = await follow({ problem: '7562', language: 'python', source }, '1\n4\n0 0\n3 3\n', false);
  assert.deepEqual([follower.reading.base, visits[0].state.cells, visits.every(({ standing }) => standing === 'sound')], [2, [[0, 0]], true]);
});
