from collections import deque

dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]


def get_coins():
    coins = []
    for y in range(N):
        for x in range(M):
            if arr[y][x] == 'o':
                coins.append((y, x))
    return coins


def is_out(y, x):
    return y < 0 or y >= N or x < 0 or x >= M


def push_button(y, x, i):
    ny = y + dy[i]
    nx = x + dx[i]
    if not is_out(ny, nx) and arr[ny][nx] == '#':
        return y, x
    return ny, nx


def count_dropped(a, b):
    dropped = 0
    if is_out(*a):
        dropped += 1
    if is_out(*b):
        dropped += 1
    return dropped


def solution():
    first, second = get_coins()
    dist = {(first, second): 0}
    dq = deque([(first, second)])
    while dq:
        a, b = dq.popleft()
        now = dist[(a, b)]
        if now > 9:
            return -1
        for i in range(4):
            na = push_button(a[0], a[1], i)
            nb = push_button(b[0], b[1], i)
            k = count_dropped(na, nb)
            if k == 1:
                return now + 1
            if k == 0 and (na, nb) not in dist:
                dist[(na, nb)] = now + 1
                dq.append((na, nb))
    return -1


N, M = map(int, input().split())
arr = [input() for _ in range(N)]
print(solution())
