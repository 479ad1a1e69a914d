"""A subject with its options, which can be saved in any format and shown in a notebook."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ._command import Error, Record, run, warn
from ._notebook import Bundle, Player, Still

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import AnyOptions, AnyPath


class Figure:
    """Made by ``peano``, ``transform`` and ``sokoban``. Its input is read again for each file, and searched once."""

    __module__ = "gridreel"

    def __init__(self, job: Mapping[str, object]) -> None:
        self._job = dict(job)
        self._folder = os.getcwd()
        # What the command has searched, by the names of its files. As plain data, it can be copied and pickled.
        self._searches: dict[str, bytes] = {}
        self._warned: set[str] = set()
        self._records: list[Record] | None = None
        self._cases = self._run({}, "--dry-run")

    @property
    def records(self) -> list[Record]:
        """The objects of ``--json``, one a case. The first use makes any search."""
        if self._records is None:
            self._records = self._run({})
        return self._records

    def save(self, path: AnyPath, *, format: str | None = None, **options: Unpack[AnyOptions]) -> list[Record]:
        """Writes the figure in the format of the extension, and returns the records."""
        output = os.fspath(path) if os.getcwd() == self._folder else os.path.abspath(path)
        return self._run({**options, "output": output, "format": format})

    def to_bytes(self, format: str, **options: Unpack[AnyOptions]) -> bytes:
        """The one file that ``save`` would write, such as ``to_bytes("svg")``."""
        return self._render(format, options)[0]

    def play(self, **options: Unpack[AnyOptions]) -> Player:
        """The player, for a notebook to show. Where scripts are stripped, it is a picture."""
        shown = {**self._job, **self._one_case({**self._job, **options}), **options}
        page, _ = self._render("html", shown)
        if shown.get("step") is not None or shown.get("hide_answer"):
            # The picture is then the player's first, and gives nothing away.
            shown["step"] = str(shown.get("step") or 0).replace("all", "0").split("-")[0]
        return Player(page.decode(), Still(*self._render("png", shown)))

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> Bundle:
        return Still(*self._render("png", self._one_case(self._job))).bundle()

    def __repr__(self) -> str:
        count = len(self._cases)
        return f"<gridreel.Figure: {self._job['command']}, {count} case{'s' * (count != 1)}>"

    def _one_case(self, job: Mapping[str, object]) -> dict[str, object]:
        """A notebook has room for one picture."""
        is_chosen = job.get("case") != self._job.get("case") or job.get("sheet") or job.get("exam")
        if len(self._cases) == 1 or is_chosen:
            return {}
        self._warn(f"this is the first of {len(self._cases)} cases; pick another with case=, or give sheet='auto'")
        return {"case": next(record["case"] for record in self._cases if "error" not in record)}

    def _render(self, format: str, options: Mapping[str, object]) -> tuple[bytes, Record]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "figure")
            try:
                records = self._run({**options, "output": path, "format": format})
            except Error as error:
                raise Error(str(error).replace(str(path), "the figure")) from None
            return path.read_bytes(), records[0]

    def _run(self, options: Mapping[str, object], *flags: str) -> list[Record]:
        """Raises if no case succeeds."""
        with tempfile.TemporaryDirectory() as searches:
            for name, found in self._searches.items():
                Path(searches, name).write_bytes(found)
            records = run([{**self._job, **options}], "--figure", searches, *flags, folder=self._folder)
            self._searches = {file.name: file.read_bytes() for file in Path(searches).iterdir()}
        if all("error" in record for record in records):
            raise Error(records[0]["error"])
        for record in records:
            del record["job"]
            names = [record.get("submission"), len(records) > 1 and f"case {record['case']}"]
            place = "".join(f"{name}: " for name in names if name)
            # A file that lacks a case must not pass for whole.
            failure = [record["error"]] if "error" in record and "output" in options else []
            for message in record.get("warnings", []) + failure:
                self._warn(place + message)
        return records

    def _warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            warn(message)
