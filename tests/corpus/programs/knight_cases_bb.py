from collections import deque

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]


def read_square() -> tuple:
    a, b = map(int, input().split())
    return a, b


def on_board(size: int, x: int, y: int) -> bool:
    return 0 <= x < size and 0 <= y < size


def empty_table(size: int) -> list:
    return [[-1] * size for _ in range(size)]


def fewest_jumps(size: int, source: tuple, target: tuple) -> int:
    if source == target:
        return 0
    steps = empty_table(size)
    steps[source[0]][source[1]] = 0
    waiting = deque([source])
    while waiting:
        x, y = waiting.popleft()
        for jx, jy in JUMPS:
            nx, ny = x + jx, y + jy
            if on_board(size, nx, ny) and steps[nx][ny] == -1:
                steps[nx][ny] = steps[x][y] + 1
                if (nx, ny) == target:
                    return steps[nx][ny]
                waiting.append((nx, ny))
    return -1


def one_case() -> int:
    size = int(input())
    source = read_square()
    target = read_square()
    return fewest_jumps(size, source, target)


for _ in range(int(input())):
    print(one_case())
