import sys

M, N = map(int, sys.stdin.readline().split())
box = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

today = []
for y in range(N):
    for x in range(M):
        if box[y][x] == 1:
            today.append([x, y])

day = -1
while today:
    tomorrow = []
    for x, y in today:
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if -1 < nx < M and -1 < ny < N:
                if box[ny][nx] == 0:
                    box[ny][nx] = 1
                    tomorrow.append([nx, ny])
    today = tomorrow
    day += 1

for line in box:
    if 0 in line:  # 안 익은 토마토
        print(-1)
        sys.exit(0)
print(day)
