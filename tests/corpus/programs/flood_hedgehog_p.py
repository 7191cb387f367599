from collections import deque

R, C = map(int, input().split())
forest = [list(input()) for _ in range(R)]
move = [[1, 0], [-1, 0], [0, 1], [0, -1]]
water = deque()
dochi = deque()
seen = [[False] * C for _ in range(R)]

for y in range(R):
    for x in range(C):
        if forest[y][x] == '*':
            water.append((y, x))
        elif forest[y][x] == 'S':
            dochi.append((y, x))
            seen[y][x] = True
            forest[y][x] = '.'


def spread():
    # 물이 1분 동안 퍼진다
    for _ in range(len(water)):
        wy, wx = water.popleft()
        for a, b in move:
            if 0 <= wy + a < R and 0 <= wx + b < C and forest[wy + a][wx + b] == '.':
                forest[wy + a][wx + b] = '*'
                water.append((wy + a, wx + b))


def escape():
    minute = 0
    while dochi:
        minute += 1
        spread()  # 물 먼저!
        for _ in range(len(dochi)):
            y, x = dochi.popleft()
            for a, b in move:
                ny, nx = y + a, x + b
                if 0 <= ny < R and 0 <= nx < C:
                    if forest[ny][nx] == 'D':
                        return minute
                    if forest[ny][nx] == '.' and not seen[ny][nx]:
                        seen[ny][nx] = True
                        dochi.append((ny, nx))
    return 'KAKTUS'


print(escape())
