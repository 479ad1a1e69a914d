"""Measure gridreel against itself: default commands, a second thread, ten times the work, refusals."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from harness import EXAMPLES, Cost, measure, ring_moves, write_jobs, write_ring

LEVEL = "#######\n#  .  #\n# $ $ #\n#  @ .#\n#######\n\n"
POSTER = "peano 8 --bare --corners sharp --color black --size 26244 -o a.png"
KINDS = ("solvable", "detour", "unsolvable")
REFUSAL_CAP = 512 << 20


def typical(arguments: str, runs: int = 3) -> Cost:
    costs = [measure([sys.argv[1], *arguments.split()]) for _ in range(runs)]
    return Cost(*(median(column) for column in zip(*costs)))


def defaults() -> None:
    print("Default GIFs: CPU, peak, size, size over gifsicle -O3's")
    commands = {
        "peano 4": "peano 4",
        "peano 5": "peano 5",
        "peano 20": "peano 20",
        "hilbert 20": "peano 20 --curve hilbert",
        "7 × 6": "peano 4 7 6",
        "turn": f"transform {EXAMPLES / 'transform.in'}",
        "warehouse": f"sokoban {EXAMPLES / 'warehouse.in'}",
        "500 moves": f"sokoban ring.xsb --moves {ring_moves(500)}",
    }
    for name, command in commands.items():
        cost, size = typical(f"{command} -q -o a.gif"), os.path.getsize("a.gif")
        optimised = len(subprocess.run(["gifsicle", "-O3", "a.gif"], capture_output=True, check=True).stdout)
        print(f"  {name:10} {cost.cpu:5.2f} s {cost.peak_mib:3.0f} MiB {size / 1000:5.0f} kB {size / optimised:.2f}")


def threads() -> None:
    def wall(count: int) -> float:
        return typical(f"peano 5 -o a.gif --threads {count}", runs=1).wall

    print(f"Two threads over one, wall time of peano 5 as a GIF: {median(wall(2) / wall(1) for _ in range(9)):.2f}")


def write_room(side: int) -> str:
    """One box to push across an empty room."""
    Path(f"room{side}.xsb").write_text(
        f"{side}#|#@{side - 3}-#|#-${side - 4}-#|{side - 5}(#{side - 2}-#|)#{side - 3}-.#|{side}#\n"
    )
    return f"room{side}.xsb"


def write_hall(side: int, walls: int) -> str:
    """An empty judge map that the block crosses through a door in each wall."""
    rows = [["."] * side for _ in range(side)]
    for column in (wall * side // (walls + 1) for wall in range(1, walls + 1)):
        for row in range(side):
            rows[row][column] = "#" if row == column else "*"
    rows[0][0], rows[1][1], rows[-1][-1] = "jbx"
    Path(f"hall{side}-{walls}.in").write_text(f"{side} {side}\n" + "".join("".join(row) + "\n" for row in rows))
    return f"hall{side}-{walls}.in"


def growth() -> None:
    print("Ten times the work: CPU and peak, before and after")
    for count in (1000, 10_000):
        Path(f"{count}.xsb").write_text(LEVEL * count)
        write_jobs(f"{count}.jsonl", count, 96)
    pairs = {
        "600 to 6,000 moves": [
            f"sokoban ring.xsb --moves {ring_moves(n)} --duration {n * 0.08} -o a.gif" for n in (600, 6000)
        ],
        "1,000 to 10,000 levels": ["sokoban 1000.xsb", "sokoban 10000.xsb"],
        "room of 80² to 253²": [f"sokoban {write_room(side)}" for side in (80, 253)],
        "1 door, 80² to 253²": [f"sokoban {write_hall(side, 1)}" for side in (80, 253)],
        "5 doors, 80² to 253²": [f"sokoban {write_hall(side, 5)}" for side in (80, 253)],
        "1,000 to 10,000 jobs": ["batch 1000.jsonl", "batch 10000.jsonl"],
        "2,000 to 6,325 px": [f"peano 5 --size {size} -o a.png" for size in (2000, 6325)],
    }
    for name, commands in pairs.items():
        small, large = (typical(command) for command in commands)
        print(f"  {name:23} {small.cpu:5.2f} s {small.peak_mib:3.0f} MiB  {large.cpu:5.2f} s {large.peak_mib:3.0f} MiB")


def teaching() -> None:
    print("Exams and marks: CPU")

    def keep(name: str, arguments: str) -> None:
        Path(name).write_bytes(subprocess.check_output([sys.argv[1], *arguments.split()]))

    keep("exam.in", "generate transform --count 12 --variants 30")
    levels, students = f"sokoban {EXAMPLES / 'levels.sok'} --optimize pushes", [f"{at}.txt" for at in range(500)]
    keep(students[0], levels)
    for name in students[1:]:
        shutil.copy(students[0], name)
    commands = {f"100 maps, {kind}": f"generate sokoban --count 100 --kind {kind}" for kind in KINDS} | {
        "60 tests": "generate sokoban --count 60 --kind tests",
        "30 papers of 12": "transform exam.in --exam 12 -o a.pdf",
        "4 levels": levels,
        "500 students on them": f"{levels} --submissions {' '.join(students)}",
    }
    for name, command in commands.items():
        print(f"  {name:23} {typical(command).cpu:5.2f} s")


def extremes() -> None:
    print("The largest jobs: CPU and peak")
    for manifest in ("many.jsonl", "many.toml"):
        write_jobs(manifest, 100_000, 96)
    for command in ("batch many.jsonl", "batch many.toml", POSTER, "peano 20 -q -o a.png"):
        cost = typical(command, runs=1)
        print(f"  {cost.cpu:6.2f} s {cost.peak_mib:3.0f} MiB  {command}")


def refusals() -> None:
    print("Refusals, with 512 MiB of address space: CPU and peak")
    Path("board.in").write_text("99999 99999\n")
    Path("jobs.toml").write_text("[[job]]\n" * 300_000)
    commands = {
        "sokoban /dev/zero": 1,
        "sokoban board.in": 1,
        "sokoban ring.xsb --moves 9999(9999(r))": 1,
        "batch jobs.toml": 1,
        "peano 20": 2,
        "peano 20 --bare -o a.svg": 2,
        "peano 3 --size 65000 -o a.png": 2,
        "sokoban ring.xsb --step 0 --tile 2500 -o a.png": 2,
        "peano 3 --duration 80000 -o a.gif": 2,
    }
    resource.setrlimit(resource.RLIMIT_AS, (REFUSAL_CAP, REFUSAL_CAP))
    for command, status in commands.items():
        cost = measure([sys.argv[1], *command.split()], status)
        print(f"  {cost.cpu:5.2f} s {cost.peak_mib:3.0f} MiB  {command}")


if __name__ == "__main__":
    sys.argv[1] = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_ring()
        for section in (defaults, threads, growth, teaching, extremes, refusals):
            section()
