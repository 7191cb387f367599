# BOJ 2206
import sys
from collections import deque


def read_input():
    n, m = map(int, sys.stdin.readline().split())
    graph = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]
    return n, m, graph


def new_sheet():
    return [[0] * m for _ in range(n)]


def in_range(r, c):
    return 0 <= r < n and 0 <= c < m


def is_exit(r, c):
    return r == n - 1 and c == m - 1


def visit(r, c, broke, d):
    if visited[broke][r][c] == 0:
        visited[broke][r][c] = d
        queue.append((r, c, broke))


def bfs():
    visit(0, 0, 0, 1)
    while queue:
        r, c, broke = queue.popleft()
        d = visited[broke][r][c]
        if is_exit(r, c):
            return d
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if not in_range(nr, nc):
                continue
            if graph[nr][nc] == 0:
                visit(nr, nc, broke, d + 1)
            elif broke == 0:
                visit(nr, nc, 1, d + 1)
    return -1


n, m, graph = read_input()
visited = [new_sheet(), new_sheet()]
queue = deque()
print(bfs())
