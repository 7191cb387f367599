const [first, ...S] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const N = +first, NN = N * N;
const ps = [];
S.forEach((s, i) => [...s].forEach((ch, j) => ch === "P" && ps.push(i * N + j)));
const go = (p, [di, dj]) => {
  const i = Math.floor(p / N) + di, j = (p % N) + dj;
  if (i < 0 || i >= N || j < 0 || j >= N) return p;
  return S[i][j] === "#" ? p : i * N + j;
};
const dirs = [[0, 1], [0, -1], [1, 0], [-1, 0]];
const dist = new Int32Array(NN * NN).fill(-1);
const que = [ps[0] * NN + ps[1]];
dist[que[0]] = 0;
let ans = -1;
for (let h = 0; h < que.length; h++) {
  const v = que[h];
  const a = Math.floor(v / NN), b = v % NN;
  if (a === b) {
    ans = dist[v];
    break;
  }
  for (const d of dirs) {
    const w = go(a, d) * NN + go(b, d);
    if (dist[w] >= 0) continue;
    dist[w] = dist[v] + 1;
    que.push(w);
  }
}
console.log(ans);
