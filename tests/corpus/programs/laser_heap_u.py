import heapq

W, H = map(int, input().split())
arr = [list(input()) for _ in range(H)]
cs = [(i, j) for i in range(H) for j in range(W) if arr[i][j] == 'C']
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
INF = int(1e9)


def dijkstra(sx, sy, ex, ey):
    mirror = [[[INF] * 4 for _ in range(W)] for _ in range(H)]
    pq = []
    for d in range(4):
        mirror[sx][sy][d] = 0
        heapq.heappush(pq, (0, sx, sy, d))
    while pq:
        cnt, x, y, d = heapq.heappop(pq)
        if x == ex and y == ey:
            return cnt
        if mirror[x][y][d] < cnt:
            continue
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < H and 0 <= ny < W and arr[nx][ny] != '*':
                cost = cnt if i == d else cnt + 1
                if cost < mirror[nx][ny][i]:
                    mirror[nx][ny][i] = cost
                    heapq.heappush(pq, (cost, nx, ny, i))
    return -1


print(dijkstra(*cs[0], *cs[1]))
