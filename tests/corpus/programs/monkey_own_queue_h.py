import sys

WALKS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
LEAPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
OBSTACLE = 1


class Fifo:
    def __init__(self):
        self.items = []
        self.front = 0

    def put(self, item):
        self.items.append(item)

    def take(self):
        item = self.items[self.front]
        self.front += 1
        return item

    def is_empty(self):
        return self.front == len(self.items)


def options(y, x, leaps_left):
    for dy, dx in WALKS:
        yield y + dy, x + dx, leaps_left
    if leaps_left > 0:
        for dy, dx in LEAPS:
            yield y + dy, x + dx, leaps_left - 1


def travel(field, w, h, k):
    visited = [[[False] * (k + 1) for _ in range(w)] for _ in range(h)]
    visited[0][0][k] = True
    fifo = Fifo()
    fifo.put((0, 0, k, 0))
    while not fifo.is_empty():
        y, x, left, actions = fifo.take()
        if y == h - 1 and x == w - 1:
            return actions
        for ny, nx, new_left in options(y, x, left):
            if not (0 <= ny < h and 0 <= nx < w):
                continue
            if field[ny][nx] == OBSTACLE or visited[ny][nx][new_left]:
                continue
            visited[ny][nx][new_left] = True
            fifo.put((ny, nx, new_left, actions + 1))
    return -1


def read_numbers():
    return list(map(int, sys.stdin.readline().split()))


K = read_numbers()[0]
W, H = read_numbers()
print(travel([read_numbers() for _ in range(H)], W, H, K))
