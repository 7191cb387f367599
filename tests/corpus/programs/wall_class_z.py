import sys
from collections import deque


class Solution:
    MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))

    def __init__(self, lines):
        self.n, self.m = int(lines[0]), int(lines[1])
        self.grid = lines[2:]

    def shortest(self):
        n, m, grid = self.n, self.m, self.grid
        visited = [[[0] * m for _ in range(n)] for _ in range(2)]
        visited[0][0][0] = 1
        dq = deque([(0, 0, 0)])
        while dq:
            used, r, c = dq.popleft()
            if (r, c) == (n - 1, m - 1):
                return visited[used][r][c]
            for dr, dc in self.MOVES:
                nr, nc = r + dr, c + dc
                if not (0 <= nr < n and 0 <= nc < m):
                    continue
                if grid[nr][nc] == '0' and not visited[used][nr][nc]:
                    visited[used][nr][nc] = visited[used][r][c] + 1
                    dq.append((used, nr, nc))
                elif grid[nr][nc] == '1' and used == 0 and not visited[1][nr][nc]:
                    visited[1][nr][nc] = visited[0][r][c] + 1
                    dq.append((1, nr, nc))
        return -1


print(Solution(sys.stdin.read().split()).shortest())
