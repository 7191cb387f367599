import sys
from collections import deque

m, n = map(int, sys.stdin.readline().split())
box = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
ripe = deque()
for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            ripe.append([i, j])

di = (1, -1, 0, 0)
dj = (0, 0, 1, -1)


def spread():
    while ripe:
        ci, cj = ripe.popleft()
        for t in range(4):
            ni = ci + di[t]
            nj = cj + dj[t]
            if 0 <= ni < n and 0 <= nj < m:
                if box[ni][nj] == 0:
                    box[ni][nj] = box[ci][cj] + 1
                    ripe.append([ni, nj])


spread()
days = 0
left = False
for line in box:
    if 0 in line:
        left = True
    days = max(days, max(line))
if left:
    print(-1)
else:
    print(days - 1)
