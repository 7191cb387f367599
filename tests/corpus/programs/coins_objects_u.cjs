const [first, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = first.split(' ').map(Number);
const coins = [];
rows.forEach((row, y) => [...row].forEach((ch, x) => ch === 'o' && coins.push({ y, x })));
const DIRS = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const out = (p) => p.y < 0 || p.y >= N || p.x < 0 || p.x >= M;
const move = (p, dy, dx) => {
  const next = { y: p.y + dy, x: p.x + dx };
  if (!out(next) && rows[next.y][next.x] === '#') return p;
  return next;
};

const bfs = () => {
  const queue = [{ a: coins[0], b: coins[1], count: 0 }];
  const visited = new Set();
  while (queue.length) {
    const { a, b, count } = queue.shift();
    if (count >= 10) break;
    for (const [dy, dx] of DIRS) {
      const na = move(a, dy, dx);
      const nb = move(b, dy, dx);
      if (out(na) && out(nb)) continue;
      if (out(na) || out(nb)) return count + 1;
      const key = `${na.y},${na.x},${nb.y},${nb.x}`;
      if (visited.has(key)) continue;
      visited.add(key);
      queue.push({ a: na, b: nb, count: count + 1 });
    }
  }
  return -1;
};
console.log(bfs());
