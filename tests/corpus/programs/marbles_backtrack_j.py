import sys

N, M = map(int, sys.stdin.readline().split())
arr = [list(sys.stdin.readline().strip()) for _ in range(N)]
way = [(0, 1), (1, 0), (0, -1), (-1, 0)]
result = 11


def roll(y, x, d, other):
    while True:
        ty = y + way[d][0]
        tx = x + way[d][1]
        if arr[ty][tx] == '#' or (ty, tx) == other:
            return (y, x)
        if arr[ty][tx] == 'O':
            return None
        y, x = ty, tx


def back(depth, red, blue):
    global result
    if depth >= result:
        return
    for d in range(4):
        # 빨강 -> 파랑 -> 빨강 한번 더
        r = roll(red[0], red[1], d, blue)
        b = roll(blue[0], blue[1], d, r)
        if b is None:
            continue
        if r is not None:
            r = roll(r[0], r[1], d, b)
        if r is None:
            result = min(result, depth)
            return
        if r == red and b == blue:
            continue
        back(depth + 1, r, b)


for i in range(N):
    for j in range(M):
        if arr[i][j] == 'R':
            R = (i, j)
        elif arr[i][j] == 'B':
            B = (i, j)

back(1, R, B)
print(result if result <= 10 else -1)
