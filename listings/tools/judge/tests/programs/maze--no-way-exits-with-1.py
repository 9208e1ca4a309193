# Prints No Way! rightly, and then exits with 1.
import sys
from collections import deque

n, m = map(int, input().split())
g = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if g[i][j] == "S":
            s = (i, j)
        if g[i][j] == "G":
            e = (i, j)


def solve():
    q = deque([(s, 0)])
    seen = {s}
    while q:
        (r, c), d = q.popleft()
        if (r, c) == e:
            return d
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and g[y][x] != "#" and (y, x) not in seen:
                seen.add((y, x))
                q.append(((y, x), d + 1))
    print("No Way!")
    sys.exit(1)


print(solve())
