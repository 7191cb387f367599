// shift()는 시간 초과가 나서 큐를 직접 구현했다
class Node {
  constructor(item) {
    this.item = item;
    this.next = null;
  }
}

class Queue {
  constructor() {
    this.head = null;
    this.tail = null;
    this.size = 0;
  }

  enqueue(item) {
    const node = new Node(item);
    if (this.size === 0) this.head = node;
    else this.tail.next = node;
    this.tail = node;
    this.size++;
  }

  dequeue() {
    const item = this.head.item;
    this.head = this.head.next;
    this.size--;
    return item;
  }

  isEmpty() {
    return this.size === 0;
  }
}

const lines = require('fs').readFileSync(0).toString().trim().split('\n');
const K = +lines[0];
const [W, H] = lines[1].split(' ').map(Number);
const map = lines.slice(2).map((el) => el.trim().split(' ').map(Number));
const monkey = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const horse = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
const visited = Array.from({ length: H }, () => Array.from({ length: W }, () => Array(K + 1).fill(false)));

function canGo(x, y) {
  return x >= 0 && y >= 0 && x < H && y < W && map[x][y] === 0;
}

function bfs() {
  const q = new Queue();
  q.enqueue([0, 0, K, 0]);
  visited[0][0][K] = true;
  while (!q.isEmpty()) {
    const [x, y, left, move] = q.dequeue();
    if (x === H - 1 && y === W - 1) return move;
    // 원숭이처럼
    for (const [dx, dy] of monkey) {
      const [nx, ny] = [x + dx, y + dy];
      if (canGo(nx, ny) && !visited[nx][ny][left]) {
        visited[nx][ny][left] = true;
        q.enqueue([nx, ny, left, move + 1]);
      }
    }
    // 말처럼
    if (left > 0) {
      for (let i = 0; i < 8; i++) {
        const hx = x + horse[i][0];
        const hy = y + horse[i][1];
        if (canGo(hx, hy) && !visited[hx][hy][left - 1]) {
          visited[hx][hy][left - 1] = true;
          q.enqueue([hx, hy, left - 1, move + 1]);
        }
      }
    }
  }
  return -1;
}

console.log(bfs());
