"""The options' types, for editors and type checkers. The command has their rules and their help."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from os import PathLike
from typing import Literal, TypedDict, Union

AnyPath = Union[str, PathLike[str]]
Paths = Union[AnyPath, Iterable[AnyPath]]


class _Picture(TypedDict, total=False):
    step: int | str
    bare: bool
    size: int | str
    dpi: int
    theme: AnyPath
    background: str
    lang: str
    title: str
    subtitle: str
    text_scale: float
    font: AnyPath
    bold_font: AnyPath
    animate: bool
    fps: int
    duration: float
    hold: float
    plays: int


class _Curve(_Picture, total=False):
    cells: str
    curve: Literal["peano", "hilbert"]
    at: float | Fraction | str
    point: str
    from_: int
    color: str | Iterable[str]
    stroke: float
    corners: Literal["round", "sharp"]
    motion: Literal["unfold", "morph", "draw", "steps"]


class _Cases(_Picture, total=False):
    case: int | str | Iterable[int | str]
    hide_answer: bool
    sheet: str
    exam: int
    key: bool


class _Levels(_Cases, total=False):
    input_format: Literal["judge", "classic"]
    symbols: str
    list: bool
    optimize: Literal["pushes", "moves", "none"]
    max_states: int
    moves: str
    submissions: Paths
    skip_blocked: bool
    route: Literal["auto", "walk", "boxes", "pairs"]
    coordinates: bool
    dead_squares: bool
    no_trail: bool
    tile: int


class PeanoOptions(_Curve, total=False):
    view: Literal["curve", "series", "blocks", "interval"]


class TransformOptions(_Cases, total=False):
    view: Literal["diagram", "symmetries", "puzzle"]


class SokobanOptions(_Levels, total=False):
    view: Literal["board", "filmstrip", "compare", "search", "tree"]


class AnyOptions(_Curve, _Levels, total=False):
    view: str
