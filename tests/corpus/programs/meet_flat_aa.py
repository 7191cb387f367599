from collections import deque
N = int(input())
S = [input() for _ in range(N)]
P = [(i, j) for i in range(N) for j in range(N) if S[i][j] == "P"]


def enc(a, b, c, d):
    return ((a * N + b) * N + c) * N + d


def nxt(i, j, di, dj):
    ni, nj = i + di, j + dj
    if 0 <= ni < N and 0 <= nj < N and S[ni][nj] != "#":
        return ni, nj
    return i, j


dist = [-1] * (N ** 4)
dist[enc(*P[0], *P[1])] = 0
que = deque([P[0] + P[1]])
while que:
    a, b, c, d = que.popleft()
    now = dist[enc(a, b, c, d)]
    if a == c and b == d:
        print(now)
        exit()
    for di, dj in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        na, nb = nxt(a, b, di, dj)
        nc, nd = nxt(c, d, di, dj)
        k = enc(na, nb, nc, nd)
        if dist[k] == -1:
            dist[k] = now + 1
            que.append((na, nb, nc, nd))
print(-1)
