"""BOJ 15644: the shortest tilt sequence, rebuilt from parent links."""
import sys
from collections import deque, namedtuple

State = namedtuple("State", "red blue")
TILTS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
MAX_TILTS = 10


class Toy:
    def __init__(self, rows):
        self.rows = rows
        self.hole = self.find("O")

    def find(self, letter):
        for r, row in enumerate(self.rows):
            if letter in row:
                return r, row.index(letter)

    def roll(self, marble, other, dr, dc):
        r, c = marble
        while self.rows[r + dr][c + dc] != "#":
            if (r + dr, c + dc) == self.hole:
                return self.hole
            if (r + dr, c + dc) == other:
                break
            r, c = r + dr, c + dc
        return r, c

    def tilt(self, state, dr, dc):
        red, blue = state
        red_leads = red[0] * dr + red[1] * dc > blue[0] * dr + blue[1] * dc
        if red_leads:
            red = self.roll(red, blue, dr, dc)
            blue = self.roll(blue, red, dr, dc)
        else:
            blue = self.roll(blue, red, dr, dc)
            red = self.roll(red, blue, dr, dc)
        return State(red, blue)


def route_to(state, parent):
    letters = []
    while parent[state] is not None:
        state, letter = parent[state]
        letters.append(letter)
    return "".join(reversed(letters))


def search(toy):
    start = State(toy.find("R"), toy.find("B"))
    parent = {start: None}
    todo = deque([(start, 0)])
    while todo:
        state, used = todo.popleft()
        if used == MAX_TILTS:
            continue
        for letter, (dr, dc) in TILTS.items():
            after = toy.tilt(state, dr, dc)
            if after.blue == toy.hole:
                continue
            if after.red == toy.hole:
                return route_to(state, parent) + letter
            if after not in parent:
                parent[after] = (state, letter)
                todo.append((after, used + 1))
    return None


def main():
    route = search(Toy(sys.stdin.read().split()[2:]))
    if route is None:
        print(-1)
    else:
        print(len(route))
        print(route)


if __name__ == "__main__":
    main()
