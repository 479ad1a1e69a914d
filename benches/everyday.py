"""Time what people run, in the default look: beside Manim, and beside release 0.2, in alternating runs.

CPU time is for the whole process, ffmpeg included. Shares and ratios are medians, pair by pair.
The replays need Microban.txt in the folder that GRIDREEL_LEVELS names. Exits 1 if a target is missed.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from harness import EXAMPLES, HERE, Cost, measure

RUNS = 5


class Workload(NamedTuple):
    command: str
    most_kb: int | None = None
    # Of release 0.2's CPU time.
    most_share: float | None = None
    manim_format: str | None = None


WORKLOADS = {
    "gif": Workload("peano 3 -o out/a.gif", 1600, 1.6),
    "manim-gif": Workload("peano 3 -o out/a.gif", manim_format="gif"),
    "manim-mp4": Workload("peano 3 -o out/a.mp4", manim_format="mp4"),
    "morph-mp4": Workload("peano 3 --motion morph -o out/a.mp4", 420, 1.15),
    "morph-apng": Workload("peano 3 --motion morph -o out/a.apng", 1900, 1.15),
    "morph-pdf": Workload("peano 5 --motion morph --animate -o out/a.pdf", 2000, 1.15),
    "figures": Workload("batch figures.jsonl", 22_000, 1.1),
    "replays": Workload("sokoban Microban.txt --case 1-40 -o out/{case}.gif", 24_000, 1.15),
}


def write_figures() -> None:
    """A manifest of 300 stills, a hundred of each subject."""
    for name in ("transform.in", "showcase.in"):
        shutil.copy(EXAMPLES / name, ".")
    jobs: list[dict[str, object]] = []
    for i in range(100):
        jobs.append({"command": "peano", "n": 2 + i % 3, "view": ("curve", "series")[i % 2]})
        jobs.append({"command": "transform", "input": "transform.in", "view": ("diagram", "symmetries")[i % 2]})
        jobs.append({"command": "sokoban", "input": "showcase.in", "case": 1 + i % 6})
    rows = (json.dumps(job | {"title": f"Figure {i}", "output": f"out/{i}.png"}) for i, job in enumerate(jobs))
    Path("figures.jsonl").write_text("\n".join(rows))


def run(command: list[str]) -> tuple[Cost, float]:
    """The cost, and the kB written."""
    shutil.rmtree("out", ignore_errors=True)
    os.mkdir("out")
    return measure(command), sum(path.stat().st_size for path in Path("out").iterdir()) / 1000


def compare(name: str, binary: Path, released: Path | None, manim: Path | None) -> bool:
    """Prints a row, and returns whether its targets are met."""
    work = WORKLOADS[name]
    commands = [[str(binary), *work.command.split()]]
    if released and work.most_share:
        commands.append([str(released), *work.command.split()])
    elif manim and work.manim_format:
        commands.append([str(manim), "-B", str(HERE / "peers" / "peer_manim.py"), f"out/a.{work.manim_format}"])
    rounds = [[run(command) for command in commands] for _ in range(RUNS)]
    cpu = [[cost.cpu for cost, _ in runs] for runs in zip(*rounds)]
    kb, peak = [size for _, size in rounds[0]], max(runs[0][0].peak_mib for runs in rounds)
    row = f"{name:10} {median(cpu[0]):5.2f} s {peak:3.0f} MiB {kb[0]:5.0f} kB"
    row += f" (at most {work.most_kb})" if work.most_kb else ""
    is_met = kb[0] <= (work.most_kb or kb[0])
    if len(commands) > 1:
        share, theirs = median(a / b for a, b in zip(*cpu)), f"{median(cpu[1]):.2f} s, {kb[1]:.0f} kB"
        if work.most_share:
            row += f"  release: {theirs}, share {share:.2f} (at most {work.most_share})"
            is_met &= share <= work.most_share
        else:
            row += f"  Manim: {theirs}, {1 / share:.1f}x"
    print(row, flush=True)
    return is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridreel", type=Path)
    parser.add_argument("workloads", nargs="*", help=", ".join(WORKLOADS))
    parser.add_argument("--released", type=Path, help="a build of gridreel 0.2")
    parser.add_argument("--manim", type=Path, help="a Python that has Manim")
    arguments = parser.parse_args()
    # Links are not resolved, or a virtual environment's Python would lose its packages.
    released, manim = (path and path.absolute() for path in (arguments.released, arguments.manim))
    binary, levels = arguments.gridreel.absolute(), os.environ.get("GRIDREEL_LEVELS")
    names = arguments.workloads or [name for name in WORKLOADS if levels or name != "replays"]
    with tempfile.TemporaryDirectory() as folder:
        if levels:
            shutil.copy(Path(levels) / "Microban.txt", folder)
        os.chdir(folder)
        write_figures()
        missed = [name for name in names if not compare(name, binary, released, manim)]
    print("missed: " + ", ".join(missed) if missed else "all targets met")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
