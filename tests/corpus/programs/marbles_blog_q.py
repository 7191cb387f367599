# 백준 13460 구슬 탈출 2
from collections import deque
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
graph = []
for i in range(n):
    graph.append(list(input().rstrip()))
    for j in range(m):
        if graph[i][j] == 'R':  # 빨간 구슬
            rx, ry = i, j
        if graph[i][j] == 'B':  # 파란 구슬
            bx, by = i, j
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(rx, ry, bx, by):
    q = deque()
    q.append((rx, ry, bx, by))
    visited = [(rx, ry, bx, by)]
    count = 0
    while q:
        for _ in range(len(q)):
            rx, ry, bx, by = q.popleft()
            if count > 10:  # 10번 초과면 실패
                print(-1)
                return
            if graph[rx][ry] == 'O':
                print(count)
                return
            for i in range(4):
                nrx, nry = rx, ry
                while graph[nrx][nry] != 'O' and graph[nrx + dx[i]][nry + dy[i]] != '#':
                    nrx += dx[i]
                    nry += dy[i]
                nbx, nby = bx, by
                while graph[nbx][nby] != 'O' and graph[nbx + dx[i]][nby + dy[i]] != '#':
                    nbx += dx[i]
                    nby += dy[i]
                if graph[nbx][nby] == 'O':  # 파란 구슬이 빠지면 무시
                    continue
                if nrx == nbx and nry == nby:  # 더 많이 움직인 구슬을 뒤로
                    if abs(nrx - rx) + abs(nry - ry) > abs(nbx - bx) + abs(nby - by):
                        nrx -= dx[i]
                        nry -= dy[i]
                    else:
                        nbx -= dx[i]
                        nby -= dy[i]
                if (nrx, nry, nbx, nby) not in visited:
                    q.append((nrx, nry, nbx, nby))
                    visited.append((nrx, nry, nbx, nby))
        count += 1
    print(-1)


bfs(rx, ry, bx, by)
