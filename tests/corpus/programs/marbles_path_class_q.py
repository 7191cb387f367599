from collections import deque, namedtuple

Pos = namedtuple("Pos", "row col")
TILTS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


class Board:
    def __init__(self, rows):
        self.rows = rows

    def find(self, letter):
        for r, row in enumerate(self.rows):
            if letter in row:
                return Pos(r, row.index(letter))

    def roll(self, pos, delta, other):
        """Where the marble stops, or None if it falls."""
        while True:
            ahead = Pos(pos.row + delta[0], pos.col + delta[1])
            cell = self.rows[ahead.row][ahead.col]
            if cell == "O":
                return None
            if cell == "#" or ahead == other:
                return pos
            pos = ahead

    def tilt(self, red, blue, delta):
        red = self.roll(red, delta, blue)
        blue = self.roll(blue, delta, red)
        if red is not None:
            red = self.roll(red, delta, blue)
        return red, blue


def shortest(board):
    start = (board.find("R"), board.find("B"))
    seen = {start}
    todo = deque([(start, "")])
    while todo:
        (red, blue), path = todo.popleft()
        if len(path) == 10:
            break
        for name, delta in TILTS.items():
            new_red, new_blue = board.tilt(red, blue, delta)
            if new_blue is None:
                continue
            if new_red is None:
                return path + name
            state = (new_red, new_blue)
            if state not in seen:
                seen.add(state)
                todo.append((state, path + name))
    return None


height, _ = map(int, input().split())
route = shortest(Board([input() for _ in range(height)]))
if route is None:
    print(-1)
else:
    print(len(route))
    print(route)
