h, w = map(int, input().split())
g = [input() for _ in range(h)]
s = tuple((y, x) for y in range(h) for x in range(w) if g[y][x] == 'o')


def go(p, a, b):
    y, x = p[0] + a, p[1] + b
    if not (0 <= y < h and 0 <= x < w):
        return None
    return p if g[y][x] == '#' else (y, x)


def f():
    cur = {s}
    for t in range(1, 11):
        nxt = set()
        for p, q in cur:
            for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
                u, v = go(p, a, b), go(q, a, b)
                if u and v:
                    nxt.add((u, v))
                elif u or v:
                    return t
        cur = nxt
    return -1


print(f())
