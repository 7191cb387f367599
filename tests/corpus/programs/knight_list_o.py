def go(size, s, e):
    seen = [[0] * size for _ in range(size)]
    seen[s[0]][s[1]] = 1
    q = [s + [0]]
    for x, y, k in q:
        if [x, y] == e:
            return k
        for a in -2, -1, 1, 2:
            for b in -2, -1, 1, 2:
                if abs(a) == abs(b):
                    continue
                X, Y = x + a, y + b
                if size > X >= 0 and size > Y >= 0 and not seen[X][Y]:
                    seen[X][Y] = 1
                    q.append([X, Y, k + 1])
    return 0


for _ in range(int(input())):
    size = int(input())
    s = [*map(int, input().split())]
    e = [*map(int, input().split())]
    print(go(size, s, e))
