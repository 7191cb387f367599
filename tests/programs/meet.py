"""A learner's solution of abc339d, with a chosen fault: meet.py PROBLEM FAULT ORDER.

It puts a wall round the board, and works a layer at a time.
"""
import sys

fault, order = sys.argv[2:]
n = int(input())
grid = "#" * (n + 2) + "".join("#" + input() + "#" for _ in range(n)) + "#" * (n + 2)
steps = [{"U": -n - 2, "D": n + 2, "L": -1, "R": 1}[letter] for letter in order]
seen = set()


def is_new(a, b):
    if fault == "visited-one-piece":
        marks = {a}
    else:
        marks = {a, -b} if fault == "visited-separately" else {(a, b)}
    fresh = not marks <= seen
    seen.update(marks)
    return fresh


def successors(a, b):
    for step in steps:
        na = a if grid[a + step] == "#" else a + step
        nb = b if grid[b + step] == "#" else b + step
        if fault == "still-piece-skips-move" and na != nb and (na == a or nb == b):
            continue
        if na == nb or (is_new(a + step, b + step) if fault == "visited-aimed-cells" else is_new(na, nb)):
            yield na, nb


def dive(a, b, count):
    if a == b:
        return count
    for na, nb in successors(a, b):
        found = dive(na, nb, count + 1)
        if found != -1:
            return found
    return -1


def search(layer):
    count = 0
    while layer and not (fault == "limit-applied" and count == 10):
        count += 1
        layer = [state for a, b in layer for state in successors(a, b)]
        if any(a == b for a, b in layer):
            return count
    return -1


start = (grid.index("P"), grid.rindex("P"))
is_new(*start)
print(dive(*start, 0) if fault == "first-found" else search([start]))
