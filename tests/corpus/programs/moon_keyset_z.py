from collections import deque


def main():
    height, width = map(int, input().split())
    maze = [input() for _ in range(height)]
    for row, text in enumerate(maze):
        if '0' in text:
            start = (row, text.index('0'), frozenset())

    dist = {start: 0}
    todo = deque([start])
    answer = -1
    while todo:
        state = todo.popleft()
        y, x, keys = state
        if maze[y][x] == '1':
            answer = dist[state]
            break
        for ny, nx in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if not (0 <= ny < height and 0 <= nx < width):
                continue
            ch = maze[ny][nx]
            if ch == '#':
                continue
            if ch in 'ABCDEF' and ch.lower() not in keys:
                continue
            pocket = keys
            if ch in 'abcdef':
                pocket = keys | {ch}
            new = (ny, nx, pocket)
            if new not in dist:
                dist[new] = dist[state] + 1
                todo.append(new)
    print(answer)


if __name__ == '__main__':
    main()
