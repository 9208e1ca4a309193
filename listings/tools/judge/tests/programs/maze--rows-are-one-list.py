# True fault: every row of the table is one list.
from collections import deque

n, m = map(int, input().split())
g = [input().strip() for _ in range(n)]
for r in range(n):
    for c in range(m):
        if g[r][c] == "S":
            s = (r, c)


def bfs():
    seen = [[False] * m] * n
    seen[s[0]][s[1]] = True
    q = deque([s])
    steps = 0
    while q:
        for _ in range(len(q)):
            r, c = q.popleft()
            if g[r][c] == "G":
                return steps
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                a, b = r + dr, c + dc
                if 0 <= a < n and 0 <= b < m and g[a][b] != "#" and not seen[a][b]:
                    seen[a][b] = True
                    q.append((a, b))
        steps += 1
    return "No Way!"


print(bfs())
