def main():
    N = int(input())
    S = [input() for _ in range(N)]
    V = N * N
    P = [i * N + j for i in range(N) for j in range(N) if S[i][j] == "P"]

    # to[d][v]: v から方向 d に動いた先
    to = []
    for di, dj in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        t = list(range(V))
        for i in range(N):
            for j in range(N):
                ni = i + di
                nj = j + dj
                if not (0 <= ni < N and 0 <= nj < N):
                    continue
                if S[ni][nj] != "#":
                    t[i * N + j] = ni * N + nj
        to.append(t)

    seen = [bytearray(V) for _ in range(V)]
    seen[P[0]][P[1]] = 1
    now = [(P[0], P[1])]
    step = 0
    while now:
        step += 1
        nxt = []
        for u, v in now:
            for t in to:
                a = t[u]
                b = t[v]
                if a == b:
                    return step
                if a > b:
                    a, b = b, a
                if seen[a][b]:
                    continue
                seen[a][b] = 1
                nxt.append((a, b))
        now = nxt
    return -1


print(main())
