const [size, ...grid] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const n = Number(size);

class Queue {
  constructor() {
    this.first = null;
    this.last = null;
    this.length = 0;
  }
  enqueue(value) {
    const node = { value, next: null };
    if (this.length === 0) this.first = node;
    else this.last.next = node;
    this.last = node;
    this.length++;
  }
  dequeue() {
    const node = this.first;
    this.first = node.next;
    this.length--;
    return node.value;
  }
}

const dirs = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const walk = (p, [di, dj]) => {
  const i = p.i + di;
  const j = p.j + dj;
  if (i < 0 || j < 0 || i >= n || j >= n) return p;
  return grid[i][j] === '#' ? p : { i, j };
};
const code = (a, b) => ((a.i * n + a.j) * n + b.i) * n + b.j;

function solve() {
  const players = [];
  grid.forEach((row, i) => [...row].forEach((ch, j) => ch === 'P' && players.push({ i, j })));
  const seen = new Uint8Array(n ** 4);
  const queue = new Queue();
  queue.enqueue({ a: players[0], b: players[1], steps: 0 });
  seen[code(players[0], players[1])] = 1;
  while (queue.length > 0) {
    const cur = queue.dequeue();
    for (const dir of dirs) {
      const a = walk(cur.a, dir);
      const b = walk(cur.b, dir);
      if (a.i === b.i && a.j === b.j) return cur.steps + 1;
      if (seen[code(a, b)]) continue;
      seen[code(a, b)] = 1;
      queue.enqueue({ a, b, steps: cur.steps + 1 });
    }
  }
  return -1;
}
console.log(solve());
