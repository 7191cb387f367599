import sys
from queue import Queue


def neighbours(maze, y, x):
    for ny, nx in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
        if 0 <= ny < len(maze) and 0 <= nx < len(maze[0]):
            yield ny, nx


def bit(letter: str) -> int:
    return 1 << (ord(letter.lower()) - ord("a"))


def shortest_escape(maze, sy, sx) -> int:
    todo = Queue()
    todo.put({"y": sy, "x": sx, "keys": 0, "steps": 0})
    done = set()
    while not todo.empty():
        node = todo.get()
        mark = (node["y"], node["x"], node["keys"])
        if mark in done:
            continue
        done.add(mark)
        if maze[node["y"]][node["x"]] == "1":
            return node["steps"]
        for ny, nx in neighbours(maze, node["y"], node["x"]):
            tile = maze[ny][nx]
            keys = node["keys"]
            if tile == "#":
                continue
            if tile in "ABCDEF" and not keys & bit(tile):
                continue
            if tile in "abcdef":
                keys |= bit(tile)
            todo.put({"y": ny, "x": nx, "keys": keys, "steps": node["steps"] + 1})
    return -1


def main():
    maze = sys.stdin.read().split()[2:]
    sy, sx = divmod("".join(maze).index("0"), len(maze[0]))
    print(shortest_escape(maze, sy, sx))


main()
