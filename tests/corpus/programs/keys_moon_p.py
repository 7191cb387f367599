import sys
from collections import deque

# 달이 차오른다, 가자 - 비트마스킹 + BFS
N, M = map(int, sys.stdin.readline().split())
miro = [list(sys.stdin.readline().strip()) for _ in range(N)]
check = [[[-1] * 64 for _ in range(M)] for _ in range(N)]
dr = (0, 1, 0, -1)
dc = (1, 0, -1, 0)
Q = deque()

for r in range(N):
    for c in range(M):
        if miro[r][c] == '0':
            miro[r][c] = '.'
            check[r][c][0] = 0
            Q.append([r, c, 0])

ans = -1
while Q:
    r, c, key = Q.popleft()
    if miro[r][c] == '1':  # 출구 도착
        ans = check[r][c][key]
        break
    for d in range(4):
        nr = r + dr[d]
        nc = c + dc[d]
        nkey = key
        if nr < 0 or nr >= N or nc < 0 or nc >= M:
            continue
        now = miro[nr][nc]
        if now == '#':
            continue
        if now in 'abcdef':  # 열쇠 줍기
            nkey = key | (1 << (ord(now) - 97))
        elif now in 'ABCDEF':  # 문: 열쇠가 없으면 못 지나감
            if not key & (1 << (ord(now) - 65)):
                continue
        if check[nr][nc][nkey] == -1:
            check[nr][nc][nkey] = check[r][c][key] + 1
            Q.append([nr, nc, nkey])
print(ans)
