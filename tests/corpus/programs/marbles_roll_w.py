import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
graph = []
for i in range(n):
    graph.append(list(input().rstrip()))
    for j in range(m):
        if graph[i][j] == 'R':
            red = (i, j)
        if graph[i][j] == 'B':
            blue = (i, j)

dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]


def roll(y, x, d):
    rolled = 0
    while graph[y + dy[d]][x + dx[d]] != '#':
        y += dy[d]
        x += dx[d]
        rolled += 1
        if graph[y][x] == 'O':
            break
    return y, x, rolled


def solve():
    todo = deque()
    todo.append((red[0], red[1], blue[0], blue[1], 0))
    history = {red + blue}
    while todo:
        ry, rx, by, bx, tilts = todo.popleft()
        if tilts >= 10:
            break
        for d in range(4):
            nry, nrx, rlen = roll(ry, rx, d)
            nby, nbx, blen = roll(by, bx, d)
            if graph[nby][nbx] == 'O':
                continue
            if graph[nry][nrx] == 'O':
                return tilts + 1
            if nry == nby and nrx == nbx:
                if rlen > blen:
                    nry -= dy[d]
                    nrx -= dx[d]
                else:
                    nby -= dy[d]
                    nbx -= dx[d]
            if (nry, nrx, nby, nbx) not in history:
                history.add((nry, nrx, nby, nbx))
                todo.append((nry, nrx, nby, nbx, tilts + 1))
    return -1


print(solve())
