# Solves order by recursive DFS, or route with a recursive walk back.
import sys
import threading

n, m, *ends = map(int, sys.stdin.read().split())
lists = [[] for _ in range(n + 1)]
for a, b in zip(ends[::2], ends[1::2]):
    lists[a].append(b)
    if "route" in sys.argv:
        lists[b].append(a)
entered, finished, parent = set(), {}, {1: None}


def visit(vertex):
    if vertex in finished:
        return True
    if vertex in entered and "no-cycle-test" not in sys.argv:
        return False
    entered.add(vertex)
    for to in lists[vertex]:
        if not visit(to):
            return False
    finished[vertex] = True
    return True


def order():
    is_sorted = all(visit(vertex) for vertex in range(1, n + 1))
    print(*(reversed(finished) if is_sorted else ["IMPOSSIBLE"]))


def way_to(vertex):
    return way_to(parent[vertex]) + [vertex] if vertex else []


def route():
    queue = [1]
    for at in queue:
        for to in lists[at]:
            if to not in parent:
                parent[to] = at
                queue.append(to)
    print(*([len(way_to(n)), *way_to(n)] if n in parent else ["IMPOSSIBLE"]))


if "room" in sys.argv:
    sys.setrecursionlimit(200_000)
    threading.stack_size(128 * 1024 * 1024)
if "route" in sys.argv:
    route()
elif "room" in sys.argv or "thread" in sys.argv:
    threading.Thread(target=order).start()
else:
    order()
