# 백준 13460 구슬 탈출 2 (골드 1)
from collections import deque
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
graph = []
for i in range(n):
    graph.append(list(input().rstrip()))
    for j in range(m):
        if graph[i][j] == 'R':  # 빨간 구슬 위치
            rx, ry = i, j
        if graph[i][j] == 'B':  # 파란 구슬 위치
            bx, by = i, j

# 상 하 좌 우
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
            if count > 10:  # 10번 넘게 움직이면 실패
                print(-1)
                return
            if graph[rx][ry] == 'O':
                print(count)
                return
            for i in range(4):
                nrx, nry = rx, ry
                while True:  # 벽이나 구멍을 만날 때까지
                    nrx += dx[i]
                    nry += dy[i]
                    if graph[nrx][nry] == '#':
                        nrx -= dx[i]
                        nry -= dy[i]
                        break
                    if graph[nrx][nry] == 'O':
                        break
                nbx, nby = bx, by
                while True:
                    nbx += dx[i]
                    nby += dy[i]
                    if graph[nbx][nby] == '#':
                        nbx -= dx[i]
                        nby -= dy[i]
                        break
                    if graph[nbx][nby] == 'O':
                        break
                if graph[nbx][nby] == 'O':  # 파란 구슬이 빠지면 무시
                    continue
                if nrx == nbx and nry == nby:  # 더 많이 움직인 구슬을 한 칸 뒤로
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
