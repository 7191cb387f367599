import sys

OBSTACLE = "#"
PLAYER = "P"
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def build_moves(grid, n):
    """moves[d][cell] is where a player on that cell ends up."""
    moves = []
    for di, dj in STEPS:
        table = []
        for cell in range(n * n):
            i, j = divmod(cell, n)
            ni, nj = i + di, j + dj
            free = 0 <= ni < n and 0 <= nj < n and grid[ni][nj] != OBSTACLE
            table.append(ni * n + nj if free else cell)
        moves.append(table)
    return moves


def expand(layer, moves, seen, size):
    following = []
    for p, q in layer:
        for table in moves:
            a, b = table[p], table[q]
            key = a * size + b
            if not seen[key]:
                seen[key] = 1
                following.append((a, b))
    return following


def have_met(layer):
    return any(p == q for p, q in layer)


def main():
    n, *grid = sys.stdin.read().split()
    n = int(n)
    size = n * n
    first, second = (cell for cell, ch in enumerate("".join(grid)) if ch == PLAYER)
    moves = build_moves(grid, n)
    seen = bytearray(size * size)
    seen[first * size + second] = 1
    layer = [(first, second)]
    turns = 0
    while layer:
        if have_met(layer):
            return turns
        layer = expand(layer, moves, seen, size)
        turns += 1
    return -1


print(main())
