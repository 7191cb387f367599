// 두 동전 - 백트래킹 풀이
const input = require('fs').readFileSync(0).toString().trim().split('\n');
const [n, m] = input[0].split(' ').map((v) => +v);
const map = input.slice(1).map((v) => v.trim().split(''));
const dx = [0, 0, 1, -1];
const dy = [1, -1, 0, 0];
const coin = [];
let min = Infinity;

for (let i = 0; i < n; i++) {
  for (let j = 0; j < m; j++) {
    if (map[i][j] === 'o') coin.push([i, j]);
  }
}

function isOut(x, y) {
  return x < 0 || y < 0 || x >= n || y >= m;
}

function dfs(x1, y1, x2, y2, cnt) {
  if (cnt >= 10 || cnt >= min) return; // 가지치기
  for (let d = 0; d < 4; d++) {
    let nx1 = x1 + dx[d];
    let ny1 = y1 + dy[d];
    let nx2 = x2 + dx[d];
    let ny2 = y2 + dy[d];
    const out1 = isOut(nx1, ny1);
    const out2 = isOut(nx2, ny2);
    if (out1 && out2) continue; // 둘 다 떨어짐
    if (out1 || out2) {
      min = Math.min(min, cnt + 1); // 하나만 떨어짐
      return;
    }
    if (map[nx1][ny1] === '#') [nx1, ny1] = [x1, y1];
    if (map[nx2][ny2] === '#') [nx2, ny2] = [x2, y2];
    dfs(nx1, ny1, nx2, ny2, cnt + 1);
  }
}

dfs(coin[0][0], coin[0][1], coin[1][0], coin[1][1], 0);
console.log(min === Infinity ? -1 : min);
