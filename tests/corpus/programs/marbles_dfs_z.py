# backtracking, remembering the fewest tilts for each position
R, C = map(int, input().split())
box = [list(input()) for _ in range(R)]
for r in range(R):
    for c in range(C):
        if box[r][c] == 'R':
            sr = (r, c)
        if box[r][c] == 'B':
            sb = (r, c)

ways = {'L': (0, -1), 'R': (0, 1), 'U': (-1, 0), 'D': (1, 0)}
fewest = {}
best = None


def slide(ball, other, dr, dc):
    r, c = ball
    while True:
        if box[r + dr][c + dc] == '#' or (r + dr, c + dc) == other:
            return (r, c)
        r, c = r + dr, c + dc
        if box[r][c] == 'O':
            return None


def dfs(red, blue, route):
    global best
    if len(route) == 10:
        return
    if fewest.get((red, blue), 99) <= len(route):
        return
    fewest[(red, blue)] = len(route)
    for name, (dr, dc) in ways.items():
        if red[0] * dr + red[1] * dc > blue[0] * dr + blue[1] * dc:
            nr = slide(red, blue, dr, dc)
            nb = slide(blue, nr, dr, dc)
        else:
            nb = slide(blue, red, dr, dc)
            nr = slide(red, nb, dr, dc)
        if nb is None:
            continue
        if nr is None:
            if best is None or len(route) + 1 < len(best):
                best = route + name
            continue
        dfs(nr, nb, route + name)


dfs(sr, sb, '')
if best is None:
    print(-1)
else:
    print(len(best))
    print(best)
