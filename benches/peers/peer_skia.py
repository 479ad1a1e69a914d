"""skia-python, on the CPU. Stills go to a grey surface."""

import sys
from collections.abc import Iterator

import common
import numpy as np
import skia
from common import Color, Points


def fill(color: Color) -> skia.Paint:
    return skia.Paint(Color=skia.Color(*color), AntiAlias=True)


def stroke(canvas: skia.Canvas, points: Points, width: float, chunk: int) -> None:
    paint = fill(common.INK)
    paint.setStyle(skia.Paint.kStroke_Style)
    paint.setStrokeWidth(width)
    paint.setStrokeCap(skia.Paint.kSquare_Cap)
    for start in range(0, len(points) - 1, chunk):
        path = skia.Path()
        path.addPoly([skia.Point(x, y) for x, y in points[start : start + chunk + 1].tolist()], False)
        canvas.drawPath(path, paint)


def frames(workload: str) -> Iterator[Points]:
    """One array of RGBX pixels, reused."""
    size = common.ANIMATIONS[workload]
    lasting, frame = (np.full((size, size, 4), 255, np.uint8) for _ in range(2))
    surfaces = [
        skia.Surface(a, colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType) for a in (lasting, frame)
    ]
    below, above = (surface.getCanvas() for surface in surfaces)
    if workload == "pen":
        points, width, tips = common.pen()
        for start, tip in zip([0, *tips], tips):
            stroke(below, points[start : tip + 1], width, common.CHUNK)
            frame[:] = lasting
            above.drawCircle(*points[tip], common.PEN_RADIUS, fill(common.PEN))
            yield frame
        return
    for x, y, across, down, color in common.board_rects():
        below.drawRect(skia.Rect.MakeXYWH(x, y, across, down), fill(color))
    for (px, py), (bx, by) in common.replay():
        frame[:] = lasting
        for x, y, across, down, color in common.BOX_RECTS:
            above.drawRect(skia.Rect.MakeXYWH(bx + x, by + y, across, down), fill(color))
        for x, y, radius, color in common.PLAYER_DISCS:
            above.drawCircle(px + x, py + y, radius, fill(color))
        yield frame


def main(workload: str, output: str) -> None:
    if workload in common.ANIMATIONS:
        from PIL import Image

        images = (Image.frombytes("RGB", f.shape[:2], f.data, "raw", "RGBX") for f in frames(workload))
        common.save_gif(workload, images, output)
        return
    for points, size, width, path in common.stills(workload, output):
        surface = skia.Surface.MakeRaster(
            skia.ImageInfo.Make(size, size, skia.kGray_8_ColorType, skia.kOpaque_AlphaType)
        )
        surface.getCanvas().clear(skia.ColorWHITE)
        # Short paths are faster on the deep curve.
        stroke(surface.getCanvas(), points, width, 1000 if workload == "deep" else common.CHUNK)
        surface.makeImageSnapshot().save(path, skia.kPNG)


if __name__ == "__main__":
    main(*sys.argv[1:])
