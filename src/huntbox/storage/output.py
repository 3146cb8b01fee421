"""Safe writing: an output appears whole or not at all, and never in place of an input."""

import csv
import io
import math
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from huntbox.core.errors import BadInput
from huntbox.storage.locks import BRIEF_LOCK, check_not_open, retry_while_locked
from huntbox.storage.part_files import delete_abandoned_parts, part_file
from huntbox.storage.write_errors import (
    NamedFile,
    is_open_elsewhere,
    keeping_first_error,
    reporting_write_errors,
)
from huntbox.terminal.console import note, printable

_cleared_folders: set[Path] = set()  # One may hold a million recordings, so it is listed once.


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Before any work, refuse an output that is unwritable or open, an input, or named twice."""
    taken = [(path, "an input of this command") for path in inputs if path is not None]
    for path in outputs:
        if path is None:
            continue
        with reporting_write_errors(path):
            if is_stream(path):
                continue
            for other, description in taken:
                if _same_file(path, other):
                    raise BadInput(f"this file is also {description}", "Choose another name.", path)
            _check_replaceable(path)
        taken.append((path, "another output of this command"))


@contextmanager
def binary_output(path: Path, *, may_wait: bool = True) -> Iterator[BinaryIO]:
    """Write to a part file, and move it to `path` only if the block raises nothing.

    If `path` is open in another program by then, a person at a terminal is asked to close it,
    and the move waits for that if it `may_wait`.
    """
    with reporting_write_errors(path):
        target = None if is_stream(path) else _target_of(path)
    if target is None:
        with keeping_first_error(io.BufferedWriter(NamedFile(path, "a", path))) as stream:
            yield stream
        return
    if target.parent not in _cleared_folders:
        _cleared_folders.add(target.parent)
        delete_abandoned_parts(target)
    with part_file(target, path) as (part, file):
        yield file
        with reporting_write_errors(path):
            file.flush()
            os.fsync(file.fileno())
            file.close()  # Windows cannot move an open file.
            if target.exists():
                shutil.copymode(target, part)
            _move(part, target, may_wait and sys.stderr.isatty())


@contextmanager
def text_output(path: Path) -> Iterator[TextIO]:
    """Like `binary_output`, for UTF-8 with LF line ends on every system."""
    with binary_output(path) as file:
        text = io.TextIOWrapper(
            file, encoding="utf-8", errors="backslashreplace", newline="", write_through=True
        )
        yield text
        text.detach()  # This leaves the closing to `binary_output`.


def write_text(path: Path, text: str) -> None:
    """Replace a file with `text`, all at once. Games save with it, so it never waits for long."""
    with binary_output(path, may_wait=False) as file:
        file.write(text.encode("utf-8", "backslashreplace"))


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write a CSV file in which no text can be read as a formula or break a line."""
    with text_output(path) as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        for row in rows:
            writer.writerow(text_cell(printable(c)) if isinstance(c, str) else c for c in row)


def make_folder(path: Path) -> None:
    """Make a folder for outputs, and any above it, unless it is there."""
    if path.exists() and not path.is_dir():
        raise BadInput("this is not a folder", "Name a folder for the outputs.", path)
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"the folder cannot be made ({error.strerror})"
        raise BadInput(cause, "Choose another place.", path) from None


def text_cell(text: str) -> str:
    """Keep a CSV cell as text in a spreadsheet, which would run `=1+1` as a formula."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def is_stream(path: Path) -> bool:
    """Tell whether a path is a device or pipe, such as /dev/stdout, which cannot be replaced."""
    if path.as_posix().startswith(("/dev/std", "/dev/fd/")):
        return True
    return path.exists() and not path.is_file() and not path.is_dir()


def file_stamp(path: Path) -> tuple[int, int, int] | None:
    """Return a file's time, inode and size, which change when it is replaced; None if missing."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ino, status.st_size


def _same_file(first: Path, second: Path) -> bool:
    """Tell whether two paths lead to one file, through links too."""
    if first.exists() and second.exists():
        return first.samefile(second)
    return first.resolve() == second.resolve()


def _target_of(path: Path) -> Path:
    """Return the file that a path leads to, or raise if it cannot be replaced."""
    target = path.resolve()
    if target.is_dir():
        raise BadInput("this is a folder", "Name a file to write.", path)
    if target.exists() and not os.access(target, os.W_OK):
        raise BadInput("the file is read-only", "Choose another name.", path)
    if not target.parent.is_dir():
        raise BadInput("its folder does not exist", "Make it, or choose another place.", path)
    return target


def _check_replaceable(path: Path) -> None:
    """Try all that writing `path` will need, without changing it."""
    target = _target_of(path)
    delete_abandoned_parts(target)
    with part_file(target, path):
        retry_while_locked(lambda: check_not_open(target), BRIEF_LOCK)


def _move(part: Path, target: Path, may_wait: bool) -> None:
    """Put a finished part file in its target's place."""

    def replace() -> None:
        """Check first, because Windows says only "access is denied" when the move itself fails."""
        check_not_open(target)
        part.replace(target)

    try:
        retry_while_locked(replace, BRIEF_LOCK)
    except PermissionError as error:
        if not may_wait or not is_open_elsewhere(error):
            raise
        note(f"{target} is open in another program. Close it there, or press Ctrl-C to give up.")
        retry_while_locked(replace, math.inf)
