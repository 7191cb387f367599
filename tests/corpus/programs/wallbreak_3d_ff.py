from collections import deque

n, m = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]
# visited[x][y][0]은 벽을 안 부순 경로, [1]은 부순 경로
visited = [[[0] * 2 for _ in range(m)] for _ in range(n)]

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def bfs(sx, sy, sw):
    queue = deque()
    queue.append((sx, sy, sw))
    visited[sx][sy][sw] = 1
    while queue:
        x, y, w = queue.popleft()
        if x == n - 1 and y == m - 1:
            return visited[x][y][w]
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or nx >= n or ny < 0 or ny >= m:
                continue
            if graph[nx][ny] == 1 and w == 0 and visited[nx][ny][1] == 0:
                visited[nx][ny][1] = visited[x][y][0] + 1
                queue.append((nx, ny, 1))
            elif graph[nx][ny] == 0 and visited[nx][ny][w] == 0:
                visited[nx][ny][w] = visited[x][y][w] + 1
                queue.append((nx, ny, w))
    return -1


print(bfs(0, 0, 0))
