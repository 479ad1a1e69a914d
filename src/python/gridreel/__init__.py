"""Pictures and animations of Peano curves, USACO Transformations and Sokoban.

Options are those of the command, with ``_`` for ``-``, and ``from_``.

>>> import gridreel
>>> gridreel.sokoban(text="#####\\n#@$.#\\n#####").records[0]["solution"]
'R'
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from ._command import Error, Record, run, warn
from ._figure import Figure

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import Paths, PeanoOptions, SokobanOptions, TransformOptions

__all__ = ["Error", "Figure", "batch", "peano", "sokoban", "transform"]


def peano(
    n: int | None = None,
    l: float | None = None,  # noqa: E741
    w: float | None = None,
    **options: Unpack[PeanoOptions],
) -> Figure:
    """Iteration ``n`` of the curve in a rectangle ``l`` across and ``w`` up, or one through exact ``cells``."""
    return Figure({"command": "peano", "n": n, "l": l, "w": w, **options})


def transform(path: Paths | None = None, *, text: str | None = None, **options: Unpack[TransformOptions]) -> Figure:
    """The cases of Transformations in one file, in several, or in ``text``."""
    return _reader("transform", path, text, options)


def sokoban(path: Paths | None = None, *, text: str | None = None, **options: Unpack[SokobanOptions]) -> Figure:
    """The cat's maps or the classic levels in one file, in several, or in ``text``."""
    return _reader("sokoban", path, text, options)


def _reader(command: str, path: Paths | None, text: str | None, options: Mapping[str, object]) -> Figure:
    if path is None and text is None:
        raise Error(f"{command} needs a path, or text=")
    return Figure({"command": command, "input": path, "input_text": text, **options})


def batch(jobs: Iterable[Mapping[str, object]]) -> list[Record]:
    """Runs a manifest's jobs in one process, and returns their records, failed ones too."""
    records = run(jobs)
    for record in records:
        for message in record.get("warnings", []):
            warn(f"job {record['job']}: {message}")
    return records
