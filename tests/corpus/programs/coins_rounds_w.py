N, M = map(int, input().split())
table = [input().strip() for _ in range(N)]
coins = [(i, j) for i in range(N) for j in range(M) if table[i][j] == 'o']


def outside(i, j):
    return i < 0 or i >= N or j < 0 or j >= M


def play():
    current = [(coins[0], coins[1])]
    used = set(current)
    for press in range(1, 11):
        following = []
        for first, second in current:
            for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                a = (first[0] + di, first[1] + dj)
                b = (second[0] + di, second[1] + dj)
                dropped = outside(*a) + outside(*b)
                if dropped == 1:
                    return press
                if dropped == 2:
                    continue
                if table[a[0]][a[1]] == '#':
                    a = first
                if table[b[0]][b[1]] == '#':
                    b = second
                if (a, b) not in used:
                    used.add((a, b))
                    following.append((a, b))
        current = following
    return -1


print(play())
