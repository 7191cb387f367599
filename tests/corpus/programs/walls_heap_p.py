import heapq
from typing import Iterator, List, Tuple

INF = float("inf")


def around(row: int, col: int, height: int, width: int) -> Iterator[Tuple[int, int]]:
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < height and 0 <= c < width:
            yield r, c


def dijkstra(rooms: List[List[int]]) -> int:
    height, width = len(rooms), len(rooms[0])
    best = [[INF] * width for _ in range(height)]
    best[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        broken, row, col = heapq.heappop(heap)
        if broken > best[row][col]:
            continue
        if row == height - 1 and col == width - 1:
            return broken
        for r, c in around(row, col, height, width):
            total = broken + rooms[r][c]
            if total < best[r][c]:
                best[r][c] = total
                heapq.heappush(heap, (total, r, c))
    return -1


def solution() -> None:
    _, height = map(int, input().split())
    rooms = [[int(ch) for ch in input().strip()] for _ in range(height)]
    print(dijkstra(rooms))


solution()
