const readline = require('readline');

class Queue {
  constructor() {
    this.front = null;
    this.rear = null;
    this.size = 0;
  }

  enqueue(value) {
    const node = { value, next: null };
    if (this.size === 0) this.front = node;
    else this.rear.next = node;
    this.rear = node;
    this.size++;
  }

  dequeue() {
    const { value } = this.front;
    this.front = this.front.next;
    this.size--;
    return value;
  }
}

const moves = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function burn(maze, R, C) {
  const fireTime = Array.from({ length: R }, () => Array(C).fill(Infinity));
  const fires = new Queue();
  for (let i = 0; i < R; i++) {
    for (let j = 0; j < C; j++) {
      if (maze[i][j] === 'F') {
        fireTime[i][j] = 0;
        fires.enqueue([i, j]);
      }
    }
  }
  while (fires.size > 0) {
    const [i, j] = fires.dequeue();
    moves.forEach(([di, dj]) => {
      const a = i + di;
      const b = j + dj;
      if (fireTime[a]?.[b] === Infinity && maze[a][b] !== '#') {
        fireTime[a][b] = fireTime[i][j] + 1;
        fires.enqueue([a, b]);
      }
    });
  }
  return fireTime;
}

function run(maze, R, C) {
  const fireTime = burn(maze, R, C);
  const visited = Array.from({ length: R }, () => Array(C).fill(false));
  const sy = maze.findIndex((row) => row.includes('J'));
  const sx = maze[sy].indexOf('J');
  const jihun = new Queue();
  jihun.enqueue([sy, sx, 0]);
  visited[sy][sx] = true;
  while (jihun.size > 0) {
    const [y, x, time] = jihun.dequeue();
    if (y === 0 || x === 0 || y === R - 1 || x === C - 1) {
      return time + 1;
    }
    for (const [dy, dx] of moves) {
      const ny = y + dy;
      const nx = x + dx;
      if (visited[ny][nx] || maze[ny][nx] === '#') continue;
      if (fireTime[ny][nx] <= time + 1) continue;
      visited[ny][nx] = true;
      jihun.enqueue([ny, nx, time + 1]);
    }
  }
  return 'IMPOSSIBLE';
}

const lines = [];
readline
  .createInterface({ input: process.stdin })
  .on('line', (line) => lines.push(line.trim()))
  .on('close', () => {
    const [R, C] = lines[0].split(' ').map(Number);
    console.log(run(lines.slice(1, R + 1), R, C));
  });
