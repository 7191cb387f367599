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
        elif graph[i][j] == 'B':
            blue = (i, j)

dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]


def roll(y, x, d):
    moved = 0
    while graph[y][x] != 'O' and graph[y + dy[d]][x + dx[d]] != '#':
        y += dy[d]
        x += dx[d]
        moved += 1
    return y, x, moved


def solve():
    q = deque()
    q.append((red[0], red[1], blue[0], blue[1], 0))
    history = [(red[0], red[1], blue[0], blue[1])]
    while q:
        ry, rx, by, bx, tries = q.popleft()
        if tries >= 10:
            break
        for d in range(4):
            nry, nrx, rmove = roll(ry, rx, d)
            nby, nbx, bmove = roll(by, bx, d)
            if graph[nby][nbx] == 'O':
                continue
            if graph[nry][nrx] == 'O':
                return tries + 1
            if nry == nby and nrx == nbx:
                if rmove > bmove:
                    nry -= dy[d]
                    nrx -= dx[d]
                else:
                    nby -= dy[d]
                    nbx -= dx[d]
            if (nry, nrx, nby, nbx) not in history:
                history.append((nry, nrx, nby, nbx))
                q.append((nry, nrx, nby, nbx, tries + 1))
    return -1


print(solve())
