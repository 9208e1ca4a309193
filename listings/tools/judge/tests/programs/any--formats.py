# Solves route, order or path, and prints in another format. The arguments pick which.
import sys

n, m, *rest = map(int, sys.stdin.read().split())


def way(start, goal, near):
    queue = [start]
    parent = {start: None}
    for at in queue:
        for to in near(at):
            if to not in parent:
                parent[to] = at
                queue.append(to)
    found = []
    while goal in parent:
        found.append(goal)
        goal = parent[goal]
    return found[::-1]


def around(cell):
    r, c = cell
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 < a <= n and 0 < b <= m and not rest[(a - 1) * m + b - 1]:
            yield a, b


none = "No Way!" if "path" in sys.argv else "IMPOSSIBLE"
if "path" in sys.argv:
    cells = way(tuple(rest[-4:-2]), tuple(rest[-2:]), around)
    count, found = len(cells) - 1, [f"({r},{c})" for r, c in cells]
    if "letters" in sys.argv:
        moves = ((cells[at], cells[at + 1]) for at in range(count))
        found = found and [
            "".join(" DRLU"[a - r + 2 * (b - c)] for (r, c), (a, b) in moves)
        ]
else:
    lists, waits = [[] for _ in range(n + 1)], [0] * (n + 1)
    for a, b in zip(rest[::2], rest[1::2]):
        lists[a].append(b)
        waits[b] += 1
        if "route" in sys.argv and "one-way" not in sys.argv:
            lists[b].append(a)
    if "route" in sys.argv:
        found = way(1, n, lists.__getitem__)
    else:
        found = [v for v in range(1, n + 1) if not waits[v]]
        for at in found:
            for to in lists[at]:
                waits[to] -= 1
                found += [] if waits[to] else [to]
        found = found if len(found) == n else []
    count = len(found)

if not found:
    words = {"no-way": "No Way!", "no": "NO", "minus-one": "-1"}
    print(next((words[word] for word in sys.argv if word in words), none))
    sys.exit()
if "yes" in sys.argv:
    print("YES")
if "no-count" not in sys.argv:
    print(count)
if "no-list" not in sys.argv:
    print(*found)
