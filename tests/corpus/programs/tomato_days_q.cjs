const lines = [];
require('readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => lines.push(line.trim().split(' ').map(Number)))
  .on('close', () => {
    const [M, N] = lines[0];
    const box = lines.slice(1, N + 1);
    const dy = [-1, 0, 1, 0];
    const dx = [0, 1, 0, -1];
    let today = [];
    let unripe = 0; // 안 익은 토마토
    for (let i = 0; i < N; i++) {
      for (let j = 0; j < M; j++) {
        if (box[i][j] === 1) today.push([i, j]);
        if (box[i][j] === 0) unripe++;
      }
    }
    let day = 0;
    while (today.length && unripe > 0) {
      const tomorrow = [];
      for (const [y, x] of today) {
        for (let d = 0; d < 4; d++) {
          const ny = y + dy[d];
          const nx = x + dx[d];
          if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
          if (box[ny][nx] !== 0) continue;
          box[ny][nx] = 1;
          unripe--;
          tomorrow.push([ny, nx]);
        }
      }
      today = tomorrow;
      day++;
    }
    console.log(unripe === 0 ? day : -1);
  });
