// Faults whose step depends on the shape of the program: where it starts, how its tests nest, and where it keeps its count.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { follow } from './host.mjs';

/** The kind, the sentence and the line of the step for a program with one place changed, or why there is none. */
async function outcomeOf({ problem, language = 'python', source }, [from, to], board) {
  assert.equal(source.split(from).length, 2, from);
  const { wrongStep, obstacle } = await follow({ problem, language, source: source.replace(from, to) }, board, true);
  return wrongStep ? `${wrongStep.kind} ${wrongStep.why} ${wrongStep.line}` : obstacle;
}

const breaker = {
  problem: '14442',
  source: `n, m, k = map(int, input().split())
grid = [input() for _ in range(n)]
def search():
    dist = {}
    queue = [(0, 0, 0)]
    dist[queue[0]] = 1
    while queue:
        r, c, used = queue.pop(0)
        if (r, c) == (n - 1, m - 1):
            return dist[r, c, used]
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < n and 0 <= b < m:
                if grid[a][b] == '1' and used < k:
                    if (a, b, used + 1) not in dist:
                        dist[a, b, used + 1] = dist[r, c, used] + 1
                        queue.append((a, b, used + 1))
                if grid[a][b] == '0':
                    if (a, b, used) not in dist:
                        dist[a, b, used] = dist[r, c, used] + 1
                        queue.append((a, b, used))
    return -1
print(search())`,
};

const walker = {
  problem: '2178',
  source: `n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
def search():
    queue, head = [], 0
    queue.append([0, 0])
    while head < len(queue):
        r = queue[head][0]
        c = queue[head][1]
        head += 1
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < n and 0 <= b < m and grid[a][b] == 1:
                grid[a][b] = grid[r][c] + 1
                queue.append([a, b])
    return grid[-1][-1]
print(search())`,
};

const coins = {
  problem: '16197',
  source: `n, m = map(int, input().split())
grid = [input() for _ in range(n)]
def inside(r, c): return 0 <= r < n and 0 <= c < m
def search(one, other):
    first = 1
    queue, seen = [(one, other, first)], set()
    for (r, c), (y, x), presses in queue:
        for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
            if inside(r + dr, c + dc):
                one = (r, c) if grid[r + dr][c + dc] == '#' else (r + dr, c + dc)
            else:
                if inside(y + dr, x + dc):
                    return presses
                else:
                    continue
            if not inside(y + dr, x + dc):
                return presses
            other = (y, x) if grid[y + dr][x + dc] == '#' else (y + dr, x + dc)
            if presses < 10 and (one, other) not in seen:
                seen.add((one, other))
                queue.append((one, other, presses + 1))
    return -1
print(search(*[(r, c) for r in range(n) for c in range(m) if grid[r][c] == 'o']))`,
};

const pending = {
  problem: '13459',
  source: `n, m = map(int, input().split())
grid = [input() for _ in range(n)]
def find(letter): return next((r, row.index(letter)) for r, row in enumerate(grid) if letter in row)
def roll(r, c, dr, dc, other):
    while grid[r][c] != 'O' and grid[r + dr][c + dc] != '#' and ((r + dr, c + dc) != other or other == find('O')):
        r, c = r + dr, c + dc
    return r, c
WAYS = [(1, 0), (-1, 0), (0, 1), (0, -1)]
def tilt(red, blue, way, left):
    for _ in range(2):
        red = roll(*red, *WAYS[way], blue)
        blue = roll(*blue, *WAYS[way], red)
    if blue == find('O'):
        return False
    if red == find('O'):
        return True
    return left > 0 and any(tilt(red, blue, each, left - 1) for each in range(4) if each // 2 != way // 2)
print(int(any(tilt(find('R'), find('B'), way, 9) for way in range(4))))`,
};

const beam = {
  problem: '6087',
  source: `m, n = map(int, input().split())
grid = [input() for _ in range(n)]
(r, c), goal = [(r, c) for r in range(n) for c in range(m) if grid[r][c] == 'C']
WAYS, queue, seen = [(-1, 0), (1, 0), (0, -1), (0, 1)], [], set()
def inside(r, c): return 0 <= r < n and 0 <= c < m
for way, (dr, dc) in enumerate(WAYS):
    if inside(r + dr, c + dc) and grid[r + dr][c + dc] != '*':
        queue.append((0, r + dr, c + dc, way))
while queue:
    queue.sort()
    mirrors, r, c, way = queue.pop(0)
    if (r, c) == goal:
        break
    for turn, (dr, dc) in enumerate(WAYS):
        item = (mirrors + (turn != way), r + dr, c + dc, turn)
        if inside(*item[1:3]) and grid[r + dr][c + dc] != '*' and item not in seen:
            seen.add(item)
            queue.append(item)
print(mirrors)`,
};

const tomatoes = {
  problem: '7576',
  source: `m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
queue = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
for r, c in queue:
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and box[a][b] == 0:
            box[a][b] = box[r][c] + 1
            queue.append((a, b))
print(-1 if any(0 in row for row in box) else max(1, *map(max, box)) - 1)`,
};

