"""A learner's solution of 16197, with a chosen fault: coins.py PROBLEM FAULT ORDER.

It sorts the coins, and never marks the start.
"""
import sys

fault, order = sys.argv[2:]
STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
limit = {"limit-one-over": 11, "limit-one-under": 9, "limit-ignored": 10**9}.get(fault, 10)

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
height, width = (m, n) if fault == "rows-columns-swapped" else (n, m)
side = 19 if fault == "array-too-small" else 20
stood_on = [[False] * side for _ in range(side)]


def marks(aimed, coins):
    if fault == "visited-one-piece":
        return {coins[0]}
    if fault == "visited-separately":
        return set(enumerate(coins))
    return {tuple(aimed if fault == "visited-aimed-cells" else coins)}


def search():
    queue = [([(y, x) for y in range(n) for x in range(m) if grid[y][x] == "o"], 0)]
    seen = set()
    while queue:
        coins, count = queue.pop() if fault == "first-found" else queue.pop(0)
        if count >= limit:
            continue
        for dy, dx in map(STEP.get, order):
            aimed = [(y + dy, x + dx) for y, x in coins]
            left = [(y, x) for y, x in aimed if 0 <= y < height and 0 <= x < width]
            if len(left) == 1 or (not left and fault == "both-fall-wins"):
                return count + 1
            if not left and fault == "abort-on-failure":
                return -1
            if not left:
                continue
            blocked = [grid[y][x] == "#" for y, x in aimed]
            if any(blocked) and fault == "still-piece-skips-move":
                continue
            moved = sorted(coins[k] if blocked[k] else aimed[k] for k in range(2))
            for y, x in moved:
                stood_on[y][x] = True
            if not marks(aimed, moved) <= seen:
                seen |= marks(aimed, moved)
                queue.append((moved, count + 1))
    return -1


print(search())
