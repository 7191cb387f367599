from collections import deque

FELL = -1
n, m = map(int, input().split())
# cell = row * m + column
board = ''.join(input().strip() for _ in range(n))
STEP = [-m, m, -1, 1]  # U D L R
# 15644 adds: path = {}


def roll(cell, d, other):
    while cell != FELL:
        to = cell + STEP[d]
        if board[to] == '#' or to == other:
            break
        cell = FELL if board[to] == 'O' else to
    return cell


def tilt(r, b, d):
    r = roll(r, d, b)
    b = roll(b, d, r)
    r = roll(r, d, b)  # blue may have made room
    return r, b


def bfs(red, blue):
    dist = [[-1] * (n * m) for _ in board]
    dist[red][blue] = 0  # @start
    # 15644 adds: path[red, blue] = ''  # @start
    q = deque([(red, blue)])  # @start
    while q:
        r, b = q.popleft()  # @pop
        if dist[r][b] == 10:
            # 15653 instead:
            return -1  # @limit
            # 15653 instead:
        for d in range(4):
            nr, nb = tilt(r, b, d)  # @move
            # 15644 adds: way = path[r, b] + 'UDLR'[d]
            if nb == FELL:
                continue  # @failed
            if nr == FELL:
                # 15644 adds: path['goal'] = way  # @goal
                return dist[r][b] + 1  # @goal
            if dist[nr][nb] != -1:
                continue  # @seen
            dist[nr][nb] = dist[r][b] + 1  # @push
            # 15644 adds: path[nr, nb] = way  # @push
            q.append((nr, nb))  # @push
    return -1  # @empty


moves = bfs(board.find('R'), board.find('B'))
print(moves)  # @print
# 13459 instead: print(0 if moves == -1 else 1)  # @print
# 15644 adds: if moves != -1:
# 15644 adds:     print(path['goal'])
