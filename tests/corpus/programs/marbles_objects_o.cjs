// 13459 구슬 탈출
const [first, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const N = Number(first.split(' ')[0]);
const board = rest.slice(0, N).map((line) => [...line.trim()]);
const DIRS = [
  { dy: -1, dx: 0 },
  { dy: 1, dx: 0 },
  { dy: 0, dx: -1 },
  { dy: 0, dx: 1 },
];

const locate = (ch) => {
  const y = board.findIndex((row) => row.includes(ch));
  return { y, x: board[y].indexOf(ch) };
};

const slide = ({ y, x }, { dy, dx }) => {
  let moved = 0;
  while (board[y + dy][x + dx] !== '#' && board[y][x] !== 'O') {
    y += dy;
    x += dx;
    moved++;
  }
  return { y, x, moved };
};

const inHole = (ball) => board[ball.y][ball.x] === 'O';
const toKey = (a, b) => `${a.y},${a.x},${b.y},${b.x}`;

function solution() {
  const queue = [{ red: locate('R'), blue: locate('B'), turn: 1 }];
  const visited = new Set();
  while (queue.length > 0) {
    const { red, blue, turn } = queue.shift();
    if (turn > 10) return 0;
    for (const dir of DIRS) {
      const nr = slide(red, dir);
      const nb = slide(blue, dir);
      if (inHole(nb)) continue;
      if (inHole(nr)) return 1;
      if (nr.y === nb.y && nr.x === nb.x) {
        // 늦게 도착한 구슬을 뒤로
        const late = nr.moved > nb.moved ? nr : nb;
        late.y -= dir.dy;
        late.x -= dir.dx;
      }
      const key = toKey(nr, nb);
      if (visited.has(key)) continue;
      visited.add(key);
      queue.push({ red: { y: nr.y, x: nr.x }, blue: { y: nb.y, x: nb.x }, turn: turn + 1 });
    }
  }
  return 0;
}

console.log(solution());
