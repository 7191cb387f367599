"""16197 with rows and columns swapped, testing the edge as a state leaves the queue."""
n, m = map(int, input().split())
cells = {(r, c): cell for r in range(n) for c, cell in enumerate(input())}
start = tuple(at for at, cell in cells.items() if cell == "o")
queue, seen = [(start, 0)], {start}
answer = -1
for coins, count in queue:
    fallen = sum(not (0 <= r < m and 0 <= c < n) for r, c in coins)
    if fallen == 1:
        answer = count
        break
    if fallen == 2 or count == 10:
        continue
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        after = tuple((r, c) if cells.get((r + dr, c + dc)) == "#" else (r + dr, c + dc) for r, c in coins)
        if after not in seen:
            seen.add(after)
            queue.append((after, count + 1))
print(answer)
