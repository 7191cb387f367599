const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const N = Number(lines[0]);
const S = lines.slice(1).map((s) => s.trim());

const players = [];
S.forEach((row, i) => {
  [...row].forEach((ch, j) => {
    if (ch === 'P') players.push(i, j);
  });
});

const DIRS = [[0, 1], [0, -1], [1, 0], [-1, 0]];
const free = (i, j) => i >= 0 && i < N && j >= 0 && j < N && S[i][j] !== '#';
const id = (a, b, c, d) => ((a * N + b) * N + c) * N + d;

function bfs() {
  const seen = new Uint8Array(N ** 4);
  const queue = [[...players, 0]];
  seen[id(...players)] = 1;
  let head = 0;
  while (head < queue.length) {
    const [i1, j1, i2, j2, turn] = queue[head];
    queue[head++] = null;
    for (const [di, dj] of DIRS) {
      let a = i1, b = j1, c = i2, d = j2;
      if (free(a + di, b + dj)) { a += di; b += dj; }
      if (free(c + di, d + dj)) { c += di; d += dj; }
      if (a === c && b === d) return turn + 1;
      const key = id(a, b, c, d);
      if (seen[key]) continue;
      seen[key] = 1;
      queue.push([a, b, c, d, turn + 1]);
    }
  }
  return -1;
}

console.log(bfs());
