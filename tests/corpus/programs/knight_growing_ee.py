JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest(side, src, dst):
    if src == dst:
        return 0
    hops = [[-1] * side for _ in range(side)]
    hops[src[0]][src[1]] = 0
    order = [src]
    for a, b in order:
        for da, db in JUMPS:
            p = a + da
            q = b + db
            if 0 <= p < side and 0 <= q < side and hops[p][q] < 0:
                hops[p][q] = hops[a][b] + 1
                if (p, q) == dst:
                    return hops[p][q]
                order.append((p, q))
    return -1


for _ in range(int(input())):
    size = int(input())
    knight = tuple(map(int, input().split()))
    target = tuple(map(int, input().split()))
    print(fewest(size, knight, target))
