const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let at = 0;
const next = () => tokens[at++];

const dx = [1, 2, 2, 1, -1, -2, -2, -1];
const dy = [2, 1, -1, -2, -2, -1, 1, 2];

const bfs = (size, sx, sy, ex, ey) => {
  const dist = Array.from({ length: size }, () => new Array(size).fill(-1));
  const queue = [[sx, sy]];
  let head = 0;
  dist[sx][sy] = 0;
  while (head < queue.length) {
    const [x, y] = queue[head++];
    if (x === ex && y === ey) {
      return dist[x][y];
    }
    for (let i = 0; i < 8; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= size || ny >= size) {
        continue;
      }
      if (dist[nx][ny] === -1) {
        dist[nx][ny] = dist[x][y] + 1;
        queue.push([nx, ny]);
      }
    }
  }
  return -1;
};

const results = [];
const cases = next();
for (let t = 0; t < cases; t++) {
  const size = next();
  const from = [next(), next()];
  const to = [next(), next()];
  results.push(bfs(size, from[0], from[1], to[0], to[1]));
}
console.log(results.join('\n'));
