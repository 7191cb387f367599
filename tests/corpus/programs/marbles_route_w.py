from collections import deque

DIRS = {'U': (-1, 0), 'R': (0, 1), 'D': (1, 0), 'L': (0, -1)}


class Toy:
    def __init__(self, rows):
        self.rows = rows

    def locate(self, letter):
        for r, row in enumerate(self.rows):
            if letter in row:
                return (r, row.index(letter))

    def slide(self, pos, other, dr, dc):
        r, c = pos
        while True:
            ahead = (r + dr, c + dc)
            cell = self.rows[ahead[0]][ahead[1]]
            if cell == 'O':
                return None
            if cell == '#' or ahead == other:
                return (r, c)
            r, c = ahead

    def tilt(self, red, blue, dr, dc):
        red_first = red[0] * dr + red[1] * dc > blue[0] * dr + blue[1] * dc
        if red_first:
            red = self.slide(red, blue, dr, dc)
            blue = self.slide(blue, red, dr, dc)
        else:
            blue = self.slide(blue, red, dr, dc)
            red = self.slide(red, blue, dr, dc)
        return red, blue


def search(toy):
    start = (toy.locate('R'), toy.locate('B'))
    route = {start: ''}
    waiting = deque([start])
    while waiting:
        state = waiting.popleft()
        if len(route[state]) == 10:
            continue
        for letter, (dr, dc) in DIRS.items():
            red, blue = toy.tilt(state[0], state[1], dr, dc)
            if blue is None:
                continue
            if red is None:
                return route[state] + letter
            if (red, blue) in route:
                continue
            route[(red, blue)] = route[state] + letter
            waiting.append((red, blue))
    return None


def main():
    height, width = map(int, input().split())
    toy = Toy([input().strip() for _ in range(height)])
    moves = search(toy)
    if moves is None:
        print(-1)
    else:
        print(len(moves))
        print(moves)


if __name__ == '__main__':
    main()
