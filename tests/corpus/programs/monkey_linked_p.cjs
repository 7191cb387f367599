// [백준] 1600 말이 되고픈 원숭이 - Node.js
const input = require('fs').readFileSync(0).toString().trim().split('\n');

// shift()는 느려서 큐를 직접 구현했다
class Node {
  constructor(value) {
    this.value = value;
    this.next = null;
  }
}

class Queue {
  constructor() {
    this.front = null;
    this.rear = null;
    this.size = 0;
  }

  push(value) {
    const node = new Node(value);
    if (this.size === 0) this.front = node;
    else this.rear.next = node;
    this.rear = node;
    this.size++;
  }

  pop() {
    const { value } = this.front;
    this.front = this.front.next;
    this.size--;
    return value;
  }
}

const K = Number(input[0]);
const [W, H] = input[1].split(' ').map(Number);
const map = input.slice(2).map((v) => v.trim().split(' ').map(Number));
const monkey = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const horse = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
const visited = Array.from({ length: H }, () => Array.from({ length: W }, () => Array(K + 2).fill(false)));

const canGo = (x, y) => x >= 0 && y >= 0 && x < H && y < W && map[x][y] === 0;

function bfs() {
  const queue = new Queue();
  queue.push([0, 0, 0, 0]);
  visited[0][0][0] = true;

  while (queue.size) {
    const [x, y, jump, cnt] = queue.pop();
    if (x === H - 1 && y === W - 1) return cnt;

    // 1. 원숭이처럼 이동
    for (const [dx, dy] of monkey) {
      const [nx, ny] = [x + dx, y + dy];
      if (canGo(nx, ny) && !visited[nx][ny][jump]) {
        visited[nx][ny][jump] = true;
        queue.push([nx, ny, jump, cnt + 1]);
      }
    }

    // 2. 말처럼 이동
    if (jump < K) {
      for (const [dx, dy] of horse) {
        const [hx, hy] = [x + dx, y + dy];
        if (canGo(hx, hy) && !visited[hx][hy][jump + 1]) {
          visited[hx][hy][jump + 1] = true;
          queue.push([hx, hy, jump + 1, cnt + 1]);
        }
      }
    }
  }
  return -1;
}

console.log(bfs());
