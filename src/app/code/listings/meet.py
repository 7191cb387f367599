from collections import deque

DR, DC = [-1, 1, 0, 0], [0, 0, -1, 1]  # U D L R
n = int(input())
# cell = row * n + column
board = ''.join(input().strip() for _ in range(n))


def step(cell, d):
    r, c = cell // n + DR[d], cell % n + DC[d]
    if not (0 <= r < n and 0 <= c < n):
        return cell
    to = r * n + c
    return cell if board[to] == '#' else to


def bfs(first, second):
    go = [[step(cell, d) for d in range(4)]
          for cell in range(n * n)]
    dist = [[-1] * (n * n) for _ in board]
    dist[first][second] = 0  # @start
    q = deque([(first, second)])  # @start
    while q:
        a, b = q.popleft()  # @pop
        for d in range(4):
            na, nb = go[a][d], go[b][d]  # @move
            if na > nb:  # players are alike
                na, nb = nb, na
            if na == nb:
                return dist[a][b] + 1  # @goal
            if dist[na][nb] != -1:
                continue  # @seen
            dist[na][nb] = dist[a][b] + 1  # @push
            q.append((na, nb))  # @push
    return -1  # @empty


moves = bfs(board.find('P'), board.rfind('P'))
print(moves)  # @print
