const fs = require('fs');
const [size, ...rest] = fs.readFileSync(0, 'utf8').trim().split('\n');
const [H, W] = size.split(' ').map(Number);
const map = rest.map((row) => row.trim().split(''));

function locate(mark) {
  for (let y = 0; y < H; y++) {
    for (let x = 0; x < W; x++) {
      if (map[y][x] === mark) return { y, x };
    }
  }
}

function go(ball, vy, vx) {
  let { y, x } = ball;
  let len = 0;
  while (map[y + vy][x + vx] !== '#') {
    y += vy;
    x += vx;
    len++;
    if (map[y][x] === 'O') return { y, x, len, fell: true };
  }
  return { y, x, len, fell: false };
}

function solution() {
  const waiting = [{ red: locate('R'), blue: locate('B'), count: 0 }];
  const visited = new Set();
  while (waiting.length) {
    const cur = waiting.shift();
    const key = `${cur.red.y},${cur.red.x},${cur.blue.y},${cur.blue.x}`;
    if (visited.has(key)) continue;
    visited.add(key);
    for (const [vy, vx] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const red = go(cur.red, vy, vx);
      const blue = go(cur.blue, vy, vx);
      if (blue.fell) continue;
      if (red.fell) return cur.count + 1;
      if (red.y === blue.y && red.x === blue.x) {
        const behind = red.len > blue.len ? red : blue;
        behind.y -= vy;
        behind.x -= vx;
      }
      waiting.push({ red, blue, count: cur.count + 1 });
    }
  }
  return -1;
}

console.log(solution());
