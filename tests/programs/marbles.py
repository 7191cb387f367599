"""A learner's solution of the marbles problems, with a chosen fault: marbles.py PROBLEM FAULT ORDER.

It moves the leading marble first, and marks a state when it leaves the queue.
"""
import sys

problem, fault, order = sys.argv[1:]
STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
LIMITS = {"limit-one-over": 11, "limit-one-under": 9, "limit-ignored": 10**9, "limit-applied": 10}
limit = LIMITS.get(fault, 10**9 if problem == "15653" else 10)

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
where = {grid[y][x]: (y, x) for y in range(n) for x in range(m)}
if fault == "array-too-small":
    copy = [[""] * 9 for _ in range(9)]
    copy[n - 1][m - 1] = grid[n - 1][m - 1]


def roll(marble, other, dy, dx):
    """None stands for a marble that has fallen."""
    if marble is None:
        return None
    y, x = marble
    while grid[y + dy][x + dx] != "#" and ((y + dy, x + dx) != other or fault == "marbles-overlap"):
        y, x = y + dy, x + dx
        if grid[y][x] == "O" and fault != "hole-passed-over":
            break
    return None if grid[y][x] == "O" else (y, x)


def tilt(red, blue, dy, dx):
    red_leads = blue is None or (red[0] - blue[0]) * dy + (red[1] - blue[1]) * dx > 0
    if fault == "wrong-marble-backs-off":
        red, blue = roll(red, None, dy, dx), roll(blue, None, dy, dx)
        if red and red == blue:
            behind = (red[0] - dy, red[1] - dx)
            return (behind, blue) if red_leads else (red, behind)
    elif red_leads or fault == "red-moves-first":
        red = roll(red, blue, dy, dx)
        blue = roll(blue, red, dy, dx)
    else:
        blue = roll(blue, red, dy, dx)
        red = roll(red, blue, dy, dx)
    return red, blue


def search():
    queue, seen = [(where["R"], where["B"], "")], set()
    while queue:
        red, blue, path = queue.pop() if fault == "first-found" else queue.pop(0)
        marks = {"visited-one-piece": {red}, "visited-separately": {("R", red), ("B", blue)}}
        mark = marks.get(fault, {(red, blue)})
        if len(path) >= limit or mark <= seen:
            continue
        seen |= mark
        for letter in order:
            new_red, new_blue = tilt(red, blue, *STEP[letter])
            if fault == "still-piece-skips-move" and (new_red == red or new_blue == blue):
                continue
            if new_red is None and (new_blue or fault in ("both-fall-wins", "blue-fall-ignored")):
                return path + letter
            if new_blue is None and fault == "abort-on-failure":
                return None
            if new_blue or fault == "blue-fall-ignored":
                queue.append((new_red, new_blue, path + letter))
    return None


answer = search()
if problem == "13459":
    print(1 if answer else 0)
else:
    print(len(answer) if answer else -1)
    if answer and problem == "15644":
        print(answer)
