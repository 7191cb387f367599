import sys
from collections import deque
input = sys.stdin.readline

monkey = [(0, 1), (1, 0), (0, -1), (-1, 0)]
horse = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def can_go(x, y):
    return 0 <= x < W and 0 <= y < H and arr[y][x] == 0


def bfs():
    # visited[남은 말 이동 횟수][y][x]
    visited = [[[0] * W for _ in range(H)] for _ in range(K + 1)]
    visited[K][0][0] = 1
    queue = deque([(0, 0, K)])
    while queue:
        x, y, k = queue.popleft()
        if x == W - 1 and y == H - 1:
            return visited[k][y][x] - 1
        for dx, dy in monkey:
            nx, ny = x + dx, y + dy
            if can_go(nx, ny) and not visited[k][ny][nx]:
                visited[k][ny][nx] = visited[k][y][x] + 1
                queue.append((nx, ny, k))
        if k > 0:  # 말처럼 이동
            for dx, dy in horse:
                nx, ny = x + dx, y + dy
                if can_go(nx, ny) and not visited[k - 1][ny][nx]:
                    visited[k - 1][ny][nx] = visited[k][y][x] + 1
                    queue.append((nx, ny, k - 1))
    return -1


K = int(input())
W, H = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(H)]
print(bfs())
