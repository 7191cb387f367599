from queue import Queue


class Miro:
    def __init__(self):
        self.n, self.m = map(int, input().split())
        self.g = [list(map(int, input().strip())) for _ in range(self.n)]

    def can_go(self, a, b):
        if not (0 <= a < self.n and 0 <= b < self.m):
            return False
        return self.g[a][b] == 1

    def bfs(self):
        q = Queue()
        q.put([0, 0, 1])
        self.g[0][0] = 0
        while not q.empty():
            a, b, step = q.get()
            if a == self.n - 1 and b == self.m - 1:
                return step
            for da, db in zip([1, 0, -1, 0], [0, 1, 0, -1]):
                if self.can_go(a + da, b + db):
                    self.g[a + da][b + db] = 0  # 방문 처리
                    q.put([a + da, b + db, step + 1])
        return -1


print(Miro().bfs())
