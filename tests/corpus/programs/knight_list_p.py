D = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
for _ in range(int(input())):
    L = int(input())
    a, b = map(int, input().split())
    c, d = map(int, input().split())
    v = [[0]*L for _ in range(L)]
    v[a][b] = 1
    q = [(a, b)]
    for x, y in q:
        if x == c and y == d:
            break
        for i, j in D:
            X, Y = x+i, y+j
            if -1 < X < L and -1 < Y < L and not v[X][Y]:
                v[X][Y] = v[x][y]+1
                q.append((X, Y))
    print(v[c][d]-1)
