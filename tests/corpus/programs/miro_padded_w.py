from collections import deque

n, m = map(int, input().split())
miro = [[0] * (m + 2)]
for _ in range(n):
    miro.append([0] + list(map(int, input().strip())) + [0])
miro.append([0] * (m + 2))

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
check = [[False] * (m + 2) for _ in range(n + 2)]
check[1][1] = True
q = deque([(1, 1, 1)])
answer = -1
while q:
    x, y, cnt = q.popleft()
    if x == n and y == m:
        answer = cnt
        break
    for k in range(4):
        nx = x + dx[k]
        ny = y + dy[k]
        if miro[nx][ny] == 1 and not check[nx][ny]:
            check[nx][ny] = True
            q.append((nx, ny, cnt + 1))
print(answer)
