import heapq
import sys

INF = int(1e9)
W, H = map(int, sys.stdin.readline().split())
arr = [sys.stdin.readline().strip() for _ in range(H)]
laser = [(i, j) for i in range(H) for j in range(W) if arr[i][j] == 'C']
(si, sj), (ei, ej) = laser
di = [-1, 0, 1, 0]  # 북 동 남 서
dj = [0, 1, 0, -1]

# mirror[i][j][d] : d 방향으로 (i, j)에 올 때 필요한 거울의 최소 개수
mirror = [[[INF] * 4 for _ in range(W)] for _ in range(H)]
hq = []
for d in range(4):
    mirror[si][sj][d] = 0
    heapq.heappush(hq, (0, si, sj, d))

ans = -1
while hq:
    cnt, ci, cj, cd = heapq.heappop(hq)
    if mirror[ci][cj][cd] < cnt:
        continue
    if ci == ei and cj == ej:
        ans = cnt
        break
    for nd in (cd, (cd + 1) % 4, (cd + 3) % 4):  # 직진, 우회전, 좌회전
        ni = ci + di[nd]
        nj = cj + dj[nd]
        if not (0 <= ni < H and 0 <= nj < W) or arr[ni][nj] == '*':
            continue
        ncnt = cnt if nd == cd else cnt + 1
        if ncnt < mirror[ni][nj][nd]:
            mirror[ni][nj][nd] = ncnt
            heapq.heappush(hq, (ncnt, ni, nj, nd))
print(ans)
