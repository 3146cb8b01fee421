"""The ledger: finished jobs, kept on disk so that an interrupted run can carry on.

It is JSON Lines. The first line holds the format, its version and the run's settings. Each later
line is `[job number, result, digest]`. Lines are only ever added, and one that is cut short or
damaged is skipped, so its job is done again.
"""

import io
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, Self

from huntbox.core.encoding import digest, to_json, to_text
from huntbox.core.errors import BadInput, WriteFailed
from huntbox.storage.locks import check_not_open, try_lock
from huntbox.storage.write_errors import NamedFile, reporting_write_errors

FORMAT = "huntbox-ledger"
VERSION = 1

_HEADER_LIMIT = 10_000_000
_START_AGAIN = "Choose another output, or delete this file to start afresh."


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
        self._offsets: dict[int, int] = {}
        self._owns_folder = owns_folder
        self._is_discarded = False
        self._file = _open_locked(path, kind)
        try:
            self._load(to_json(settings))
        except BaseException as error:
            self._close()
            if isinstance(error, WriteFailed):  # Not even the first line was written.
                self._delete_if_unneeded()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, error: BaseException | None, trace: object) -> None:
        """Close the file. If any write of the run failed, add that the run can carry on."""
        self._close()
        self._delete_if_unneeded()
        if isinstance(error, WriteFailed) and self._is_needed:
            cure = f"{error.remedy}, then run the same command to carry on: finished work is kept."
            raise BadInput(error.cause, cure, error.file) from None

    def __len__(self) -> int:
        return len(self._offsets)

    def __contains__(self, number: int) -> bool:
        return number in self._offsets

    def __iter__(self) -> Iterator[int]:
        return iter(sorted(self._offsets))

    def __getitem__(self, number: int) -> Any:
        self._file.seek(self._offsets[number])
        return json.loads(self._file.readline())[1]

    @property
    def jobs_needed(self) -> int:
        """The fewest jobs that the run can have and still include every finished one."""
        return max(self._offsets, default=-1) + 1

    def add(self, number: int, result: object) -> None:
        """Store a result. It is flushed at once, so `kill -9` cannot lose it."""
        entry = [number, to_json(result)]
        self._offsets[number] = self._append([*entry, digest(entry)])

    def results(self) -> Iterator[Any]:
        """Read the results back one at a time, in the order of their jobs."""
        return (self[number] for number in self)

    def discard(self) -> None:
        """Delete the file when the `with` block ends: its results are safe elsewhere."""
        self._is_discarded = True

    @property
    def _is_needed(self) -> bool:
        """Whether a later run would use the file."""
        return not self._is_discarded and (bool(self._offsets) or self._owns_folder)

    def _delete_if_unneeded(self) -> None:
        """Delete the closed file, unless a later run would use it."""
        if not self._is_needed:
            with suppress(OSError):
                self.path.unlink()

    def _close(self) -> None:
        """Close the file. This tries again to write a line that failed, which may fail again."""
        with suppress(WriteFailed):
            self._file.close()

    def _load(self, settings: dict[str, Any]) -> None:
        """Index the results of an earlier run. If it has none, its settings need not match ours."""
        self._file.seek(0)
        earlier = _read_settings(self._file, self.path, self.kind)
        offset, line = self._file.tell(), b"\n"
        for line in self._file:
            if (number := _job_number(line)) is not None:
                self._offsets[number] = offset
            offset += len(line)
        if earlier is None or not self._offsets:
            self._file.truncate(0)
            header = {"format": FORMAT, "version": VERSION, "kind": self.kind}
            self._append(header | {"settings": settings})
        elif earlier != settings:
            cause = f"it holds a {self.kind} with other settings ({_difference(earlier, settings)})"
            again = "Choose another folder to start afresh." if self._owns_folder else _START_AGAIN
            raise BadInput(cause, f"Use the same to carry on. {again}", self.path)
        elif not line.endswith(b"\n"):
            self._file.write(b"\n")

    def _append(self, value: object) -> int:
        """Add one line, and return where it begins."""
        offset = self._file.seek(0, os.SEEK_END)
        self._file.write(to_text(value).encode() + b"\n")
        self._file.flush()
        return offset


def recorded_settings(path: Path, kind: str) -> dict[str, Any] | None:
    """Return the settings of the run that a ledger holds, or None if there is no ledger."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return _read_settings(file, path, kind)


def recorded_results(path: Path) -> dict[int, Any]:
    """Read a ledger's results by job number, without locking or changing it."""
    with path.open("rb") as file:
        return dict(json.loads(line)[:2] for line in file if _job_number(line) is not None)


def _open_locked(path: Path, kind: str) -> BinaryIO:
    """Open the file for adding lines, with a lock that ends with this process."""
    try:
        file = io.BufferedRandom(NamedFile(path, "a+", path))
    except WriteFailed:
        with reporting_write_errors(path):
            check_not_open(path)  # Opening says only "permission denied" if that is the cause.
        raise
    if not try_lock(file):
        file.close()
        cure = "Wait for it, or choose another output."
        raise BadInput(f"another {kind} is using this file", cure, path)
    return file


def _read_settings(file: BinaryIO, path: Path, kind: str) -> dict[str, Any] | None:
    """Read the first line. Return None if a run was stopped before it had written all of it."""
    line = file.readline(_HEADER_LIMIT)
    prefix = to_text({"format": FORMAT}).encode()[:-1]
    if not line.endswith(b"\n") and prefix.startswith(line[: len(prefix)]):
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
        raise BadInput(f"this is not the ledger of a {kind}", _START_AGAIN, path)
    return settings


def _job_number(line: bytes) -> int | None:
    """Return the number of the job on a line, or None if the line is not whole."""
    try:
        number, result, check = json.loads(line)
    except (ValueError, TypeError, RecursionError):
        return None
    return number if type(number) is int and digest([number, result]) == check else None


def _difference(earlier: dict[str, Any], now: dict[str, Any]) -> str:
    """Describe the first setting that differs."""
    name = next(key for key in now | earlier if earlier.get(key, ...) != now.get(key, ...))
    if name not in earlier or name not in now:
        return f"{name} has been {'added' if name in now else 'left out'}"
    old, new = earlier[name], now[name]
    if isinstance(old, dict) and isinstance(new, dict):
        return f"{name}: {_difference(old, new)}"
    return f"{name} was {to_text(old)[:60]} and is now {to_text(new)[:60]}"
