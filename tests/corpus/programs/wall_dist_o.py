from collections import deque
from sys import stdin

N, M = map(int, stdin.readline().split())
MAP = [list(map(int, stdin.readline().strip())) for _ in range(N)]
# check[0]: 아직 안 부숨, check[1]: 이미 부숨
check = [[[0] * M for _ in range(N)] for _ in range(2)]
dy, dx = (0, 0, 1, -1), (1, -1, 0, 0)


def in_range(y, x):
    return -1 < y < N and -1 < x < M


Q = deque([[0, 0, 0]])
check[0][0][0] = 1
while Q:
    crash, y, x = Q.popleft()
    if (y, x) == (N - 1, M - 1):
        print(check[crash][y][x])
        break
    for k in range(4):
        yy, xx = y + dy[k], x + dx[k]
        if in_range(yy, xx):
            # 1. 그냥 갈 수 있는 길
            if MAP[yy][xx] == 0 and check[crash][yy][xx] == 0:
                check[crash][yy][xx] = check[crash][y][x] + 1
                Q.append([crash, yy, xx])
            # 2. 벽인데 기회가 남은 경우
            elif MAP[yy][xx] == 1 and crash == 0 and check[1][yy][xx] == 0:
                check[1][yy][xx] = check[0][y][x] + 1
                Q.append([1, yy, xx])
else:
    print(-1)
