import heapq
import sys

INF = int(1e9)
move = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # 동 남 서 북


def can_go(r, c):
    if r < 0 or c < 0 or r >= H or c >= W:
        return False
    return field[r][c] != '*'


def dijkstra(sr, sc, er, ec):
    mirror = [[[INF] * 4 for _ in range(W)] for _ in range(H)]
    heap = []
    for d in range(4):
        mirror[sr][sc][d] = 0
        heapq.heappush(heap, (0, sr, sc, d))
    while heap:
        used, r, c, d = heapq.heappop(heap)
        if (r, c) == (er, ec):
            return used
        if mirror[r][c][d] < used:
            continue
        for nd in range(4):
            nr = r + move[nd][0]
            nc = c + move[nd][1]
            if not can_go(nr, nc):
                continue
            cost = used
            if nd != d:
                cost += 1
            if cost < mirror[nr][nc][nd]:
                mirror[nr][nc][nd] = cost
                heapq.heappush(heap, (cost, nr, nc, nd))
    return -1


W, H = map(int, sys.stdin.readline().split())
field = [sys.stdin.readline().rstrip() for _ in range(H)]
laser = []
for i in range(H):
    for j in range(W):
        if field[i][j] == 'C':
            laser.append((i, j))
print(dijkstra(*laser[0], *laser[1]))
