# [BOJ] 3055 탈출 - 물 먼저 퍼뜨리고 고슴도치 이동
from collections import deque

R, C = map(int, input().split())
forest = [list(input()) for _ in range(R)]
dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]
INF = 10 ** 9
flood = [[INF] * C for _ in range(R)]
dist = [[-1] * C for _ in range(R)]
water = deque()
dochi = deque()
for i in range(R):
    for j in range(C):
        if forest[i][j] == '*':
            water.append((i, j))
            flood[i][j] = 0
        elif forest[i][j] == 'S':
            dochi.append((i, j))
            dist[i][j] = 0

# 1. 물이 차는 시간
while water:
    a, b = water.popleft()
    for k in range(4):
        na, nb = a + dr[k], b + dc[k]
        if 0 <= na < R and 0 <= nb < C and flood[na][nb] == INF and forest[na][nb] not in 'XD':
            flood[na][nb] = flood[a][b] + 1
            water.append((na, nb))

# 2. 고슴도치
answer = "KAKTUS"
while dochi:
    r, c = dochi.popleft()
    if forest[r][c] == 'D':
        answer = dist[r][c]
        break
    for d in range(4):
        nr, nc = r + dr[d], c + dc[d]
        if nr < 0 or nr >= R or nc < 0 or nc >= C:
            continue
        if forest[nr][nc] == 'X' or dist[nr][nc] != -1:
            continue
        if flood[nr][nc] <= dist[r][c] + 1:  # 물이 찰 예정인 칸
            continue
        dist[nr][nc] = dist[r][c] + 1
        dochi.append((nr, nc))
print(answer)
