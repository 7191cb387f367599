const fs = require('fs');
const lines = fs.readFileSync(0).toString().trim().split('\n');
const T = parseInt(lines[0]);
const moveX = [1, 2, 2, 1, -1, -2, -2, -1];
const moveY = [2, 1, -1, -2, -2, -1, 1, 2];
let lineNo = 1;
let output = '';
let chess = [];

for (let t = 0; t < T; t++) {
  const size = parseInt(lines[lineNo]);
  const from = lines[lineNo + 1].split(' ');
  const to = lines[lineNo + 2].split(' ');
  lineNo = lineNo + 3;
  const startX = parseInt(from[0]);
  const startY = parseInt(from[1]);
  const endX = parseInt(to[0]);
  const endY = parseInt(to[1]);

  chess = [];
  for (let i = 0; i < size; i++) {
    chess.push(new Array(size).fill(0));
  }

  const list = [[startX, startY, 0]];
  chess[startX][startY] = 1;
  let idx = 0;
  let best = 0;
  while (idx < list.length) {
    const x = list[idx][0];
    const y = list[idx][1];
    const jump = list[idx][2];
    idx++;
    if (x === endX && y === endY) {
      best = jump;
      break;
    }
    for (let k = 0; k < 8; k++) {
      const nextX = x + moveX[k];
      const nextY = y + moveY[k];
      if (nextX >= 0 && nextX < size) {
        if (nextY >= 0 && nextY < size) {
          if (chess[nextX][nextY] === 0) {
            chess[nextX][nextY] = 1;
            list.push([nextX, nextY, jump + 1]);
          }
        }
      }
    }
  }
  output = output + best + '\n';
}
console.log(output.trim());
