const t = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const w = +t[1];
const s = t.slice(2).join('');
const roll = (p, d) => {
  while (s[p] !== 'O' && s[p + d] !== '#') p += d;
  return p;
};
const q = [[s.indexOf('R'), s.indexOf('B'), 0]];
const seen = new Set([`${q[0][0]},${q[0][1]}`]);
let ans = -1;
while (q.length && ans < 0) {
  const [r, b, c] = q.shift();
  for (const d of [-w, w, -1, 1]) {
    let nr = roll(r, d);
    let nb = roll(b, d);
    if (s[nb] === 'O') continue;
    if (s[nr] === 'O') {
      ans = c + 1;
      break;
    }
    if (nr === nb) {
      if (r * d < b * d) nr -= d;
      else nb -= d;
    }
    const key = `${nr},${nb}`;
    if (seen.has(key)) continue;
    seen.add(key);
    q.push([nr, nb, c + 1]);
  }
}
console.log(ans);
