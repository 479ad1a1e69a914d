"""Running the command that the wheel holds."""

from __future__ import annotations

import functools
import json
import math
import os
import re
import subprocess
import sys
import warnings
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

Record = dict[str, Any]

_PACKAGE = Path(__file__).parent


class Error(Exception):
    """Bad input or bad usage, with the command's message."""

    __module__ = "gridreel"


@functools.cache
def program() -> Path:
    """The command that was installed with this package, whatever is on the PATH."""
    name = "gridreel.exe" if os.name == "nt" else "gridreel"
    # With --target, pip moves the command after it has recorded its place.
    places = [_PACKAGE.parent / "bin" / name]
    for wheel in metadata.distributions(name="gridreel"):
        places += [Path(str(file.locate())) for file in wheel.files or [] if file.name == name]
    for place in places:
        if place.is_file():
            return place
    raise Error("the gridreel command is missing; install the package again with pip")


def run(jobs: Iterable[Mapping[str, object]], *flags: str, folder: str | None = None) -> list[Record]:
    """The records of the ``jobs``, whose relative paths start at ``folder``."""
    manifest = "".join(json.dumps(keys(job)) + "\n" for job in jobs)
    if not manifest:
        return []
    command = [str(program()), "batch", "-", "--json", "--quiet", *flags]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder) as child:
        try:
            output, errors = child.communicate(manifest.encode())
        finally:
            # After an interruption, this lets it remove its unfinished files.
            child.terminate()
    records: list[Record] = [json.loads(line) for line in output.splitlines()]
    # Any other exit code is a crash, which may have cut the records short.
    if not records or child.returncode not in range(4):
        message = errors.decode(errors="replace").strip().removeprefix("error: ")
        raise Error(message or f"the command ended with code {child.returncode}")
    for record in records:
        # The caller wrote no manifest, so a place in it would mean nothing.
        if own := re.fullmatch(r"line \d+, column \d+: (.*); each job is one JSON.*", record.get("error", "")):
            record["error"] = own[1]
    return records


def keys(options: Mapping[str, object]) -> dict[str, Any]:
    """A copy with a manifest's names, and values that JSON can hold."""
    return {name.removesuffix("_").replace("_", "-"): _plain(value) for name, value in options.items()}


def _plain(value: object) -> object:
    if hasattr(value, "tolist"):  # NumPy's values and arrays
        value = value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if value is None or isinstance(value, (str, int)) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return [_plain(item) for item in value] if isinstance(value, Iterable) else str(value)


def warn(message: str) -> None:
    """Blames the line that called this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and Path(frame.f_code.co_filename).parent == _PACKAGE:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)
