from collections import deque


def bfs(sx, sy):
    dist = [[[-1] * 64 for _ in range(w)] for _ in range(h)]
    dist[sy][sx][0] = 0
    queue = deque([(sx, sy, 0)])
    while queue:
        x, y, keys = queue.popleft()
        if maze[y][x] == '1':
            return dist[y][x][keys]
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if nx < 0 or ny < 0 or nx >= w or ny >= h:
                continue
            ch = maze[ny][nx]
            if ch == '#':
                continue
            if ch in 'ABCDEF' and not keys & (1 << (ord(ch) - 65)):
                continue
            held = keys
            if ch in 'abcdef':
                held = keys | (1 << (ord(ch) - 97))
            if dist[ny][nx][held] == -1:
                dist[ny][nx][held] = dist[y][x][keys] + 1
                queue.append((nx, ny, held))
    return -1


h, w = map(int, input().split())
maze = [input().strip() for _ in range(h)]
for row in range(h):
    col = maze[row].find('0')
    if col != -1:
        print(bfs(col, row))
