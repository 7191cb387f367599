from queue import Queue

N, M = map(int, input().split())
miro = [input() for _ in range(N)]
direction = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def solution(sy, sx):
    que = Queue()
    que.put([sy, sx, 0, 0])
    check = [[[False] * 64 for _ in range(M)] for _ in range(N)]
    check[sy][sx][0] = True
    while not que.empty():
        y, x, key, cnt = que.get()
        for dy, dx in direction:
            ny = y + dy
            nx = x + dx
            if not (0 <= ny < N and 0 <= nx < M):
                continue
            ch = miro[ny][nx]
            nkey = key
            if ch == '#':
                continue
            elif ch == '1':  # 출구
                return cnt + 1
            elif ch in 'abcdef':  # 열쇠 줍기
                nkey = key | (1 << (ord(ch) - 97))
            elif ch in 'ABCDEF':  # 문
                if not key & (1 << (ord(ch) - 65)):
                    continue
            if not check[ny][nx][nkey]:
                check[ny][nx][nkey] = True
                que.put([ny, nx, nkey, cnt + 1])
    return -1


for i in range(N):
    if '0' in miro[i]:
        print(solution(i, miro[i].index('0')))
