"use strict";
const readline = require("readline");

const DIRECTIONS = [
  { dy: 0, dx: 1 },
  { dy: 1, dx: 0 },
  { dy: 0, dx: -1 },
  { dy: -1, dx: 0 },
];

function locate(board, letter) {
  const y = board.findIndex((row) => row.includes(letter));
  return { y, x: board[y].indexOf(letter) };
}

function slide(board, from, { dy, dx }) {
  const ball = { ...from };
  let rolled = 0;
  while (board[ball.y + dy][ball.x + dx] !== "#" && board[ball.y][ball.x] !== "O") {
    ball.y += dy;
    ball.x += dx;
    rolled += 1;
  }
  return { ball, rolled, fell: board[ball.y][ball.x] === "O" };
}

const keyOf = (red, blue) => [red.y, red.x, blue.y, blue.x].join();

function solution(board) {
  const queue = [{ red: locate(board, "R"), blue: locate(board, "B"), tilts: 0 }];
  const seen = new Set([keyOf(queue[0].red, queue[0].blue)]);
  while (queue.length > 0) {
    const { red, blue, tilts } = queue.shift();
    for (const direction of DIRECTIONS) {
      const r = slide(board, red, direction);
      const b = slide(board, blue, direction);
      if (b.fell) continue;
      if (r.fell) return tilts + 1;
      if (r.ball.y === b.ball.y && r.ball.x === b.ball.x) {
        const behind = r.rolled > b.rolled ? r.ball : b.ball;
        behind.y -= direction.dy;
        behind.x -= direction.dx;
      }
      const key = keyOf(r.ball, b.ball);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({
        red: r.ball,
        blue: b.ball,
        tilts: tilts + 1,
      });
    }
  }
  return -1;
}

const lines = [];
readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.trim()))
  .on("close", () => console.log(solution(lines.slice(1))));
