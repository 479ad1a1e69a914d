"""Time gridreel beside the fastest peer of each workload, in alternating runs.

Figures are whole-process medians. The ratio is the peer's CPU time over gridreel's, pair by pair.
Exits 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from harness import HERE, PLAIN, measure, ring_moves, write_jobs, write_ring

RUNS = 5
PEAK_MIB = 64


class Workload(NamedTuple):
    ours: str
    peer: str
    peer_arguments: str
    ratio: float
    most_kb: int | None = None


WORKLOADS = {
    "still": Workload(f"peano 5 {PLAIN} --stroke 0.4 --size 2048 -o a.png", "cairo", "still p.png", 7, 300),
    "deep": Workload(f"peano 7 {PLAIN} --stroke 0.5 --size 8748 -o b.png", "cairo", "deep p.png", 15, 200),
    "pen": Workload(
        f"peano 4 --from 4 --motion draw {PLAIN} --stroke 0.4 --size 1024 --duration 12 --hold 0 -o c.gif",
        "pillow",
        "pen p.gif",
        8,
        240,
    ),
    "replay": Workload(
        f"sokoban ring.xsb --moves {ring_moves(200)} --bare --no-trail --tile 32 --duration 32 --hold 0 -o d.gif",
        "pillow",
        "replay p.gif",
        5,
        900,
    ),
    "batch": Workload("batch jobs.jsonl", "pillow", "batch p", 4),
    "styled": Workload("peano 5 --bare --size 2048 -o e.png", "cairo", "still p.png", 1.5),
    "solver": Workload("sokoban", "C++", "", 30),
}


def compare(binary: str, name: str, other_peer: str | None) -> bool:
    """Prints a row, and returns whether its targets are met."""
    work = WORKLOADS[name]
    peer = work.peer if name == "solver" else other_peer or work.peer
    script = [sys.executable, "-B", str(HERE / "peers" / f"peer_{peer}.py"), *work.peer_arguments.split()]
    theirs = ["./cat_reference"] if name == "solver" else script
    pairs = [(measure([binary, *work.ours.split()]), measure(theirs)) for _ in range(RUNS)]
    ratio, peak = median(b.cpu / a.cpu for a, b in pairs), max(a.peak_mib for a, _ in pairs)
    row = f"{name:7} {median(a.cpu for a, _ in pairs):6.3f} s  {peer:10} {median(b.cpu for _, b in pairs):5.2f} s"
    row += f"  {ratio:5.1f}x (at least {work.ratio})  {peak:.0f} MiB (at most {PEAK_MIB})"
    kb = os.path.getsize(work.ours.split()[-1]) / 1000 if work.most_kb else 0
    print(row + (f"  {kb:.0f} kB (at most {work.most_kb})" if kb else ""), flush=True)
    return ratio >= work.ratio and peak <= PEAK_MIB and kb <= (work.most_kb or 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridreel", type=Path)
    parser.add_argument("workloads", nargs="*", help=", ".join(WORKLOADS))
    parser.add_argument("--peer", choices=["pillow", "cairo", "skia", "matplotlib"], help="instead of the fastest")
    arguments = parser.parse_args()
    binary = str(arguments.gridreel.resolve())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_ring()
        write_jobs("jobs.jsonl", 1000, 256)
        subprocess.run(["g++", "-O2", "-o", "cat_reference", HERE / "peers" / "cat_reference.cpp"], check=True)
        missed = [name for name in arguments.workloads or WORKLOADS if not compare(binary, name, arguments.peer)]
    print("missed: " + ", ".join(missed) if missed else "all targets met")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
