const lines = require('fs').readFileSync(0, 'utf8').split('\n');
const [H, W] = lines[0].split(' ').map(Number);
const map = lines.slice(1, H + 1).map((s) => s.trim().split(''));
const DR = [-1, 0, 1, 0];
const DC = [0, 1, 0, -1];
const NAME = 'URDL';
const came = map.map((row) => row.map(() => -1));
const sr = map.findIndex((row) => row.includes('A'));
const sc = map[sr].indexOf('A');

const rows = [sr];
const cols = [sc];
came[sr][sc] = 4;
let end = null;
for (let head = 0; head < rows.length; head++) {
  const r = rows[head];
  const c = cols[head];
  if (map[r][c] === 'B') {
    end = [r, c];
    break;
  }
  for (let d = 0; d < 4; d++) {
    const nr = r + DR[d];
    const nc = c + DC[d];
    if (nr < 0 || nr >= H || nc < 0 || nc >= W) continue;
    if (map[nr][nc] === '#') continue;
    if (came[nr][nc] !== -1) continue;
    came[nr][nc] = d;
    rows.push(nr);
    cols.push(nc);
  }
}

if (end === null) {
  console.log('NO');
} else {
  const path = [];
  let [r, c] = end;
  while (r !== sr || c !== sc) {
    const d = came[r][c];
    path.push(NAME[d]);
    r -= DR[d];
    c -= DC[d];
  }
  path.reverse();
  console.log(`YES\n${path.length}\n${path.join('')}`);
}
