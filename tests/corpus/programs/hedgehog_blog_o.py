# [백준] 3055번 탈출 - 파이썬
from collections import deque

R, C = map(int, input().split())
forest = [list(input()) for _ in range(R)]
dist = [[-1] * C for _ in range(R)]
direction = [(1, 0), (-1, 0), (0, 1), (0, -1)]
water = deque()
dochi = deque()

for r in range(R):
    for c in range(C):
        if forest[r][c] == '*':
            water.append((r, c))
        elif forest[r][c] == 'S':
            dochi.append((r, c))
            dist[r][c] = 0
            forest[r][c] = '.'


def flood():
    # 물을 1분만큼 퍼뜨린다
    for _ in range(len(water)):
        wr, wc = water.popleft()
        for a, b in direction:
            if 0 <= wr + a < R and 0 <= wc + b < C and forest[wr + a][wc + b] == '.':
                forest[wr + a][wc + b] = '*'
                water.append((wr + a, wc + b))


def escape():
    while dochi:
        flood()  # 물이 찰 예정인 칸으로는 못 가므로 물 먼저!
        for _ in range(len(dochi)):
            r, c = dochi.popleft()
            for dr, dc in direction:
                nr, nc = r + dr, c + dc
                if nr < 0 or nr >= R or nc < 0 or nc >= C:
                    continue
                if forest[nr][nc] == 'D':  # 비버 굴 도착
                    return dist[r][c] + 1
                if forest[nr][nc] == '.' and dist[nr][nc] == -1:
                    dist[nr][nc] = dist[r][c] + 1
                    dochi.append((nr, nc))
    return "KAKTUS"


print(escape())
