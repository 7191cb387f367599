n, m = map(int, input().split())
board = [input() for _ in range(n)]
coins = [(i, j) for i in range(n) for j in range(m) if board[i][j] == "o"]
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
best = 11
memo = {}


def out(x, y):
    return x < 0 or y < 0 or x >= n or y >= m


def press(x1, y1, x2, y2, cnt):
    global best
    if cnt >= best:
        return
    if out(x1, y1) and out(x2, y2):
        return
    if out(x1, y1) or out(x2, y2):
        best = cnt
        return
    if memo.get((x1, y1, x2, y2), 99) <= cnt:
        return
    memo[(x1, y1, x2, y2)] = cnt
    for k in range(4):
        nx1, ny1 = x1 + dx[k], y1 + dy[k]
        nx2, ny2 = x2 + dx[k], y2 + dy[k]
        if not out(nx1, ny1) and board[nx1][ny1] == "#":
            nx1, ny1 = x1, y1
        if not out(nx2, ny2) and board[nx2][ny2] == "#":
            nx2, ny2 = x2, y2
        press(nx1, ny1, nx2, ny2, cnt + 1)


press(*coins[0], *coins[1], 0)
print(best if best <= 10 else -1)
