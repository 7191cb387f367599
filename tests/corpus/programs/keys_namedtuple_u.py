import sys
from collections import deque, namedtuple

Node = namedtuple('Node', 'r c keys')
data = sys.stdin.read().split()
R, C = int(data[0]), int(data[1])
maze = data[2:]
for i, row in enumerate(maze):
    if '0' in row:
        start = Node(i, row.index('0'), 0)

dist = {start: 0}
todo = deque([start])
while todo:
    cur = todo.popleft()
    if maze[cur.r][cur.c] == '1':
        print(dist[cur])
        break
    for r, c in [(cur.r - 1, cur.c), (cur.r + 1, cur.c), (cur.r, cur.c - 1), (cur.r, cur.c + 1)]:
        if r < 0 or c < 0 or r >= R or c >= C:
            continue
        ch = maze[r][c]
        if ch == '#':
            continue
        keys = cur.keys
        if ch in 'abcdef':
            keys |= 1 << 'abcdef'.index(ch)
        if ch in 'ABCDEF' and not keys & (1 << 'ABCDEF'.index(ch)):
            continue
        node = Node(r, c, keys)
        if node not in dist:
            dist[node] = dist[cur] + 1
            todo.append(node)
else:
    print(-1)
