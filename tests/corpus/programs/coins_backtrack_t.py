n, m = map(int, input().split())
arr = [list(input()) for _ in range(n)]
coin = []
for i in range(n):
    for j in range(m):
        if arr[i][j] == 'o':
            coin += [i, j]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
ans = 11
memo = {}


def out(x, y):
    return x < 0 or x >= n or y < 0 or y >= m


def go(cnt, x1, y1, x2, y2):
    global ans
    if cnt >= ans:
        return
    if out(x1, y1) and out(x2, y2):
        return
    if out(x1, y1) or out(x2, y2):
        ans = cnt
        return
    if memo.get((x1, y1, x2, y2), 99) <= cnt:
        return
    memo[(x1, y1, x2, y2)] = cnt
    for k in range(4):
        a, b = x1 + dx[k], y1 + dy[k]
        c, d = x2 + dx[k], y2 + dy[k]
        if not out(a, b) and arr[a][b] == '#':
            a, b = x1, y1
        if not out(c, d) and arr[c][d] == '#':
            c, d = x2, y2
        go(cnt + 1, a, b, c, d)


go(0, coin[0], coin[1], coin[2], coin[3])
print(ans if ans <= 10 else -1)
