n, m = map(int, input().split())
board = [input() for _ in range(n)]
pos = {board[i][j]: (i, j) for i in range(n) for j in range(m)}


def roll(p, other, dy, dx):
    y, x = p
    while board[y + dy][x + dx] != '#' and (y + dy, x + dx) != other:
        y += dy
        x += dx
        if board[y][x] == 'O':
            return None
    return (y, x)


def solve():
    now = [(pos['R'], pos['B'])]
    seen = set(now)
    for turn in range(10):
        nxt = []
        for red, blue in now:
            for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if red[0] * dy + red[1] * dx > blue[0] * dy + blue[1] * dx:
                    r = roll(red, blue, dy, dx)
                    b = roll(blue, r, dy, dx)
                else:
                    b = roll(blue, red, dy, dx)
                    r = roll(red, b, dy, dx)
                if b is None:
                    continue
                if r is None:
                    return 1
                if (r, b) not in seen:
                    seen.add((r, b))
                    nxt.append((r, b))
        now = nxt
    return 0


print(solve())
