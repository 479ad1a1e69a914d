"""Count the classic levels that `--optimize none` solves, one process a level, beside Festival 3.1.

The collections are in the folder that GRIDREEL_LEVELS names. peers/festival.tsv has the levels that Festival's first
strategy solved within 2 CPU seconds on one core, with its moves and pushes. Exits 1 if a target is missed.
"""

import argparse
import csv
import json
import os
import resource
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from harness import HERE

QUICK_SECONDS = 3
# The fewest levels to solve within QUICK_SECONDS each, and with the default budget.
TARGETS = {"XSokoban_90.xsb": (65, 75), "sasquatch.slc": (25, 32), "Microban.txt": (152, 155)}


class Result(NamedTuple):
    cpu: float
    moves: int | None


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def solve(program: str, path: Path, level: int, seconds: int | None) -> Result:
    def limit() -> None:
        if seconds:
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    command = [program, "sokoban", str(path), "--case", str(level), "--optimize", "none", "--json"]
    before = children_cpu()
    output = subprocess.run(command, capture_output=True, preexec_fn=limit, check=False).stdout
    return Result(children_cpu() - before, json.loads(output).get("moves") if output else None)


def festival_moves(name: str) -> dict[int, int]:
    with open(HERE / "peers" / "festival.tsv") as table:
        rows = csv.DictReader(table, delimiter="\t")
        return {int(row["level"]): int(row["moves"]) for row in rows if row["file"] == name}


def report(program: str, path: Path, seconds: int | None) -> bool:
    """Prints a collection's figures, and returns whether it meets its targets."""
    listing = subprocess.run([program, "sokoban", str(path), "--list"], capture_output=True, check=True).stdout
    results = {level: solve(program, path, level, seconds) for level in range(1, listing.count(b"\n") + 1)}
    moves = {level: result.moves for level, result in results.items() if result.moves is not None}
    quick = sum(results[level].cpu <= QUICK_SECONDS for level in moves)
    print(f"{path.name}: {len(moves)} of {len(results)} solved, {quick} within {QUICK_SECONDS} s each")
    print(f"  those solved took {sum(results[level].cpu for level in moves):.1f} s together")
    print("  not solved:", *(level for level in results if level not in moves))
    peer = festival_moves(path.name)
    ours, theirs = (sum(counts[level] for level in peer.keys() & moves.keys()) for counts in (moves, peer))
    if peer:
        print(f"  Festival solved {len(peer)}; where both did, {ours} moves against its {theirs}", flush=True)
    least_quick, least = TARGETS.get(path.name, (0, 0))
    return quick >= least_quick and (seconds is not None or len(moves) >= least) and ours <= theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("collections", nargs="*", default=list(TARGETS))
    parser.add_argument("--seconds", type=int, help="stop each level after this CPU time, not at the default budget")
    options = parser.parse_args()
    folder = Path(os.environ.get("GRIDREEL_LEVELS") or sys.exit("GRIDREEL_LEVELS must name the folder of collections"))
    verdicts = [report(options.program, folder / name, options.seconds) for name in options.collections]
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
