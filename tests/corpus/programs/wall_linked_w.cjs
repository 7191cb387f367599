const fs = require('fs');

class Queue {
  constructor() {
    this.first = null;
    this.last = null;
    this.size = 0;
  }

  enqueue(value) {
    const node = { value, next: null };
    if (this.size === 0) {
      this.first = node;
    } else {
      this.last.next = node;
    }
    this.last = node;
    this.size++;
  }

  dequeue() {
    const node = this.first;
    this.first = node.next;
    this.size--;
    return node.value;
  }
}

const [header, ...map] = fs.readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = header.split(' ').map(Number);
const dy = [-1, 0, 1, 0];
const dx = [0, 1, 0, -1];
const visited = [0, 1].map(() => Array.from({ length: n }, () => new Uint8Array(m)));

function shortest() {
  const q = new Queue();
  q.enqueue([0, 0, 0, 1]);
  visited[0][0][0] = 1;
  while (q.size) {
    const [y, x, used, len] = q.dequeue();
    if (y === n - 1 && x === m - 1) return len;
    for (let d = 0; d < 4; d++) {
      const ny = y + dy[d];
      const nx = x + dx[d];
      if (ny < 0 || ny >= n || nx < 0 || nx >= m) continue;
      if (map[ny][nx] === '0' && !visited[used][ny][nx]) {
        visited[used][ny][nx] = 1;
        q.enqueue([ny, nx, used, len + 1]);
      } else if (map[ny][nx] === '1' && used === 0 && !visited[1][ny][nx]) {
        visited[1][ny][nx] = 1;
        q.enqueue([ny, nx, 1, len + 1]);
      }
    }
  }
  return -1;
}

console.log(shortest());
