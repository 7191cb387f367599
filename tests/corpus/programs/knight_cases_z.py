import sys
input = sys.stdin.readline

dx = [-2, -1, 1, 2, 2, 1, -1, -2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]

T = int(input())
for tc in range(T):
    side = int(input())
    sx, sy = map(int, input().split())
    ex, ey = map(int, input().split())
    chess = [[-1] * side for _ in range(side)]
    chess[sx][sy] = 0
    queue = [[sx, sy]]
    while queue:
        x, y = queue.pop(0)
        if x == ex and y == ey:
            break
        for i in range(8):
            a = x + dx[i]
            b = y + dy[i]
            if a < 0 or a >= side or b < 0 or b >= side:
                continue
            if chess[a][b] == -1:
                chess[a][b] = chess[x][y] + 1
                queue.append([a, b])
    print(chess[ex][ey])
