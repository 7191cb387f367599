const input = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const R = +input[0];
const C = +input[1];
const map = input.slice(2).map((s) => s.split(''));
const dr = [0, 0, 1, -1];
const dc = [1, -1, 0, 0];
const water = map.map((row) => row.map(() => Infinity));
const time = map.map((row) => row.map(() => -1));
const wq = [];
const q = [];
for (let r = 0; r < R; r++) {
  for (let c = 0; c < C; c++) {
    if (map[r][c] === '*') {
      water[r][c] = 0;
      wq.push([r, c]);
    } else if (map[r][c] === 'S') {
      time[r][c] = 0;
      q.push([r, c]);
    }
  }
}
function open(r, c) {
  return r >= 0 && r < R && c >= 0 && c < C && map[r][c] !== 'X';
}
for (const [r, c] of wq) {
  for (let k = 0; k < 4; k++) {
    const a = r + dr[k];
    const b = c + dc[k];
    if (open(a, b) && map[a][b] !== 'D' && water[a][b] === Infinity) {
      water[a][b] = water[r][c] + 1;
      wq.push([a, b]);
    }
  }
}
let answer = 'KAKTUS';
let head = 0;
while (head < q.length) {
  const [r, c] = q[head++];
  if (map[r][c] === 'D') {
    answer = time[r][c];
    break;
  }
  for (let i = 0; i < 4; i++) {
    const nr = r + dr[i];
    const nc = c + dc[i];
    if (!open(nr, nc) || time[nr][nc] !== -1) continue;
    if (water[nr][nc] <= time[r][c] + 1) continue;
    time[nr][nc] = time[r][c] + 1;
    q.push([nr, nc]);
  }
}
console.log(String(answer));
