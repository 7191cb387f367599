from collections import deque


def bfs(sy, sx):
    Q = deque([[sy, sx, 0, 0]])
    visited[0][sy][sx] = True
    while Q:
        y, x, key, cnt = Q.popleft()
        for dy, dx in zip((-1, 1, 0, 0), (0, 0, -1, 1)):
            ny, nx = y + dy, x + dx
            if not (0 <= ny < N and 0 <= nx < M):
                continue
            cell = MAP[ny][nx]
            if cell == '#' or visited[key][ny][nx]:
                continue
            if cell == '1':  # 출구
                return cnt + 1
            elif cell in 'abcdef':  # 열쇠: 비트마스킹
                nkey = key | (1 << (ord(cell) - ord('a')))
                if not visited[nkey][ny][nx]:
                    visited[nkey][ny][nx] = True
                    Q.append([ny, nx, nkey, cnt + 1])
            elif cell in 'ABCDEF':  # 문
                if key & (1 << (ord(cell) - ord('A'))):
                    visited[key][ny][nx] = True
                    Q.append([ny, nx, key, cnt + 1])
            elif cell in '.0':  # 빈 칸
                visited[key][ny][nx] = True
                Q.append([ny, nx, key, cnt + 1])
    return -1


if __name__ == "__main__":
    N, M = map(int, input().split())
    MAP = [input() for _ in range(N)]
    visited = [[[False] * M for _ in range(N)] for _ in range(1 << 6)]
    for i in range(N):
        if '0' in MAP[i]:
            print(bfs(i, MAP[i].index('0')))
