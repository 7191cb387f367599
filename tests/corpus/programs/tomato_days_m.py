import sys

read = sys.stdin.readline
M, N = map(int, read().split())
box = [list(map(int, read().split())) for _ in range(N)]
today = []
for i in range(N):
    for j in range(M):
        if box[i][j] == 1:
            today.append((i, j))

day = -1
while today:
    tomorrow = []
    for i, j in today:
        if i > 0 and box[i - 1][j] == 0:
            box[i - 1][j] = 1
            tomorrow.append((i - 1, j))
        if i < N - 1 and box[i + 1][j] == 0:
            box[i + 1][j] = 1
            tomorrow.append((i + 1, j))
        if j > 0 and box[i][j - 1] == 0:
            box[i][j - 1] = 1
            tomorrow.append((i, j - 1))
        if j < M - 1 and box[i][j + 1] == 0:
            box[i][j + 1] = 1
            tomorrow.append((i, j + 1))
    today = tomorrow
    day += 1

if any(0 in row for row in box):
    day = -1
print(day)
