# True fault: the heap is ordered by the last step's cost, not by the total from S.
import heapq
import sys

t = sys.stdin.read().split()
n, m, g = int(t[0]), int(t[1]), t[2:]
at = {g[r][c]: (r, c) for r in range(n) for c in range(m)}
start, goal = at["S"], at["G"]


def near(r, c):
    return [
        (a, b)
        for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
        if 0 <= a < n and 0 <= b < m and g[a][b] != "#"
    ]


def toll(r, c):
    return 5 if g[r][c] == "~" else 1


cost, done, heap = {start: 0}, set(), [(0, start)]
while heap:
    _, u = heapq.heappop(heap)
    if u in done:
        continue
    done.add(u)
    for v in near(*u):
        if v not in done and cost[u] + toll(*u) < cost.get(v, 10**9):
            cost[v] = cost[u] + toll(*u)
            heapq.heappush(heap, (toll(*u), v))
print(cost.get(goal, "No Way!"))
