class Node {
  constructor(value) {
    this.value = value;
    this.next = null;
  }
}

class Queue {
  constructor() {
    this.first = null;
    this.last = null;
    this.size = 0;
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.size === 0) this.first = node;
    else this.last.next = node;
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

const input = require('fs').readFileSync(0).toString().trim().split('\n');
const [M, N] = input.shift().split(' ').map(Number);
const box = input.map((line) => line.trim().split(' ').map(Number));
const dx = [1, 0, -1, 0];
const dy = [0, 1, 0, -1];

const ripe = new Queue();
let green = 0;
for (let y = 0; y < N; y++) {
  for (let x = 0; x < M; x++) {
    if (box[y][x] === 1) ripe.enqueue({ x, y, day: 0 });
    if (box[y][x] === 0) green++;
  }
}

let days = 0;
while (ripe.size > 0) {
  const { x, y, day } = ripe.dequeue();
  days = day;
  for (let k = 0; k < 4; k++) {
    const nx = x + dx[k];
    const ny = y + dy[k];
    if (nx < 0 || ny < 0 || nx >= M || ny >= N) continue;
    if (box[ny][nx] !== 0) continue;
    box[ny][nx] = 1;
    green--;
    ripe.enqueue({ x: nx, y: ny, day: day + 1 });
  }
}
console.log(green > 0 ? -1 : days);
