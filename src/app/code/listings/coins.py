from collections import deque

FELL = -1
DR, DC = [-1, 1, 0, 0], [0, 0, -1, 1]  # U D L R
n, m = map(int, input().split())
# cell = row * m + column
board = ''.join(input().strip() for _ in range(n))


def step(cell, d):
    r, c = cell // m + DR[d], cell % m + DC[d]
    if not (0 <= r < n and 0 <= c < m):
        return FELL
    to = r * m + c
    return cell if board[to] == '#' else to


def bfs(first, second):
    dist = [[-1] * (n * m) for _ in board]
    dist[first][second] = 0  # @start
    q = deque([(first, second)])  # @start
    while q:
        a, b = q.popleft()  # @pop
        if dist[a][b] == 10:
            return -1  # @limit
        for d in range(4):
            na, nb = step(a, d), step(b, d)  # @move
            if na > nb:  # coins are alike
                na, nb = nb, na
            if nb == FELL:  # both fell
                continue  # @failed
            if na == FELL:
                return dist[a][b] + 1  # @goal
            if dist[na][nb] != -1:
                continue  # @seen
            dist[na][nb] = dist[a][b] + 1  # @push
            q.append((na, nb))  # @push
    return -1  # @empty


moves = bfs(board.find('o'), board.rfind('o'))
print(moves)  # @print