const tally = {
  problem: '16197',
  source: `n, m = map(int, input().split())
grid = [input() for _ in range(n)]
def push(r, c, dr, dc):
    if not (0 <= r + dr < n and 0 <= c + dc < m):
        return None
    return (r, c) if grid[r + dr][c + dc] == '#' else (r + dr, c + dc)
start = tuple((r, c) for r in range(n) for c in range(m) if grid[r][c] == 'o')
queue, seen, answer = [(start, 1)], {start}, -1
while queue and answer < 0:
    coins, presses = queue.pop(0)
    for way in (1, 0), (-1, 0), (0, 1), (0, -1):
        moved = tuple(push(*coin, *way) for coin in coins)
        if moved.count(None) == 0:
            if presses < 10 and moved not in seen:
                seen.add(moved)
                queue.append((moved, presses + 1))
        elif moved.count(None) == 2:
            continue
        else:
            answer = presses
print(answer)`,
};

const lister = {
  problem: '2178',
  source: `n, m = map(int, input().split())
grid = [input() for _ in range(n)]
def neighbours(r, c):
    near = []
    for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
        if 0 <= r + dr < n and 0 <= c + dc < m and grid[r + dr][c + dc] == '1':
            near.append((r + dr, c + dc))
    return near
queue, dist = [(0, 0)], {(0, 0): 1}
while queue:
    here = queue.pop(0)
    for cell in neighbours(*here):
        if cell not in dist:
            dist[cell] = dist[here] + 1
            queue.append(cell)
print(dist.get((n - 1, m - 1), 0))`,
};

const constructed = {
  problem: '2178',
  language: 'cpp',
  source: `#include <iostream>
#include <queue>
using namespace std;
struct Place {
  int row, column, cells;
  Place(int r, int c, int n) : row(r), column(c), cells(n) {};
};
int main() {
  int n, m, down[] = {1, -1, 0, 0}, right[] = {0, 0, 1, -1};
  string grid[100];
  cin >> n >> m;
  for (int i = 0; i < n; i++) cin >> grid[i];
  queue<Place> waiting;
  waiting.push(Place(0, 0, 1));
  while (waiting.front().row < n - 1 || waiting.front().column < m - 1) {
    Place here = waiting.front();
    waiting.pop();
    for (int way = 0; way < 4; way++) {
      int r = here.row + down[way], c = here.column + right[way];
      if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] != '1') continue;
      grid[r][c] = '0';
      waiting.push(Place(r, c, here.cells + 1));
    }
  }
  cout << waiting.front().cells;
}`,
};

const cases = [
  ['a direction that a helper never lists is named at the helper', lister, [', (0, -1):', ':'], '5 2\n11\n01\n11\n10\n11\n', 'lost_state untried 5'],
  ['a false win under a bare else is named in that branch', tally, ['== 2:', '== 3:'], '1 4\n.oo.\n', 'false_goal move 20'],
  ['a search in order that does not stop at its win is named at that win', tally, [' and answer < 0', ''], '1 3\n.oo\n', 'missed_goal wentOn 17'],
  ['a spare semicolon after a constructor does not hide the fields', constructed, ['cells + 1', 'cells + 2'], '2 2\n11\n11\n', 'wrong_output count 22'],
  ['a start with a break used is named, and not the test that it then fails', breaker, ['[(0, 0, 0)]', '[(0, 0, 1)]'], '2 2 1\n01\n10\n', 'wrong_move start 5'],
  ['a branch that is never taken is named, and not its sibling', breaker, ["== '1' and", '== 1 and'], '2 2 1\n01\n10\n', 'lost_state dropped 13'],
  ['of two writes to a table, the wrong one is named', breaker, ['+ 1] = dist[r, c, used] + 1', '+ 1] = dist[r, c, used] + 2'], '1 4 1\n0010\n', 'wrong_output count 15'],
  ['a table that is filled rightly is not blamed for a wrong return', breaker, ['return dist[r, c, used]', 'return dist[r, c, used] - 1'], '1 4 1\n0010\n', 'wrong_output found 10'],
  ['a queue that is read a field at a time is followed', walker, ['grid[r][c] + 1', 'grid[r][c] + 2'], '2 2\n11\n11\n', 'wrong_output count 12'],
  ['a start that is overwritten does not make the table wrong', walker, ['grid[-1][-1]', 'grid[-1][-1] + 1'], '2 2\n11\n11\n', 'wrong_output found 14'],
  ['a return that is indented into the loop is named', walker, ['    return grid', '        return grid'], '2 2\n11\n11\n', 'lost_state abandoned 14'],
  ['a break under two tests is laid at the inner one', coins, ['continue', 'break'], '1 2\noo\n', 'missed_goal brokeOff 12'],
  ['a count that grows only once is named at its push', coins, ['presses + 1', 'first + 1'], '2 4\n#oo#\n....\n', 'wrong_output count 21'],
  ['an item that holds a move yet to be made is not called a false win', pending, ["blue == find('O'):", "blue == find('O') and red != blue:"], '5 3\n###\n#B#\n#R#\n#O#\n###\n', 'unexplained'],
  ['a first step into a wall gets no later line blamed', beam, [" and grid[r + dr][c + dc] != '*':", ':'], '3 3\nC.*\n*..\n..C\n', 'unexplained'],
  ['starts that a scan of the board misses are named at the scan', tomatoes, ['range(m) if', 'range(1, m) if'], '4 2\n1 0 0 1\n0 0 0 0\n', 'lost_state start 3'],
];
for (const [what, program, change, board, outcome] of cases) {
  test(what, async () => assert.equal(await outcomeOf(program, change, board), outcome));
}
