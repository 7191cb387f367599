class Queue {
  constructor() {
    this.first = null;
    this.last = null;
    this.size = 0;
  }
  enqueue(value) {
    const node = { value, next: null };
    if (this.size === 0) this.first = node;
    else this.last.next = node;
    this.last = node;
    this.size += 1;
  }
  dequeue() {
    const { value, next } = this.first;
    this.first = next;
    this.size -= 1;
    return value;
  }
}

const DIRS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

function solution(rows, cols, map) {
  const visited = [0, 1].map(() => map.map(() => new Uint8Array(cols)));
  const queue = new Queue();
  queue.enqueue({ row: 0, col: 0, used: 0, length: 1 });
  visited[0][0][0] = 1;
  while (queue.size > 0) {
    const cur = queue.dequeue();
    if (cur.row === rows - 1 && cur.col === cols - 1) return cur.length;
    for (const [dr, dc] of DIRS) {
      const row = cur.row + dr;
      const col = cur.col + dc;
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      const used = map[row][col] === '1' ? cur.used + 1 : cur.used;
      if (used > 1) continue;
      if (visited[used][row][col]) continue;
      visited[used][row][col] = 1;
      queue.enqueue({ row, col, used, length: cur.length + 1 });
    }
  }
  return -1;
}

const [n, m, ...lines] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
console.log(solution(Number(n), Number(m), lines));
