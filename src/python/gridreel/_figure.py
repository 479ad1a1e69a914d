"""A subject with its options, which can be saved in any format and shown in a notebook."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._command import Error, Record, keys, run, warn
from ._notebook import Bundle, Player, Still

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import AnyOptions, AnyPath


class Figure:
    """Made by ``peano``, ``transform`` and ``sokoban``. Its input is read again for each file, and searched once."""

    __module__ = "gridreel"

    def __init__(self, job: Mapping[str, object]) -> None:
        self._job = keys(job)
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
        # To the command, "-" would be its standard output.
        output = path if os.getcwd() == self._folder and str(path) != "-" else os.path.abspath(path)
        return self._run({**options, "output": output, "format": format})

    def to_bytes(self, format: str, **options: Unpack[AnyOptions]) -> bytes:
        """The one file that ``save`` would write, such as ``to_bytes("svg")``."""
        return self._render(format, options)[0]

    def play(self, **options: Unpack[AnyOptions]) -> Player:
        """The player, for a notebook to show. Where scripts are stripped, it is a picture."""
        job = self._first_case({**self._job, **keys(options), "sheet": None, "exam": None, "key": None})
        page, _ = self._render("html", job)
        return Player(page.decode(), self._still(job))

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> Bundle:
        if self._job.get("list"):
            return {}, {}
        has_sheets = self._job.get("sheet") or self._job.get("exam")
        return self._still(self._job if has_sheets else self._first_case(self._job)).bundle()

    def __repr__(self) -> str:
        count = len(self._cases)
        return f"<gridreel.Figure: {self._job['command']}, {count} case{'s' * (count != 1)}>"

    def _first_case(self, job: dict[str, Any]) -> dict[str, Any]:
        """A notebook has room for one picture."""
        cases = self._cases if job.get("case") == self._job.get("case") else self._run(job, "--dry-run")
        if len(cases) == 1:
            return job
        self._warn(f"this is the first of {len(cases)} cases; save a PDF to see them all")
        if students := job.get("submissions"):
            # A student's lines are for all the levels, so none of those can be left out.
            return {**job, "submissions": students[0] if isinstance(students, list) else students}
        return {**job, "case": next(record["case"] for record in cases if "error" not in record)}

    def _still(self, job: dict[str, Any]) -> Still:
        """The first page, or the first of several steps. If the answer is hidden, that is the start."""
        step = job.get("step")
        if step is None and job.get("hide-answer") and job.get("view") != "compare" and not job.get("submissions"):
            step = 0
        job = {**job, "step": None if step is None else str(step).replace("all", "0").split("-")[0]}
        return Still(*self._render("png", job, "{page}" if job.get("sheet") or job.get("exam") else "{case}"))

    def _render(self, format: str, options: Mapping[str, object], name: str = "figure") -> tuple[bytes, Record]:
        with tempfile.TemporaryDirectory() as folder:
            try:
                records = self._run({**options, "output": Path(folder, name), "format": format})
            except Error as error:
                raise Error(str(error).replace(folder + os.sep, "")) from None
            first, *others = sorted(Path(folder).iterdir())
            if others and name == "{page}":
                self._warn(f"this is the first of {1 + len(others)} pages; save a PDF to see them all")
            return first.read_bytes(), next(record for record in records if "error" not in record)

    def _run(self, options: Mapping[str, object], *flags: str) -> list[Record]:
        """Raises if no case succeeds."""
        with tempfile.TemporaryDirectory() as searches:
            for name, found in self._searches.items():
                Path(searches, name).write_bytes(found)
            records = run([{**self._job, **keys(options)}], "--figure", searches, *flags, folder=self._folder)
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
