const [first, ...rows] = require('fs').readFileSync(0).toString().trim().split('\n');
const [N, M, K] = first.split(' ').map(Number);
const DR = [0, 1, 0, -1];
const DC = [1, 0, -1, 0];

// the most breaks left with which a cell was reached
const best = new Int8Array(N * M).fill(-1);
const qr = [0];
const qc = [0];
const qk = [K];
const qd = [1];
best[0] = K;
let answer = -1;

for (let head = 0; head < qr.length; head++) {
  const r = qr[head];
  const c = qc[head];
  const k = qk[head];
  if (r === N - 1 && c === M - 1) {
    answer = qd[head];
    break;
  }
  for (let i = 0; i < 4; i++) {
    const nr = r + DR[i];
    const nc = c + DC[i];
    if (nr < 0 || nr >= N || nc < 0 || nc >= M) continue;
    const left = rows[nr][nc] === '1' ? k - 1 : k;
    if (left <= best[nr * M + nc]) continue;
    best[nr * M + nc] = left;
    qr.push(nr);
    qc.push(nc);
    qk.push(left);
    qd.push(qd[head] + 1);
  }
}

console.log(answer);
