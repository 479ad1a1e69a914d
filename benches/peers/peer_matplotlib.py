"""matplotlib, with the Agg backend and one figure reused."""

import sys

import common
import matplotlib
from common import Color
from matplotlib.animation import PillowWriter
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Rectangle

DPI = 64
POINTS_PER_PIXEL = 72 / DPI


def unit(color: Color) -> tuple[float, float, float]:
    return color[0] / 255, color[1] / 255, color[2] / 255


def figure(size: int) -> tuple[Figure, FigureCanvasAgg, Axes, Line2D]:
    page = Figure((size / DPI, size / DPI), dpi=DPI)
    canvas = FigureCanvasAgg(page)
    axes = page.add_axes((0, 0, 1, 1), xlim=(0, size), ylim=(size, 0))
    axes.axis("off")
    (line,) = axes.plot([], [], color=unit(common.INK), solid_joinstyle="miter", solid_capstyle="projecting")
    return page, canvas, axes, line


def draw_pen(axes: Axes, line: Line2D, writer: PillowWriter) -> None:
    points, stroke, tips = common.pen()
    line.set_linewidth(stroke * POINTS_PER_PIXEL)
    pen = Circle((0, 0), common.PEN_RADIUS, color=unit(common.PEN), lw=0, zorder=3)
    axes.add_patch(pen)
    for tip in tips:
        line.set_data(*points[: tip + 1].T)
        pen.set_center(points[tip])
        writer.grab_frame()


def draw_replay(axes: Axes, writer: PillowWriter) -> None:
    rects = list(common.board_rects())
    outlines = [[(x, y), (x + w, y), (x + w, y + h), (x, y + h)] for x, y, w, h, _ in rects]
    axes.add_collection(PolyCollection(outlines, facecolors=[unit(rect[4]) for rect in rects], lw=0))
    box = [Rectangle((0, 0), w, h, color=unit(color), lw=0) for _, _, w, h, color in common.BOX_RECTS]
    player = [Circle((0, 0), r, color=unit(color), lw=0) for _, _, r, color in common.PLAYER_DISCS]
    for patch in [*box, *player]:
        axes.add_patch(patch)
    for (px, py), (bx, by) in common.replay():
        for rectangle, (x, y, *_) in zip(box, common.BOX_RECTS):
            rectangle.set_xy((bx + x, by + y))
        for circle, (x, y, *_) in zip(player, common.PLAYER_DISCS):
            circle.set_center((px + x, py + y))
        writer.grab_frame()


def main(workload: str, output: str) -> None:
    matplotlib.rcParams.update({"agg.path.chunksize": 100_000, "path.simplify": False, "path.snap": False})
    if workload in common.ANIMATIONS:
        (page, _, axes, line), writer = figure(common.ANIMATIONS[workload]), PillowWriter(fps=25)
        with writer.saving(page, output, DPI):
            if workload == "pen":
                draw_pen(axes, line, writer)
            else:
                draw_replay(axes, writer)
        return
    reused = None
    for points, size, stroke, path in common.stills(workload, output):
        _, canvas, _, line = reused = reused or figure(size)
        line.set_data(*points.T)
        line.set_linewidth(stroke * POINTS_PER_PIXEL)
        canvas.print_png(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
