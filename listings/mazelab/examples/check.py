"""Accepts any shortest path. Each line of the input is an edge, such as: A B"""

import sys
from pathlib import Path

input_file, answer_file, feedback = map(Path, sys.argv[1:4])
edges = [set(line.split()) for line in input_file.read_text().splitlines()]
best = answer_file.read_text().split()
path = sys.stdin.read().split()

if len(path) != len(best) or (path[0], path[-1]) != (best[0], best[-1]):
    fault = "Your path has the wrong length, or the wrong ends."
elif any({path[i - 1], path[i]} not in edges for i in range(1, len(path))):
    fault = "A step of your path is not an edge."
else:
    sys.exit(42)
(feedback / "teammessage.txt").write_text(fault)
sys.exit(43)
