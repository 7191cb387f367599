"""Marbles by recursion, as learners write it. Usage: marbles_recursive.py PROBLEM FAULT ORDER"""
import sys

problem, fault, order = sys.argv[1:]
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
n, m = map(int, input().split())
grid = {(r, c): cell for r in range(n) for c, cell in enumerate(input())}
where = {cell: at for at, cell in grid.items()}
hole = where["O"]
limit = 10**9 if problem == "15653" else 10
visited = set()


def roll(at, letter, other):
    while at != hole:
        ahead = (at[0] + STEPS[letter][0], at[1] + STEPS[letter][1])
        if grid[ahead] == "#" or ahead == other:
            break
        at = ahead
    return at


def tilt(red, blue, letter):
    red = roll(red, letter, blue)
    if fault == "red-moves-first":
        return red, roll(blue, letter, red)
    blue = roll(blue, letter, None if red == hole else red)
    return roll(red, letter, None if blue == hole else blue), blue


def search(red, blue, path):
    """Yields each solution that it meets."""
    for letter in order if len(path) < limit else "":
        if fault != "start-unmarked" and path and (letter in "UD") == (path[-1] in "UD"):
            continue
        after = tilt(red, blue, letter)
        if after[1] == hole or (problem == "15653" and after in visited):
            continue
        visited.add(after)
        if after[0] == hole:
            yield path + letter
        else:
            yield from search(*after, path + letter)


sys.setrecursionlimit(10000)
lengths = map(len, search(where["R"], where["B"], ""))
print(next(lengths, -1) if fault in ("first-found", "start-unmarked") else min(lengths, default=-1))
