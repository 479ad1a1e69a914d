"""pycairo. Stills go to an A8 surface, which cairo writes as an 8-bit grey PNG."""

import math
import sys
from collections.abc import Iterator
from typing import cast

import cairo
import common
from common import Color, Points


def stroke(context: cairo.Context, points: Points, width: float) -> None:
    context.set_line_width(width)
    context.set_line_cap(cairo.LINE_CAP_SQUARE)
    for start in range(0, len(points) - 1, common.CHUNK):
        for x, y in points[start : start + common.CHUNK + 1].tolist():
            context.line_to(x, y)
        context.stroke()


def set_color(context: cairo.Context, color: Color) -> None:
    context.set_source_rgb(*(channel / 255 for channel in color))


def disc(context: cairo.Context, x: float, y: float, radius: float, color: Color) -> None:
    set_color(context, color)
    context.arc(x, y, radius, 0, math.tau)
    context.fill()


def rect(context: cairo.Context, x: int, y: int, width: int, height: int, color: Color) -> None:
    set_color(context, color)
    context.rectangle(x, y, width, height)
    context.fill()


def frames(workload: str) -> Iterator[cairo.ImageSurface]:
    """One surface, reused."""
    size = common.ANIMATIONS[workload]
    lasting, frame = (cairo.ImageSurface(cairo.FORMAT_RGB24, size, size) for _ in range(2))
    below, above = cairo.Context(lasting), cairo.Context(frame)
    if workload == "pen":
        points, width, tips = common.pen()
        rect(below, 0, 0, size, size, common.WHITE)
        set_color(below, common.INK)
        for start, tip in zip([0, *tips], tips):
            stroke(below, points[start : tip + 1], width)
            above.set_source_surface(lasting)
            above.paint()
            disc(above, points[tip][0], points[tip][1], common.PEN_RADIUS, common.PEN)
            frame.flush()
            yield frame
        return
    for part in common.board_rects():
        rect(below, *part)
    for (px, py), (bx, by) in common.replay():
        above.set_source_surface(lasting)
        above.paint()
        for x, y, across, down, color in common.BOX_RECTS:
            rect(above, bx + x, by + y, across, down, color)
        for x, y, radius, color in common.PLAYER_DISCS:
            disc(above, px + x, py + y, radius, color)
        frame.flush()
        yield frame


def main(workload: str, output: str) -> None:
    if workload in common.ANIMATIONS:
        from PIL import Image

        side = common.ANIMATIONS[workload]
        images = (
            Image.frombuffer("RGB", (side, side), cast(bytes, f.get_data()), "raw", "BGRX", 0, 1)
            for f in frames(workload)
        )
        common.save_gif(workload, images, output)
        return
    for points, size, width, path in common.stills(workload, output):
        surface = cairo.ImageSurface(cairo.FORMAT_A8, size, size)
        context = cairo.Context(surface)
        context.paint()
        context.set_operator(cairo.OPERATOR_SOURCE)
        context.set_source_rgba(0, 0, 0, common.INK_LEVEL / 255)
        stroke(context, points, width)
        surface.write_to_png(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
