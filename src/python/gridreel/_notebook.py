"""What a notebook is given to show."""

from __future__ import annotations

import base64
import html
from dataclasses import dataclass, field

from ._command import Record

# The outputs by their media types, and the metadata of each.
Bundle = tuple[dict[str, str], dict[str, dict[str, object]]]

# In CSS pixels. A wider picture is scaled down, and stays sharp on a dense screen.
_WIDEST = 720
_CONTROLS_HEIGHT = 110


@dataclass(frozen=True)
class Still:
    png: bytes = field(repr=False)
    record: Record

    @property
    def encoded(self) -> str:
        return base64.b64encode(self.png).decode()

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.record["width"], self.record["height"]
        scale = min(1, _WIDEST / max(width, height))
        return round(width * scale), round(height * scale)

    def bundle(self) -> Bundle:
        return {"image/png": self.encoded}, {"image/png": {"width": self.size[0], "alt": self.record["alt"]}}


@dataclass(frozen=True, repr=False)
class Player:
    _page: str
    _still: Still

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> Bundle:
        (width, height), alt = self._still.size, html.escape(self._still.record["alt"])
        # HTML outranks a PNG even when its frame is stripped. What is inside a frame shows only then.
        picture = f'<img src="data:image/png;base64,{self._still.encoded}" width="{width}" alt="{alt}">'
        frame = (
            f'<iframe srcdoc="{html.escape(self._page)}" title="{alt}" sandbox="allow-scripts" allow="fullscreen" '
            f'width="{_WIDEST}" height="{height + _CONTROLS_HEIGHT}" style="max-width: 100%; border: 0">'
            f"{picture}</iframe>"
        )
        outputs, metadata = self._still.bundle()
        return {"text/html": frame, **outputs}, metadata

    def __repr__(self) -> str:
        return f"<gridreel player: {self._still.record['alt']}>"
