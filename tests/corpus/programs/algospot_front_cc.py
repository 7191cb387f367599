from collections import deque

width, height = map(int, input().split())
room = []
for h in range(height):
    room.append(list(map(int, input())))

crash = []
for h in range(height):
    crash.append([-1] * width)

deq = deque()
deq.append([0, 0])
crash[0][0] = 0

while deq:
    cur = deq.popleft()
    cy = cur[0]
    cx = cur[1]
    for way in range(1, 5):
        ny = cy
        nx = cx
        if way == 1:
            nx += 1
        elif way == 2:
            ny += 1
        elif way == 3:
            nx -= 1
        elif way == 4:
            ny -= 1
        ok = True
        if ny == -1 or ny == height:
            ok = False
        elif nx == -1 or nx == width:
            ok = False
        elif crash[ny][nx] != -1:
            ok = False
        if ok:
            if room[ny][nx] == 0:
                crash[ny][nx] = crash[cy][cx]
                deq.appendleft([ny, nx])
            else:
                crash[ny][nx] = crash[cy][cx] + 1
                deq.append([ny, nx])

print(crash[height - 1][width - 1])
