const input = require("fs").readFileSync(0, "utf8").trim().split("\n");
const N = Number(input[0].split(" ")[0]);
const M = Number(input[0].split(" ")[1]);
const map = [];
let redR = 0;
let redC = 0;
let blueR = 0;
let blueC = 0;
for (let i = 0; i < N; i++) {
  map.push(input[i + 1].trim().split(""));
  for (let j = 0; j < M; j++) {
    if (map[i][j] === "R") {
      redR = i;
      redC = j;
    } else if (map[i][j] === "B") {
      blueR = i;
      blueC = j;
    }
  }
}

const dr = [-1, 1, 0, 0];
const dc = [0, 0, -1, 1];
const visited = {};
const queue = [];
queue.push({ rr: redR, rc: redC, br: blueR, bc: blueC, count: 0 });
visited[redR + "," + redC + "," + blueR + "," + blueC] = true;
let success = false;

while (queue.length > 0 && success === false) {
  const now = queue.shift();
  if (now.count >= 10) {
    break;
  }
  for (let d = 0; d < 4; d++) {
    let rr = now.rr;
    let rc = now.rc;
    let br = now.br;
    let bc = now.bc;
    let redGone = false;
    let blueGone = false;
    let moved = true;
    // one cell at a time, until both have stopped
    while (moved) {
      moved = false;
      if (!redGone && map[rr + dr[d]][rc + dc[d]] !== "#") {
        if (blueGone || rr + dr[d] !== br || rc + dc[d] !== bc) {
          rr += dr[d];
          rc += dc[d];
          moved = true;
          if (map[rr][rc] === "O") redGone = true;
        }
      }
      if (!blueGone && map[br + dr[d]][bc + dc[d]] !== "#") {
        if (redGone || br + dr[d] !== rr || bc + dc[d] !== rc) {
          br += dr[d];
          bc += dc[d];
          moved = true;
          if (map[br][bc] === "O") blueGone = true;
        }
      }
    }
    if (blueGone === true) {
      continue;
    } else if (redGone === true) {
      success = true;
      break;
    }
    const key = rr + "," + rc + "," + br + "," + bc;
    if (visited[key] === undefined) {
      visited[key] = true;
      queue.push({ rr: rr, rc: rc, br: br, bc: bc, count: now.count + 1 });
    }
  }
}

if (success) {
  console.log(1);
} else {
  console.log(0);
}
