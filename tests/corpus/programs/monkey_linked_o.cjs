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

  enqueue(value) {
    const node = new Node(value);
    if (this.size === 0) this.front = node;
    else this.rear.next = node;
    this.rear = node;
    this.size += 1;
  }

  dequeue() {
    const { value } = this.front;
    this.front = this.front.next;
    this.size -= 1;
    return value;
  }
}

const WALK = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const HORSE = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

function search(K, W, H, field) {
  const visited = field.map((row) => row.map(() => new Array(K + 1).fill(false)));
  const queue = new Queue();
  const canEnter = (r, c) => r >= 0 && r < H && c >= 0 && c < W && field[r][c] === 0;

  queue.enqueue([0, 0, K, 0]);
  visited[0][0][K] = true;
  while (queue.size) {
    const [r, c, left, actions] = queue.dequeue();
    if (r === H - 1 && c === W - 1) return actions;

    WALK.forEach(([dr, dc]) => {
      if (!canEnter(r + dr, c + dc) || visited[r + dr][c + dc][left]) return;
      visited[r + dr][c + dc][left] = true;
      queue.enqueue([r + dr, c + dc, left, actions + 1]);
    });

    if (left > 0) {
      for (const [hr, hc] of HORSE) {
        const nr = r + hr;
        const nc = c + hc;
        if (canEnter(nr, nc) && !visited[nr][nc][left - 1]) {
          visited[nr][nc][left - 1] = true;
          queue.enqueue([nr, nc, left - 1, actions + 1]);
        }
      }
    }
  }
  return -1;
}

const lines = [];
require('readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => lines.push(line.trim().split(' ').map(Number)))
  .on('close', () => {
    const [[K], [W, H]] = lines;
    console.log(search(K, W, H, lines.slice(2, 2 + H)));
  });
