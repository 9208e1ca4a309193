# True fault: the count and the steps are right, but the line YES is left out.
import sys

t = sys.stdin.read().split()
n, m, g = int(t[0]), int(t[1]), t[2:]
cells = [(r, c) for r in range(n) for c in range(m)]
queue = [(p, None) for p in cells if g[p[0]][p[1]] == "M"] + [
    (p, "") for p in cells if g[p[0]][p[1]] == "A"
]
seen = {p for p, _ in queue}
for (r, c), way in queue:
    if way is not None and (r in (0, n - 1) or c in (0, m - 1)):
        print(len(way))
        print(way)
        break
    for k, a, b in (("U", r - 1, c), ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1)):
        if 0 <= a < n and 0 <= b < m and g[a][b] != "#" and (a, b) not in seen:
            seen.add((a, b))
            queue.append(((a, b), None if way is None else way + k))
else:
    print("NO")
