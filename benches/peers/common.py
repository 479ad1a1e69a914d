"""The peers' workloads, defined once: ink #202020 on white, mitre joins, square caps."""

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from PIL.Image import Image

Points = NDArray[Any]
Color = tuple[int, int, int]
Pixel = tuple[int, int]

INK_LEVEL = 32
INK, WHITE, PEN = (INK_LEVEL, INK_LEVEL, INK_LEVEL), (255, 255, 255), (220, 40, 40)
FLOOR, WALL, MORTAR, GOAL = (236, 228, 210), (120, 70, 60), (80, 50, 45), (120, 190, 120)
BOX, BOX_EDGE, PLAYER = (210, 150, 60), (130, 85, 25), (40, 90, 200)
PEN_RADIUS, DELAY_MS, TILE = 6, 40, 32

# Vertices given to a library at a time.
CHUNK = 50_000
# Each animation's side in pixels, and each still's iteration, side and stroke in cells.
ANIMATIONS = {"pen": 1024, "replay": 800}
STILLS = {"still": (5, 2048, 0.4), "deep": (7, 8748, 0.5)}

LAP = "R" * 16 + "UR" + "D" * 16 + "RD" + "L" * 16 + "DL" + "U" * 16 + "LU"
BOX_RECTS = [(2, 2, 28, 28, BOX_EDGE), (5, 5, 22, 22, BOX)]
PLAYER_DISCS = [(16, 16, 13, PLAYER), (11, 13, 3, WHITE), (21, 13, 3, WHITE)]


def peano(n: int) -> Points:
    cells: Points = np.zeros((1, 2), np.int32)
    side = 1
    for _ in range(n):
        blocks = []
        for column in range(3):
            for row in (2, 1, 0) if column == 1 else (0, 1, 2):
                block = cells.copy()
                if row == 1:
                    block[:, 0] = side - 1 - block[:, 0]
                if column == 1:
                    block[:, 1] = side - 1 - block[:, 1]
                block += np.array((column * side, row * side), np.int32)
                blocks.append(block)
        cells, side = np.concatenate(blocks), side * 3
    return cells


def corners(n: int, size: int) -> tuple[Points, float]:
    """The curve's corners in pixels, and the side of a cell."""
    cells, pitch = peano(n), size / 3**n
    steps = np.diff(cells, axis=0)
    return (cells[np.r_[True, (steps[1:] != steps[:-1]).any(1), True]] + 0.5) * pitch, pitch


def stills(workload: str, output: str) -> Iterator[tuple[Points, int, float, str]]:
    """Points, size, stroke and file of each picture. For `batch`, the output is a folder."""
    if workload in STILLS:
        n, size, stroke = STILLS[workload]
        points, pitch = corners(n, size)
        yield points, size, pitch * stroke, output
        return
    os.makedirs(output, exist_ok=True)
    curves = [corners(n, 256) for n in (2, 3, 4)]
    for job in range(1000):
        points, pitch = curves[job % 3]
        yield points, 256, pitch * (0.35 + 0.15 * job / 1000), f"{output}/{job:04}.png"


def pen() -> tuple[Points, float, list[int]]:
    """Points, stroke, and the pen's vertex in each frame."""
    pitch = ANIMATIONS["pen"] / 81
    return (peano(4) + 0.5) * pitch, 0.4 * pitch, [(f + 1) * 6560 // 300 for f in range(300)]


def board_rects() -> Iterator[tuple[int, int, int, int, Color]]:
    yield 0, 0, 25 * TILE, 25 * TILE, FLOOR
    for y in range(25):
        for x in range(25):
            if x in (0, 24) or y in (0, 24) or (7 <= x <= 17 and 7 <= y <= 17 and x % 2 and y % 2):
                yield x * TILE, y * TILE, TILE, TILE, MORTAR
                yield x * TILE + 1, y * TILE + 1, 30, 14, WALL
                yield x * TILE + 1, y * TILE + 17, 30, 14, WALL
    yield 12 * TILE + 8, 20 * TILE + 8, 16, 16, GOAL


def replay() -> Iterator[tuple[Pixel, Pixel]]:
    """The player's and the box's corner in each of 800 frames."""
    (x, y), (box_x, box_y) = (3, 4), (4, 4)
    for move in (LAP * 3)[:200]:
        dx, dy = {"R": (1, 0), "L": (-1, 0), "D": (0, 1), "U": (0, -1)}[move]
        push = int((x + dx, y + dy) == (box_x, box_y))
        for shift in (8, 16, 24, 32):
            yield (
                (x * TILE + dx * shift, y * TILE + dy * shift),
                (box_x * TILE + dx * shift * push, box_y * TILE + dy * shift * push),
            )
        x, y, box_x, box_y = x + dx, y + dy, box_x + dx * push, box_y + dy * push


def palette(workload: str) -> "Image":
    # Imported late, so that peers which write no GIF do not pay for it.
    from PIL import Image

    def mix(a: Color, b: Color, steps: int) -> list[tuple[int, ...]]:
        return [tuple(round(x + (y - x) * i / steps) for x, y in zip(a, b)) for i in range(steps + 1)]

    if workload == "pen":
        colors = mix(WHITE, INK, 15) + mix(WHITE, PEN, 7) + mix(INK, PEN, 7)
    else:
        colors = [WALL, MORTAR, BOX, BOX_EDGE]
        colors += mix(FLOOR, PLAYER, 15) + mix(GOAL, PLAYER, 7) + mix(PLAYER, WHITE, 15)
    image = Image.new("P", (1, 1))
    image.putpalette([channel for color in dict.fromkeys(colors) for channel in color])
    return image


def save_gif(workload: str, frames: Iterable["Image"], output: str) -> None:
    """A fixed palette, no dithering, and Pillow's writer, which crops to what changed."""
    from PIL import Image

    colors = palette(workload)
    indexed = (f if f.mode == "P" else f.quantize(palette=colors, dither=Image.Dither.NONE) for f in frames)
    # Its transparency pass would cost the peer much time.
    next(indexed).save(output, save_all=True, append_images=indexed, duration=DELAY_MS, loop=0, optimize=False)
