"""Times `graph` on one random graph in each form, and igraph on its numbered and named edges.

graph_forms.py MAZELAB OUT [EDGES]   writes the files in OUT, and prints a table

It needs `pip install igraph`, and a Unix for the memory. A time is the least of five
runs, from the program's start to its last line of JSON.
"""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

Edges = list[tuple[int, int]]

IGRAPH = """
import igraph, json, sys
graph = getattr(igraph.Graph, sys.argv[2])(sys.argv[1], directed=False)
order, _, parent = graph.bfs(0)
distance = graph.distances(0)[0]
by_name = lambda values: {str(name): it for name, it in enumerate(values)}
print(json.dumps([order, by_name(distance), by_name(parent)]))
"""


def entry(a: int, b: int) -> str:
    """A quarter of all pairs are edges, each one way."""
    return str(a % 9 + 1) if a != b and (a + 3 * b) % 4 == 1 else "0"


def forms(vertices: int, edges: Edges) -> Iterator[tuple[str, Iterable[str]]]:
    """Each form's name and its lines."""
    lists: list[list[int]] = [[] for _ in range(vertices)]
    for a, b in edges:
        lists[a].append(b)
        lists[b].append(a)

    def lines(form: str, top: str = "", end: str = "") -> Iterator[str]:
        yield top
        yield from (form.format(a, b, a + 1, b + 1, a % 9 + 1) for a, b in edges)
        yield end

    def rows(head: str, item: str, between: str) -> Iterator[str]:
        for vertex, neighbours in enumerate(lists):
            items = (item.format(it, (it + vertex) % 9 + 1) for it in neighbours)
            yield head.format(vertex) + between.join(items) + "\n"

    size = f"{vertices} {len(edges)}\n"
    yield "edges", lines("{0} {1}\n")
    yield "edges-sized", lines("{2} {3}\n", size)
    yield "edges-weighted", lines("{0} {1} {4}.5\n")
    yield "edges-named", lines("town{0} town{1}\n")
    yield "edges-dashes", lines("v{0} - v{1}\n")
    yield "edges-tabs", lines("{0}\t{1}\n")
    yield "table", lines("Old town{0},Old town{1}\n")
    yield "columns", lines("v{0},v{1},{4}\n", "source,target,weight\n")
    yield "tuples", [json.dumps(edges)]
    yield "lists", rows("{0}: ", "{0}", " ")
    yield "lists-bare", rows("{0} ", "{0}", " ")
    yield "lists-named", rows("v{0}: ", "v{0}({1})", ", ")
    yield "pairs", rows("{0}\t", "{0},{1}", " ")
    yield "linked", (row[:-1] + "null\n" for row in rows("{0} -> ", "{0} -> ", ""))
    yield (
        "dict",
        [json.dumps({f"v{a}": [f"v{b}" for b in it] for a, it in enumerate(lists)})],
    )
    yield "indexed", [json.dumps(lists)]
    yield "triples", lines("{0}-{1}-{4}.5\n")
    side = int((4 * len(edges)) ** 0.5)
    yield (
        "matrix",
        (" ".join(entry(a, b) for b in range(side)) + "\n" for a in range(side)),
    )
    yield "dot", lines("  v{0} -- v{1};\n", "graph {\n", "}\n")
    yield "dimacs", lines("e {2} {3}\n", f"p edge {size}")
    banner = "%%MatrixMarket matrix coordinate pattern symmetric\n"
    yield "matrix-market", lines("{2} {3}\n", f"{banner}{vertices} {size}")


def measure(command: list[str], runs: int) -> str:
    """A launcher of its own keeps this program's memory out of the figure."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        timed = ["/usr/bin/time", "-f", "%M", *command]
        done = subprocess.run(
            timed,
            check=False,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        times.append(time.perf_counter() - start)
    said = done.stderr.splitlines()
    fault = f"  {said[0][:70]}" if done.returncode else ""
    return f"{min(times):7.3f} s {int(said[-1]) // 1024:6} MB{fault}"


def main() -> None:
    tool, out = sys.argv[1], Path(sys.argv[2])
    count = int(sys.argv[3]) if len(sys.argv) > 3 else 200_000
    vertices, runs = min(count // 2, 2_000_000), 5 if count < 1_000_000 else 1
    dice = random.Random(1)
    edges = [(dice.randrange(vertices), dice.randrange(vertices)) for _ in range(count)]
    edges = [(a, b) for a, b in edges if a != b]
    os.makedirs(out, exist_ok=True)
    for name, lines in forms(vertices, edges):
        file = out / f"{name}.txt"
        if not file.exists():
            with file.open("w") as text:
                text.writelines(lines)
        print(
            f"{name:15}",
            measure([tool, "graph", str(file), "--json"], runs),
            flush=True,
        )
    for name, reader in [("edges", "Read_Edgelist"), ("edges-named", "Read_Ncol")]:
        peer = [sys.executable, "-c", IGRAPH, str(out / f"{name}.txt"), reader]
        print(f"igraph, {name}", measure(peer, runs))


if __name__ == "__main__":
    main()
