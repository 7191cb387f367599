from collections import deque

R, C = map(int, input().split())
forest = [list(input().strip()) for _ in range(R)]
water = deque()
dochi = deque()
been = [[False] * C for _ in range(R)]
for i in range(R):
    for j in range(C):
        if forest[i][j] == '*':
            water.append((i, j))
        elif forest[i][j] == 'S':
            dochi.append((i, j))
            been[i][j] = True
            forest[i][j] = '.'

steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def flood():
    for _ in range(len(water)):
        i, j = water.popleft()
        for di, dj in steps:
            wi, wj = i + di, j + dj
            if 0 <= wi < R and 0 <= wj < C and forest[wi][wj] == '.':
                forest[wi][wj] = '*'
                water.append((wi, wj))


def escape():
    minute = 0
    while dochi:
        minute += 1
        flood()
        for _ in range(len(dochi)):
            x, y = dochi.popleft()
            for dx, dy in steps:
                nx, ny = x + dx, y + dy
                if nx < 0 or ny < 0 or nx >= R or ny >= C:
                    continue
                if forest[nx][ny] == 'D':
                    return minute
                if forest[nx][ny] == '.' and not been[nx][ny]:
                    been[nx][ny] = True
                    dochi.append((nx, ny))
    return 'KAKTUS'


print(escape())
