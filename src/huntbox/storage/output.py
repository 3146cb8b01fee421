"""Safe writing: an output appears whole or not at all, and never in place of an input."""

import io
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from huntbox.core.errors import BadInput


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Before any work, refuse an output that is unwritable, is an input, or is named twice."""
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
            temporary = _temporary_path(path)
            temporary.touch(exist_ok=False)
            temporary.unlink()
        taken.append((path, "another output of this command"))


@contextmanager
def binary_output(path: Path) -> Iterator[BinaryIO]:
    """Write to a temporary file, and move it to `path` only if the block raises nothing."""
    with reporting_write_errors(path):
        if is_stream(path):
            with path.open("ab") as stream:
                yield stream
            return
        temporary, target = _temporary_path(path), path.resolve()
        try:
            with temporary.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            with suppress(OSError):
                temporary.unlink()


@contextmanager
def text_output(path: Path) -> Iterator[TextIO]:
    """Like `binary_output`, for UTF-8 with LF line ends on every system."""
    with binary_output(path) as file:
        text = io.TextIOWrapper(file, encoding="utf-8", errors="backslashreplace", newline="")
        try:
            yield text
        finally:
            text.detach()  # This flushes, and leaves the closing to `binary_output`.


def write_text(path: Path, text: str) -> None:
    """Replace a file with `text`, all at once."""
    with text_output(path) as file:
        file.write(text)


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


def _temporary_path(path: Path) -> Path:
    """Return a new hidden path beside the target, or raise if the target cannot be replaced."""
    target = path.resolve()
    if target.is_dir():
        raise BadInput("this is a folder", "Name a file to write.", path)
    if target.exists() and not os.access(target, os.W_OK):
        raise BadInput("the file is read-only", "Choose another name.", path)
    if not target.parent.is_dir():
        raise BadInput("its folder does not exist", "Make it, or choose another place.", path)
    return target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.part")


@contextmanager
def reporting_write_errors(path: Path) -> Iterator[None]:
    """Turn an `OSError` into a `BadInput` about `path`."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = f"the file cannot be written ({error.strerror or error})"
        raise BadInput(cause, "Choose another place.", path) from None
