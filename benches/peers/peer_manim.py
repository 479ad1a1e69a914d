"""Manim: the construction up to n = 3, with gridreel's size, rate and beats, but no numbers or highlights."""

import shutil
import sys
import tempfile
from pathlib import Path

import common
import manim
import numpy as np

SIZE, FPS, SIDE = (1006, 1200), 25, 6.1
PAPER, PANEL, TEXT = "#FBF9F4", "#F0ECE0", "#1B2233"
RAMP = ["#1B2A6B", "#7A35A0", "#C23F6B", "#D26A0A"]

# Seconds for iterations 2 and 3: the shrinking, each of the eight turns, the linking, and the rest after it.
BEATS = {2: (0.64, [0.72, 0.56, 0.56] + [0.4] * 5, 1.04, 0.56), 3: (0.52, [0.36] * 8, 0.88, 0.48)}
BETWEEN_VERBS = 0.32


def curve(n: int) -> manim.VMobject:
    points = ((common.peano(n) + 0.5) / 3**n - 0.5) * SIDE
    line = manim.VMobject().set_points_as_corners(np.c_[points, np.zeros(len(points))])
    return line.set_stroke(RAMP, width=stroke_width(n))


def stroke_width(n: int) -> float:
    return 36 / 1.6**n


def label(text: str, y: float, size: int) -> manim.Text:
    return manim.Text(text, color=TEXT, font_size=size).move_to([-SIDE / 2, y, 0], aligned_edge=manim.LEFT)


def unfold(scene: manim.Scene, old: manim.VMobject, n: int) -> manim.VMobject:
    shrinking, turns, linking, rest = BEATS[n]
    shrunk = old.animate.scale(1 / 3, about_point=[-SIDE / 2, -SIDE / 2, 0]).set_stroke(width=stroke_width(n))
    scene.play(shrunk, run_time=shrinking)
    scene.wait(BETWEEN_VERBS)
    centres, copies = np.c_[common.peano(1) - 1, np.zeros(9)] * SIDE / 3, [old]
    for here, there, seconds in zip(centres, centres[1:], turns):
        copies.append(copies[-1].copy())
        hinge = np.cross(there - here, manim.OUT)
        scene.play(manim.Rotate(copies[-1], np.pi, axis=hinge, about_point=(here + there) / 2), run_time=seconds)
    scene.wait(BETWEEN_VERBS)
    new = curve(n)
    scene.play(manim.Create(new), run_time=linking)
    scene.remove(*copies)
    scene.wait(rest)
    return new


def construct(scene: manim.Scene) -> None:
    panel = manim.Square(SIDE, stroke_width=0).set_fill(PANEL, 1)
    finished, line = curve(3), curve(1)
    scene.add(panel, label("The Peano curve", 3.7, 24), label("Shrink, mirror, link.", 3.4, 14), finished)
    scene.wait(0.8)
    scene.play(manim.Uncreate(finished), run_time=0.6)
    scene.play(manim.Create(line), run_time=1.2)
    scene.wait(0.4)
    for n in BEATS:
        line = unfold(scene, line, n)
    scene.wait(2)


def main(output: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        picture = {"pixel_width": SIZE[0], "pixel_height": SIZE[1], "frame_width": 8 * SIZE[0] / SIZE[1]}
        movie = {"frame_rate": FPS, "format": output.suffix[1:], "background_color": PAPER}
        quiet = {"media_dir": folder, "disable_caching": True, "progress_bar": "none", "verbosity": "ERROR"}
        manim.config.update(picture | movie | quiet)
        scene = manim.Scene()
        scene.construct = lambda: construct(scene)
        scene.render()
        shutil.copy(next(Path(folder).rglob(f"Scene*{output.suffix}")), output)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
