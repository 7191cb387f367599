import heapq
import sys

INF = int(1e9)
m, n = map(int, sys.stdin.readline().split())
room = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]
broken = [[INF] * m for _ in range(n)]
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]


def dijkstra():
    heap = []
    heapq.heappush(heap, (0, 0, 0))
    broken[0][0] = 0
    while heap:
        cnt, r, c = heapq.heappop(heap)
        if r == n - 1 and c == m - 1:
            return cnt
        if broken[r][c] < cnt:
            continue
        for k in range(4):
            nr = r + dr[k]
            nc = c + dc[k]
            if 0 <= nr < n and 0 <= nc < m:
                total = cnt + room[nr][nc]
                if total < broken[nr][nc]:
                    broken[nr][nc] = total
                    heapq.heappush(heap, (total, nr, nc))
    return -1


print(dijkstra())
