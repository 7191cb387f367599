from heapq import heappop, heappush

INF = float('inf')
W, H = map(int, input().split())
room = [input().rstrip() for _ in range(H)]
ends = []
for r in range(H):
    for c in range(W):
        if room[r][c] == 'C':
            ends.append((r, c))
(sr, sc), (er, ec) = ends
delta = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def dijkstra():
    mirror = [[[INF] * 4 for _ in range(W)] for _ in range(H)]
    pq = []
    for d in range(4):
        mirror[sr][sc][d] = 0
        heappush(pq, (0, sr, sc, d))
    while pq:
        used, r, c, d = heappop(pq)
        if (r, c) == (er, ec):
            return used
        if mirror[r][c][d] < used:
            continue
        for nd, (dr, dc) in enumerate(delta):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < H and 0 <= nc < W):
                continue
            if room[nr][nc] == '*':
                continue
            need = used if nd == d else used + 1
            if need < mirror[nr][nc][nd]:
                mirror[nr][nc][nd] = need
                heappush(pq, (need, nr, nc, nd))
    return -1


print(dijkstra())
