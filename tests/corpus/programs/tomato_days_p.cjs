const fs = require('fs');
const [[M, N], ...box] = fs.readFileSync(0, 'utf-8').trim().split('\n').map((l) => l.trim().split(' ').map(Number));
const dr = [1, -1, 0, 0];
const dc = [0, 0, 1, -1];

let today = []; // 오늘 익은 토마토
let unripe = 0;
for (let i = 0; i < N; i++) {
  for (let j = 0; j < M; j++) {
    if (box[i][j] === 1) today.push([i, j]);
    if (box[i][j] === 0) unripe++;
  }
}

let day = 0;
while (today.length && unripe > 0) {
  const tomorrow = [];
  today.forEach(([r, c]) => {
    for (let k = 0; k < 4; k++) {
      const nr = r + dr[k];
      const nc = c + dc[k];
      if (nr < 0 || nc < 0 || nr >= N || nc >= M) continue;
      if (box[nr][nc] !== 0) continue;
      box[nr][nc] = 1;
      unripe--;
      tomorrow.push([nr, nc]);
    }
  });
  today = tomorrow;
  day++;
}
console.log(unripe > 0 ? -1 : day);
