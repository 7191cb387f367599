const [M, N, ...box] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let today = [];
let raw = 0;
let day = 0;
for (let i = 0; i < M * N; i++) {
  if (box[i] === 1) today.push(i);
  if (box[i] === 0) raw++;
}
while (today.length && raw > 0) {
  const next = [];
  const ripen = (p) => {
    if (box[p] !== 0) return;
    box[p] = 1;
    raw--;
    next.push(p);
  };
  for (const p of today) {
    if (p % M > 0) ripen(p - 1);
    if (p % M < M - 1) ripen(p + 1);
    if (p >= M) ripen(p - M);
    if (p < M * (N - 1)) ripen(p + M);
  }
  today = next;
  day++;
}
console.log(raw ? -1 : day);
