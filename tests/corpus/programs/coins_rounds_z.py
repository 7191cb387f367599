N, M = map(int, input().split())
board = [input() for _ in range(N)]
coins = [(r, c) for r in range(N) for c in range(M) if board[r][c] == 'o']


def out(p):
    return p[0] < 0 or p[0] >= N or p[1] < 0 or p[1] >= M


def press(p, dr, dc):
    nxt = (p[0] + dr, p[1] + dc)
    if not out(nxt) and board[nxt[0]][nxt[1]] == '#':
        return p
    return nxt


def play():
    now = [(coins[0], coins[1])]
    tried = set(now)
    for button in range(1, 11):
        later = []
        for first, second in now:
            for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                a = press(first, dr, dc)
                b = press(second, dr, dc)
                dropped = out(a) + out(b)
                if dropped == 1:
                    return button
                if dropped == 2:
                    continue
                if (a, b) in tried:
                    continue
                tried.add((a, b))
                later.append((a, b))
        now = later
    return -1


print(play())
