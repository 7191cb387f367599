import sys


class MyQueue:
    def __init__(self):
        self.inbox = []
        self.outbox = []

    def enqueue(self, item):
        self.inbox.append(item)

    def dequeue(self):
        if not self.outbox:
            self.outbox = self.inbox[::-1]
            self.inbox = []
        return self.outbox.pop()

    def is_empty(self):
        return not self.inbox and not self.outbox


def shortest(n, m, board):
    # visited[0]: no wall broken yet, visited[1]: one wall broken
    visited = [[[False] * m for _ in range(n)] for _ in range(2)]
    visited[0][0][0] = True
    waiting = MyQueue()
    waiting.enqueue({"y": 0, "x": 0, "broke": False, "length": 1})
    while not waiting.is_empty():
        me = waiting.dequeue()
        if (me["y"], me["x"]) == (n - 1, m - 1):
            return me["length"]
        for dy, dx in zip((-1, 0, 1, 0), (0, 1, 0, -1)):
            y, x, broke = me["y"] + dy, me["x"] + dx, me["broke"]
            if y < 0 or x < 0 or y >= n or x >= m:
                continue
            if board[y][x] == "1":
                if broke:
                    continue
                broke = True
            if visited[broke][y][x]:
                continue
            visited[broke][y][x] = True
            waiting.enqueue({"y": y, "x": x, "broke": broke, "length": me["length"] + 1})
    return -1


data = sys.stdin.read().split()
print(shortest(int(data[0]), int(data[1]), data[2:]))
