n, m = map(int, input().split())
g = [input() for _ in range(n)]
s = {tuple((i, j) for i in range(n) for j in range(m) if g[i][j] == 'o')}


def f(p, u, v):
    y, x = p[0] + u, p[1] + v
    if not (0 <= y < n and 0 <= x < m):
        return None
    return p if g[y][x] == '#' else (y, x)


for t in range(1, 11):
    z = set()
    for a, b in s:
        for u, v in (0, 1), (1, 0), (0, -1), (-1, 0):
            c, d = f(a, u, v), f(b, u, v)
            if c and d:
                z.add((c, d))
            elif c or d:
                print(t)
                raise SystemExit
    s = z
print(-1)
