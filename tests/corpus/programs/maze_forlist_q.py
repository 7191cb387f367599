n, m = map(int, input().split())
a = [input() for _ in range(n)]
d = [0] * (n * m)
d[0] = 1
q = [0]
for v in q:
    i, j = divmod(v, m)
    for y, x in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
        if n > y >= 0 and m > x >= 0:
            u = y * m + x
            if a[y][x] == '1' and not d[u]:
                d[u] = d[v] + 1
                q.append(u)
print(d[-1])
