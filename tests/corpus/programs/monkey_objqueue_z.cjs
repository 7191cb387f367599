const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let at = 0;
const K = data[at++];
const W = data[at++];
const H = data[at++];
const field = Array.from({ length: H }, () => Array.from({ length: W }, () => data[at++]));

class MyQueue {
  items = {};
  front = 0;
  rear = 0;
  add(item) { this.items[this.rear++] = item; }
  poll() {
    const item = this.items[this.front];
    delete this.items[this.front++];
    return item;
  }
  isEmpty() { return this.front === this.rear; }
}

const walk = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const horse = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
const check = field.map((row) => row.map(() => new Array(K + 1).fill(false)));
const canGo = (r, c) => r >= 0 && c >= 0 && r < H && c < W && field[r][c] === 0;

const q = new MyQueue();
q.add([0, 0, K, 0]);
check[0][0][K] = true;
let result = -1;
while (!q.isEmpty()) {
  const [r, c, left, moves] = q.poll();
  if (r === H - 1 && c === W - 1) {
    result = moves;
    break;
  }
  for (const [a, b] of walk) {
    if (!canGo(r + a, c + b) || check[r + a][c + b][left]) continue;
    check[r + a][c + b][left] = true;
    q.add([r + a, c + b, left, moves + 1]);
  }
  if (left > 0) {
    for (const [a, b] of horse) {
      if (!canGo(r + a, c + b) || check[r + a][c + b][left - 1]) continue;
      check[r + a][c + b][left - 1] = true;
      q.add([r + a, c + b, left - 1, moves + 1]);
    }
  }
}
console.log(result);
