"""What the benchmarks share: their inputs, and the measuring of one process."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent / "examples"
MAPS = HERE.parent / "tests" / "cases" / "cat" / "cat-large.in"
PLAIN = "--bare --corners sharp --color #202020 --background white"
LAP = "R" * 16 + "UR" + "D" * 16 + "RD" + "L" * 16 + "DL" + "U" * 16 + "LU"


class Cost(NamedTuple):
    cpu: float
    wall: float
    peak_mib: float


def measure(command: list[str], expected_status: int = 0) -> Cost:
    """The whole process. Its peak is at least this script's own, about 15 MiB, which it inherits."""
    with open(MAPS) as maps:
        start = time.perf_counter()
        errors = subprocess.DEVNULL if expected_status else None
        process = subprocess.Popen(command, stdin=maps, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) != expected_status:
        sys.exit(f"failed: {' '.join(command)[:120]}")
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def ring_moves(count: int) -> str:
    """Moves that push the ring's box round and round."""
    return (LAP * (count // len(LAP) + 1))[:count]


def write_ring() -> None:
    def square(x: int, y: int) -> str:
        is_pillar = 7 <= x <= 17 and 7 <= y <= 17 and x % 2 and y % 2
        is_wall = x in (0, 24) or y in (0, 24) or is_pillar
        return "#" if is_wall else {(3, 4): "@", (4, 4): "$", (12, 20): "."}.get((x, y), " ")

    Path("ring.xsb").write_text("".join("".join(square(x, y) for x in range(25)) + "\n" for y in range(25)))


def write_jobs(path: str, count: int, size: int) -> None:
    """Plain curves of iterations 2 to 4, as JSON Lines or TOML."""
    plain = {"command": "peano", "bare": True, "corners": "sharp", "color": "#202020", "background": "white"}
    with open(path, "w") as manifest:
        for job in range(count):
            own = {"size": size, "n": 2 + job % 3, "stroke": 0.35 + 0.15 * job / count, "output": f"many/{job:06}.png"}
            if path.endswith(".toml"):
                manifest.write("[[job]]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in (plain | own).items()))
            else:
                manifest.write(json.dumps(plain | own) + "\n")
