import heapq
import sys


def neighbours(y, x, height, width):
    for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= ny < height and 0 <= nx < width:
            yield ny, nx


def dijkstra(rooms, height, width):
    best = {(0, 0): 0}
    heap = [(0, 0, 0)]
    while heap:
        broken, y, x = heapq.heappop(heap)
        if y == height - 1 and x == width - 1:
            return broken
        if broken > best[y, x]:
            continue
        for ny, nx in neighbours(y, x, height, width):
            total = broken + int(rooms[ny][nx])
            if total < best.get((ny, nx), sys.maxsize):
                best[ny, nx] = total
                heapq.heappush(heap, (total, ny, nx))
    return -1


def main():
    width, height, *rooms = sys.stdin.read().split()
    print(dijkstra(rooms, int(height), int(width)))


if __name__ == "__main__":
    main()
