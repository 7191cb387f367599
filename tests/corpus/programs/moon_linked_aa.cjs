class Queue {
  constructor() {
    this.head = null;
    this.tail = null;
    this.size = 0;
  }

  enqueue(value) {
    const node = { value, next: null };
    if (this.size === 0) this.head = node;
    else this.tail.next = node;
    this.tail = node;
    this.size += 1;
  }

  dequeue() {
    const { value } = this.head;
    this.head = this.head.next;
    this.size -= 1;
    return value;
  }
}

const fs = require('fs');
const [first, ...map] = fs.readFileSync(0).toString().trim().split('\n');
const [n, m] = first.split(' ').map((v) => +v);
const dx = [1, -1, 0, 0];
const dy = [0, 0, 1, -1];

function isKey(ch) {
  return ch >= 'a' && ch <= 'f';
}

function isDoor(ch) {
  return ch >= 'A' && ch <= 'F';
}

function solution() {
  const visited = Array.from({ length: n }, () =>
    Array.from({ length: m }, () => Array(64).fill(false)));
  const sx = map.findIndex((row) => row.includes('0'));
  const sy = map[sx].indexOf('0');
  const queue = new Queue();
  queue.enqueue([sx, sy, 0, 0]);
  visited[sx][sy][0] = true;

  while (queue.size > 0) {
    const [x, y, keys, step] = queue.dequeue();
    if (map[x][y] === '1') return step;

    for (let d = 0; d < 4; d++) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
      const cell = map[nx][ny];
      if (cell === '#') continue;
      if (isDoor(cell) && (keys & (1 << (cell.charCodeAt(0) - 65))) === 0) continue;
      let nextKeys = keys;
      if (isKey(cell)) nextKeys |= 1 << (cell.charCodeAt(0) - 97);
      if (visited[nx][ny][nextKeys]) continue;
      visited[nx][ny][nextKeys] = true;
      queue.enqueue([nx, ny, nextKeys, step + 1]);
    }
  }
  return -1;
}

console.log(solution());
