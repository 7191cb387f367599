// 백준 16197 두 동전 (백트래킹)
const input = require('fs').readFileSync(0).toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const board = input.slice(1).map((v) => v.trim().split(''));
const dx = [0, 0, 1, -1];
const dy = [1, -1, 0, 0];
const coins = [];
board.forEach((row, i) => row.forEach((v, j) => v === 'o' && coins.push([i, j])));
let answer = Infinity;

const isOut = (x, y) => x < 0 || y < 0 || x >= N || y >= M;

function dfs(x1, y1, x2, y2, cnt) {
  if (cnt >= 10 || cnt >= answer) return;
  for (let i = 0; i < 4; i++) {
    let nx1 = x1 + dx[i];
    let ny1 = y1 + dy[i];
    let nx2 = x2 + dx[i];
    let ny2 = y2 + dy[i];
    const out1 = isOut(nx1, ny1);
    const out2 = isOut(nx2, ny2);
    if (out1 && out2) continue; // 둘 다 떨어짐
    if (out1 || out2) {
      answer = Math.min(answer, cnt + 1);
      return;
    }
    if (board[nx1][ny1] === '#') [nx1, ny1] = [x1, y1];
    if (board[nx2][ny2] === '#') [nx2, ny2] = [x2, y2];
    dfs(nx1, ny1, nx2, ny2, cnt + 1);
  }
}

dfs(coins[0][0], coins[0][1], coins[1][0], coins[1][1], 0);
console.log(answer === Infinity ? -1 : answer);
