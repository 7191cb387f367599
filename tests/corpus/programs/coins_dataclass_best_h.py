from collections import deque
from dataclasses import dataclass

MAX_PRESSES = 10
NOT_FOUND = 99
BUTTONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


@dataclass(frozen=True)
class Coin:
    row: int
    col: int


def on_board(coin):
    return 0 <= coin.row < height and 0 <= coin.col < width


def pushed(coin, button):
    target = Coin(coin.row + button[0], coin.col + button[1])
    if on_board(target) and board[target.row][target.col] == "#":
        return coin
    return target


def count_fallen(*coins):
    return sum(1 for coin in coins if not on_board(coin))


def solve(first, second):
    best = NOT_FOUND
    visited = {(first, second)}
    waiting = deque()
    waiting.append((first, second, 0))
    while waiting:
        a, b, presses = waiting.popleft()
        if presses >= MAX_PRESSES:
            break
        for button in BUTTONS:
            next_a = pushed(a, button)
            next_b = pushed(b, button)
            fallen = count_fallen(next_a, next_b)
            if fallen == 1:
                best = min(best, presses + 1)
            elif fallen == 0 and (next_a, next_b) not in visited:
                visited.add((next_a, next_b))
                waiting.append((next_a, next_b, presses + 1))
    return -1 if best == NOT_FOUND else best


height, width = map(int, input().split())
board = [input().strip() for _ in range(height)]
starts = [Coin(r, c) for r in range(height) for c in range(width) if board[r][c] == "o"]
print(solve(starts[0], starts[1]))
