from collections import deque

BIG = 10 ** 6
# up, right, down, left
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def find_lasers():
    found = []
    for r in range(h):
        for c in range(w):
            if field[r][c] == "C":
                found.append((r, c))
    return found[0], found[1]


def blocked(r, c):
    if not (0 <= r < h and 0 <= c < w):
        return True
    return field[r][c] == "*"


def mirrors_needed(old, new):
    return 0 if old == new else 1


def add(dq, item, extra):
    if extra == 0:
        dq.appendleft(item)
    else:
        dq.append(item)


def shoot(start, end):
    table = [[[BIG] * 4 for _ in range(w)] for _ in range(h)]
    dq = deque()
    for d in range(4):
        table[start[0]][start[1]][d] = 0
        dq.append((start[0], start[1], d, 0))
    while dq:
        r, c, d, used = dq.popleft()
        if (r, c) == end:
            return used
        for nd in range(4):
            nr, nc = r + STEP[nd][0], c + STEP[nd][1]
            if blocked(nr, nc):
                continue
            extra = mirrors_needed(d, nd)
            if used + extra < table[nr][nc][nd]:
                table[nr][nc][nd] = used + extra
                add(dq, (nr, nc, nd, used + extra), extra)
    return -1


w, h = map(int, input().split())
field = [input().rstrip() for _ in range(h)]
begin, finish = find_lasers()
print(shoot(begin, finish))
