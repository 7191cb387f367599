const fs = require('fs');
const lines = fs.readFileSync(0, 'utf8').trim().split('\n');
const [N] = lines[0].split(' ').map(Number);
const board = lines.slice(1, N + 1).map((s) => s.trim().split(''));
const directions = [[-1, 0], [0, 1], [1, 0], [0, -1]];

function find(mark) {
  const row = board.findIndex((cells) => cells.includes(mark));
  return { row, col: board[row].indexOf(mark) };
}

function push(ball, dr, dc) {
  let row = ball.row;
  let col = ball.col;
  let far = 0;
  while (board[row][col] !== 'O' && board[row + dr][col + dc] !== '#') {
    row += dr;
    col += dc;
    far++;
  }
  return { row, col, far };
}

function keyOf(a, b) {
  return `${a.row},${a.col},${b.row},${b.col}`;
}

function solution() {
  const queue = [{ red: find('R'), blue: find('B'), count: 0 }];
  const seen = new Set([keyOf(queue[0].red, queue[0].blue)]);
  while (queue.length > 0) {
    const now = queue.shift();
    for (const [dr, dc] of directions) {
      const red = push(now.red, dr, dc);
      const blue = push(now.blue, dr, dc);
      if (board[blue.row][blue.col] === 'O') continue;
      if (board[red.row][red.col] === 'O') return now.count + 1;
      if (red.row === blue.row && red.col === blue.col) {
        const late = red.far > blue.far ? red : blue;
        late.row -= dr;
        late.col -= dc;
      }
      const key = keyOf(red, blue);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ red, blue, count: now.count + 1 });
    }
  }
  return -1;
}

console.log(solution());
