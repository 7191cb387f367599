import heapq
import sys

read = sys.stdin.readline
INF = int(1e9)
M, N = map(int, read().split())
rooms = [[int(ch) for ch in read().strip()] for _ in range(N)]
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def dijkstra():
    best = [[INF] * M for _ in range(N)]
    best[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        broken, r, c = heapq.heappop(heap)
        if (r, c) == (N - 1, M - 1):
            return broken
        if broken > best[r][c]:
            continue
        for dr, dc in moves:
            nr = r + dr
            nc = c + dc
            if 0 <= nr < N and 0 <= nc < M:
                total = broken + rooms[nr][nc]
                if total < best[nr][nc]:
                    best[nr][nc] = total
                    heapq.heappush(heap, (total, nr, nc))
    return -1


print(dijkstra())
