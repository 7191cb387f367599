import sys
from collections import deque
input = sys.stdin.readline


def around(y, x):
    for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if 0 <= ny < N and 0 <= nx < M:
            yield ny, nx


def bfs():
    # dist[1]: hammer still in hand
    dist = [[[0] * M for _ in range(N)] for _ in range(2)]
    dist[1][0][0] = 1
    q = deque()
    q.append([True, 0, 0])
    while q:
        hammer, y, x = q.popleft()
        now = dist[hammer][y][x]
        if (y, x) == (N - 1, M - 1):
            return now
        for ny, nx in around(y, x):
            if MAP[ny][nx] == '0':
                if not dist[hammer][ny][nx]:
                    dist[hammer][ny][nx] = now + 1
                    q.append([hammer, ny, nx])
            elif hammer and not dist[0][ny][nx]:
                dist[0][ny][nx] = now + 1
                q.append([False, ny, nx])
    return -1


N, M = map(int, input().split())
MAP = [input().rstrip() for _ in range(N)]
print(bfs())
