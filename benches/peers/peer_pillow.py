"""Pillow. It has no antialiasing, so it draws four times as large and reduces."""

import sys
from collections.abc import Iterator

import common
import numpy as np
from common import Color, Points
from PIL import Image, ImageDraw

ZOOM = 4


def segments(draw: ImageDraw.ImageDraw, points: Points, stroke: float, zoom: int) -> None:
    for start in range(0, len(points) - 1, common.CHUNK):
        part = points[start : start + common.CHUNK + 1]
        low = np.rint((np.minimum(part[:-1], part[1:]) - stroke / 2) * zoom)
        high = np.rint((np.maximum(part[:-1], part[1:]) + stroke / 2) * zoom) - 1
        for box in np.hstack([low, high]).astype(int).tolist():
            draw.rectangle(box, fill=common.INK_LEVEL)


def sprite(discs: list[tuple[int, int, int, Color]], size: int) -> Image.Image:
    image = Image.new("RGBA", (size * ZOOM, size * ZOOM))
    draw = ImageDraw.Draw(image)
    for x, y, r, color in discs:
        draw.ellipse([(x - r) * ZOOM, (y - r) * ZOOM, (x + r) * ZOOM - 1, (y + r) * ZOOM - 1], fill=color)
    return image.reduce(ZOOM)


def indexed(image: Image.Image, palette: Image.Image) -> Image.Image:
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def pen_frames() -> Iterator[Image.Image]:
    """Only the changed rectangle is reduced and quantised."""
    (points, stroke, tips), size, radius = common.pen(), common.ANIMATIONS["pen"], common.PEN_RADIUS
    large, palette = Image.new("L", (size * ZOOM, size * ZOOM), 255), common.palette("pen")
    draw, frame = ImageDraw.Draw(large), indexed(Image.new("RGB", (size, size), "white"), palette)
    pen = sprite([(radius, radius, radius, common.PEN)], 2 * radius)
    for start, tip in zip([0, *tips], tips):
        part = points[start : tip + 1]
        segments(draw, part, stroke, ZOOM)
        left, top = (int(max(v - 8, 0)) for v in part.min(0))
        right, bottom = (int(min(v + 8, size)) for v in part.max(0))
        patch = large.reduce(ZOOM, (left * ZOOM, top * ZOOM, right * ZOOM, bottom * ZOOM)).convert("RGB")
        patch.paste(pen, (round(points[tip][0]) - radius - left, round(points[tip][1]) - radius - top), pen)
        frame.paste(indexed(patch, palette), (left, top))
        yield frame.copy()


def replay_frames() -> Iterator[Image.Image]:
    size, palette = common.ANIMATIONS["replay"], common.palette("replay")
    board = Image.new("RGB", (size, size))
    draw = ImageDraw.Draw(board)
    for x, y, width, height, color in common.board_rects():
        draw.rectangle([x, y, x + width - 1, y + height - 1], fill=color)
    player, base = sprite(common.PLAYER_DISCS, common.TILE), indexed(board, palette)
    for (px, py), (bx, by) in common.replay():
        left, top = min(px, bx), min(py, by)
        patch = board.crop((left, top, max(px, bx) + common.TILE, max(py, by) + common.TILE))
        for x, y, width, height, color in common.BOX_RECTS:
            patch.paste(color, (bx - left + x, by - top + y, bx - left + x + width, by - top + y + height))
        patch.paste(player, (px - left, py - top), player)
        frame = base.copy()
        frame.paste(indexed(patch, palette), (left, top))
        yield frame


def main(workload: str, output: str) -> None:
    if workload in common.ANIMATIONS:
        common.save_gif(workload, pen_frames() if workload == "pen" else replay_frames(), output)
        return
    # The deep curve lies on whole pixels.
    zoom = 1 if workload == "deep" else ZOOM
    for points, size, stroke, path in common.stills(workload, output):
        image = Image.new("L", (size * zoom, size * zoom), 255)
        segments(ImageDraw.Draw(image), points, stroke, zoom)
        (image.reduce(zoom) if zoom > 1 else image).save(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
