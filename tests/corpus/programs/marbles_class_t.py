import sys
from collections import deque, namedtuple

Node = namedtuple("Node", "red blue route")
WAYS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


class Toy:
    def __init__(self, lines):
        self.grid = lines

    def where(self, letter):
        for r, row in enumerate(self.grid):
            if letter in row:
                return r, row.index(letter)

    def roll(self, ball, other, way):
        r, c = ball
        dr, dc = WAYS[way]
        while self.grid[r + dr][c + dc] != "#" and (r + dr, c + dc) != other:
            r, c = r + dr, c + dc
            if self.grid[r][c] == "O":
                return None
        return r, c

    def tilt(self, red, blue, way):
        red = self.roll(red, blue, way)
        blue = self.roll(blue, red, way)
        if red is not None:
            red = self.roll(red, blue, way)
        return red, blue

    def solve(self):
        first = Node(self.where("R"), self.where("B"), "")
        todo = deque([first])
        seen = {(first.red, first.blue)}
        while todo:
            node = todo.popleft()
            if len(node.route) == 10:
                continue
            for way in "LRUD":
                red, blue = self.tilt(node.red, node.blue, way)
                if blue is None:
                    continue
                if red is None:
                    return node.route + way
                if (red, blue) not in seen:
                    seen.add((red, blue))
                    todo.append(Node(red, blue, node.route + way))
        return ""


route = Toy(sys.stdin.read().split()[2:]).solve()
if route:
    print(len(route))
    print(route)
else:
    print(-1)
