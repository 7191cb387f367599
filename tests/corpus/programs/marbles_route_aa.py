from collections import deque

DIRS = {'L': (0, -1), 'R': (0, 1), 'U': (-1, 0), 'D': (1, 0)}


def find(board, ch):
    for r, row in enumerate(board):
        if ch in row:
            return r, row.index(ch)


def roll(board, pos, d):
    r, c = pos
    dr, dc = d
    moved = 0
    while board[r + dr][c + dc] != '#' and board[r][c] != 'O':
        r += dr
        c += dc
        moved += 1
    return (r, c), moved


def back(pos, d):
    return pos[0] - d[0], pos[1] - d[1]


def solution(board):
    red = find(board, 'R')
    blue = find(board, 'B')
    hole = find(board, 'O')
    seen = {(red, blue)}
    todo = deque([(red, blue, '')])
    while todo:
        red, blue, route = todo.popleft()
        if len(route) >= 10:
            break
        for name, d in DIRS.items():
            new_red, red_moved = roll(board, red, d)
            new_blue, blue_moved = roll(board, blue, d)
            if new_blue == hole:
                continue
            if new_red == hole:
                return route + name
            if new_red == new_blue:
                if red_moved > blue_moved:
                    new_red = back(new_red, d)
                else:
                    new_blue = back(new_blue, d)
            if (new_red, new_blue) in seen:
                continue
            seen.add((new_red, new_blue))
            todo.append((new_red, new_blue, route + name))
    return None


N, M = map(int, input().split())
answer = solution([input() for _ in range(N)])
if answer is None:
    print(-1)
else:
    print(len(answer))
    print(answer)
