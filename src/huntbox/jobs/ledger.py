"""The ledger: finished jobs, kept on disk so that an interrupted run can carry on.

It is JSON Lines. The first line holds the format, its version and the run's settings. Each later
line is `[job number, result, digest]`. Lines are only ever added, and one that is torn or damaged
is passed over, so that its job is simply done again.
"""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, Self

from huntbox.core.encoding import digest, to_json, to_text
from huntbox.core.errors import BadInput

FORMAT = "huntbox-ledger"
VERSION = 1

_HEADER_LIMIT = 10_000_000
_START_AFRESH = "Choose another output, or delete this file to start afresh."


class Ledger:
    """The results of one run, by job number. Only their places in the file stay in memory."""

    def __init__(
        self, path: Path, kind: str, settings: Mapping[str, object], *, owns_folder: bool = False
    ) -> None:
        """Open or begin the ledger of a `kind` of run, refusing one that had other settings.

        A ledger that `owns_folder` shows that the files beside it are the run's to replace. So it
        stays even if no job is ever finished, and nobody is advised to delete it.
        """
        self.path = path
        self.kind = kind
        self._places: dict[int, int] = {}
        self._owns_folder = owns_folder
        self._is_discarded = False
        self._file = _opened_alone(path, kind)
        try:
            self._carry_on(to_json(settings))
        except BaseException:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._file.close()
        if self._is_discarded or not (self._places or self._owns_folder):
            with suppress(OSError):
                self.path.unlink()

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, number: int) -> bool:
        return number in self._places

    @property
    def reach(self) -> int:
        """How many jobs the run must have, to hold every one that is finished."""
        return max(self._places, default=-1) + 1

    def add(self, number: int, result: object) -> None:
        """Keep a result. It is handed to the system at once, so `kill -9` cannot lose it."""
        entry = [number, to_json(result)]
        self._places[number] = self._append([*entry, digest(entry)])

    def results(self) -> Iterator[Any]:
        """Read the results back one at a time, in the order of their jobs."""
        for number in sorted(self._places):
            self._file.seek(self._places[number])
            yield json.loads(self._file.readline())[1]

    def discard(self) -> None:
        """Delete the file when the `with` block ends: its results are safe elsewhere."""
        self._is_discarded = True

    def _carry_on(self, settings: dict[str, Any]) -> None:
        """Index what an earlier run finished. If that is nothing, its settings do not bind us."""
        self._file.seek(0)
        earlier = _read_settings(self._file, self.path, self.kind)
        place, line = self._file.tell(), b"\n"
        for line in self._file:
            if (number := _job_number(line)) is not None:
                self._places[number] = place
            place += len(line)
        if earlier is None or not self._places:
            self._file.truncate(0)
            header = {"format": FORMAT, "version": VERSION, "kind": self.kind}
            self._append(header | {"settings": settings})
        elif earlier != settings:
            cause = f"it holds a {self.kind} with other settings ({_change(earlier, settings)})"
            afresh = (
                "Choose another folder to start afresh." if self._owns_folder else _START_AFRESH
            )
            raise BadInput(cause, f"Use the same to carry on. {afresh}", self.path)
        elif not line.endswith(b"\n"):
            self._file.write(b"\n")

    def _append(self, value: object) -> int:
        """Add one line, and return where it begins."""
        place = self._file.seek(0, os.SEEK_END)
        self._file.write(to_text(value).encode() + b"\n")
        self._file.flush()
        return place


def recorded_settings(path: Path, kind: str) -> dict[str, Any] | None:
    """Return the settings of the run that a ledger holds, or None if there is no ledger."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return _read_settings(file, path, kind)


def _opened_alone(path: Path, kind: str) -> BinaryIO:
    """Open the file for adding lines, with a lock that ends with this process."""
    try:
        file = path.open("a+b")
    except OSError as error:
        cause = f"the file cannot be written ({error.strerror})"
        raise BadInput(cause, "Choose another place.", path) from None
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**31 - 2)  # A lock there also stops reading, so it lies past the end.
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        cure = "Wait for it, or choose another output."
        raise BadInput(f"another {kind} is using this file", cure, path) from None
    except OSError:
        pass  # Some network drives have no locks, and are no worse without.
    return file


def _read_settings(file: BinaryIO, path: Path, kind: str) -> dict[str, Any] | None:
    """Read the first line. Give None if a run was stopped before it had written all of it."""
    line = file.readline(_HEADER_LIMIT)
    opening = to_text({"format": FORMAT}).encode()[:-1]
    if not line.endswith(b"\n") and opening.startswith(line[: len(opening)]):
        return None
    try:
        header = json.loads(line)
        version, settings = header["version"], header.get("settings")
        is_ours = header["format"] == FORMAT and type(version) is int
    except (ValueError, TypeError, KeyError, RecursionError):
        is_ours = False
    if is_ours and version > VERSION:
        cause = f"the ledger has format version {version}, newer than this Huntbox's {VERSION}"
        raise BadInput(cause, "Upgrade Huntbox to carry on.", path)
    if not is_ours or header.get("kind") != kind or not isinstance(settings, dict):
        raise BadInput(f"this is not the ledger of a {kind}", _START_AFRESH, path)
    return settings


def _job_number(line: bytes) -> int | None:
    """Return the number of the job on a line, or None if the line is not whole."""
    try:
        number, result, check = json.loads(line)
    except (ValueError, TypeError, RecursionError):
        return None
    return number if type(number) is int and digest([number, result]) == check else None


def _change(earlier: dict[str, Any], now: dict[str, Any]) -> str:
    """Describe the first setting that differs."""
    name = next(key for key in now | earlier if earlier.get(key, ...) != now.get(key, ...))
    if name not in earlier or name not in now:
        return f"{name} has been {'added' if name in now else 'left out'}"
    old, new = earlier[name], now[name]
    if isinstance(old, dict) and isinstance(new, dict):
        return f"{name}: {_change(old, new)}"
    return f"{name} was {to_text(old)[:60]} and is now {to_text(new)[:60]}"
