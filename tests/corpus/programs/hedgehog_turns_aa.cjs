const data = require('fs').readFileSync(0, 'utf-8').trim().split(/\s+/)
const R = parseInt(data[0])
const C = parseInt(data[1])
const forest = data.slice(2).map(s => [...s])
const check = forest.map(row => row.map(() => false))
const around = (y, x) => [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]
  .filter(([a, b]) => a >= 0 && a < R && b >= 0 && b < C)

let water = []
let hog = []
forest.forEach((row, i) => {
  row.forEach((ch, j) => {
    if (ch === '*') water.push([i, j])
    if (ch === 'S') {
      hog.push([i, j])
      check[i][j] = true
      forest[i][j] = '.'
    }
  })
})

// 물 먼저 퍼뜨린다
function flood () {
  const wet = []
  for (const [wy, wx] of water) {
    for (const [a, b] of around(wy, wx)) {
      if (forest[a][b] === '.') {
        forest[a][b] = '*'
        wet.push([a, b])
      }
    }
  }
  water = wet
}

function run () {
  let time = 0
  while (hog.length > 0) {
    time++
    flood()
    const next = []
    for (const [y, x] of hog) {
      for (const [ny, nx] of around(y, x)) {
        if (forest[ny][nx] === 'D') return time
        if (forest[ny][nx] !== '.' || check[ny][nx]) continue
        check[ny][nx] = true
        next.push([ny, nx])
      }
    }
    hog = next
  }
  return -1
}

const result = run()
console.log(result === -1 ? 'KAKTUS' : result)
