import sys
from collections import deque

R, C = map(int, sys.stdin.readline().split())
forest = [list(sys.stdin.readline().strip()) for _ in range(R)]
steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]
water = deque()
dochi = deque()
been = [[False] * C for _ in range(R)]
for r in range(R):
    for c in range(C):
        if forest[r][c] == '*':
            water.append((r, c))
        elif forest[r][c] == 'S':
            dochi.append((r, c))
            been[r][c] = True
            forest[r][c] = '.'


def flood():
    for _ in range(len(water)):
        wr, wc = water.popleft()
        for a, b in steps:
            tr, tc = wr + a, wc + b
            if 0 <= tr < R and 0 <= tc < C and forest[tr][tc] == '.':
                forest[tr][tc] = '*'
                water.append((tr, tc))


minute = 0
while dochi:
    minute += 1
    flood()
    for _ in range(len(dochi)):
        r, c = dochi.popleft()
        for dr, dc in steps:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < R and 0 <= nc < C):
                continue
            if forest[nr][nc] == 'D':
                print(minute)
                sys.exit(0)
            if forest[nr][nc] == '.' and not been[nr][nc]:
                been[nr][nc] = True
                dochi.append((nr, nc))
print('KAKTUS')
