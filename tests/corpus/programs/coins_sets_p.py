n, m = map(int, input().split())
g = [input() for _ in range(n)]
s = [(i, j) for i in range(n) for j in range(m) if g[i][j] == 'o']


def f(y, x, a, b):
    if not (0 <= y+a < n and 0 <= x+b < m):
        return None
    return (y, x) if g[y+a][x+b] == '#' else (y+a, x+b)


cur = {(s[0], s[1])}
for t in range(1, 11):
    nxt = set()
    for p, q in cur:
        for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
            u, v = f(*p, a, b), f(*q, a, b)
            if u and v:
                nxt.add((u, v))
            elif u or v:
                print(t)
                raise SystemExit
    cur = nxt
print(-1)
