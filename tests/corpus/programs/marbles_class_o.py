"""BOJ 15644: print the shortest sequence of tilts."""
from collections import deque, namedtuple

Point = namedtuple("Point", "row col")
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
                return Point(r, row.index(letter))

    def roll(self, marble, delta, other):
        while marble != self.hole:
            ahead = Point(marble.row + delta[0], marble.col + delta[1])
            if self.rows[ahead.row][ahead.col] == "#":
                break
            if ahead == other and other != self.hole:
                break
            marble = ahead
        return marble

    def tilt(self, state, delta):
        red = self.roll(state.red, delta, state.blue)
        blue = self.roll(state.blue, delta, red)
        red = self.roll(red, delta, blue)
        return State(red, blue)

    def solve(self):
        start = State(self.find("R"), self.find("B"))
        route = {start: ""}
        pending = deque([start])
        while pending:
            current = pending.popleft()
            if len(route[current]) >= MAX_TILTS:
                break
            for letter, delta in TILTS.items():
                after = self.tilt(current, delta)
                if after.blue == self.hole or after in route:
                    continue
                route[after] = route[current] + letter
                if after.red == self.hole:
                    return route[after]
                pending.append(after)
        return None


def main():
    height, _ = map(int, input().split())
    answer = Toy([input() for _ in range(height)]).solve()
    if answer is None:
        print(-1)
    else:
        print(len(answer))
        print(answer)


if __name__ == "__main__":
    main()
