M, N = map(int, input().split())
box = []
today = []
green = 0
for y in range(N):
    line = list(map(int, input().split()))
    for x in range(M):
        if line[x] == 1:
            today.append((y, x))
        elif line[x] == 0:
            green += 1
    box.append(line)

day = 0
while today and green > 0:
    tomorrow = []
    for y, x in today:
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= ny < N and 0 <= nx < M and box[ny][nx] == 0:
                box[ny][nx] = 1
                green -= 1
                tomorrow.append((ny, nx))
    today = tomorrow
    day += 1

if green > 0:
    print(-1)
else:
    print(day)
