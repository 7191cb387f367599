const fs = require('fs');
const input = fs.readFileSync(0, 'utf8').trim().split('\n');
const [R, C] = input.shift().split(' ').map(Number);
const around = [[0, 1], [0, -1], [1, 0], [-1, 0]];
const burnAt = input.map(() => Array(C).fill(Infinity));
const walked = input.map(() => Array(C).fill(false));
const fires = [];
let wave = [];

for (let i = 0; i < R; i++) {
  for (let j = 0; j < C; j++) {
    if (input[i][j] === 'F') {
      burnAt[i][j] = 0;
      fires.push([i, j]);
    } else if (input[i][j] === 'J') {
      walked[i][j] = true;
      wave.push([i, j]);
    }
  }
}

for (let p = 0; p < fires.length; p++) {
  const [fr, fc] = fires[p];
  for (const step of around) {
    const a = fr + step[0];
    const b = fc + step[1];
    if (a < 0 || b < 0 || a >= R || b >= C) continue;
    if (input[a][b] === '#' || burnAt[a][b] !== Infinity) continue;
    burnAt[a][b] = burnAt[fr][fc] + 1;
    fires.push([a, b]);
  }
}

function runAway() {
  let time = 0;
  while (wave.length) {
    const nextWave = [];
    time++;
    for (const [r, c] of wave) {
      for (const [dr, dc] of around) {
        const nr = r + dr;
        const nc = c + dc;
        if (nr < 0 || nc < 0 || nr >= R || nc >= C) {
          return time;
        }
        if (input[nr][nc] === '#' || walked[nr][nc]) continue;
        if (burnAt[nr][nc] <= time) continue;
        walked[nr][nc] = true;
        nextWave.push([nr, nc]);
      }
    }
    wave = nextWave;
  }
  return 'IMPOSSIBLE';
}

console.log(runAway());
