const readline = require('readline');

const lines = [];
readline
  .createInterface({ input: process.stdin })
  .on('line', (line) => lines.push(line.trim()))
  .on('close', () => console.log(solution(lines)));

function solution(input) {
  const [n, m] = input[0].split(' ').map(Number);
  const board = input.slice(1, n + 1);
  const start = [];
  board.forEach((row, r) => {
    [...row].forEach((ch, c) => {
      if (ch === 'o') start.push([r, c]);
    });
  });

  function shove([r, c], dr, dc) {
    const nr = r + dr;
    const nc = c + dc;
    if (nr < 0 || nr >= n || nc < 0 || nc >= m) return null;
    return board[nr][nc] === '#' ? [r, c] : [nr, nc];
  }

  const visited = { [start.join('/')]: true };
  let current = [start];
  for (let round = 1; round <= 10; round++) {
    const next = [];
    for (const pair of current) {
      for (const [dr, dc] of [[0, 1], [0, -1], [1, 0], [-1, 0]]) {
        const left = pair.map((coin) => shove(coin, dr, dc)).filter((coin) => coin !== null);
        if (left.length === 1) return round;
        if (left.length === 2 && !visited[left.join('/')]) {
          visited[left.join('/')] = true;
          next.push(left);
        }
      }
    }
    current = next;
  }
  return -1;
}
