"""Failed writes: which file failed, why, and what to do about it."""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TypeVar

from huntbox.core.errors import WriteFailed

_File = TypeVar("_File", bound=IO[Any])

_SHARING_VIOLATION = 32  # Windows's code for a file that another program has open
_REMEDIES: dict[int | None, str] = {
    errno.ENOSPC: "Free some disk space",
    errno.EDQUOT: "Free some disk space",
    errno.EFBIG: "Raise the limit on the size of a file",
    errno.EACCES: "Check the permissions",
    errno.EPERM: "Check the permissions",
}


class NamedFile(io.FileIO):
    """An unbuffered file whose failed writes raise a `WriteFailed` about `shown_as`.

    The system's own error names no file, and several files may be open when it comes.
    """

    def __init__(self, file: Path | int, mode: str, shown_as: Path | str) -> None:
        self._shown_as = shown_as
        with reporting_write_errors(shown_as):
            super().__init__(file, mode, closefd=isinstance(file, Path))

    def write(self, data: Any) -> int:
        """Write some bytes, and return how many were written."""
        with reporting_write_errors(self._shown_as):
            return super().write(data)

    def close(self) -> None:
        """Close the file. A network drive may report a full disk only now."""
        with reporting_write_errors(self._shown_as):
            super().close()


@contextmanager
def reporting_write_errors(path: Path | str) -> Iterator[None]:
    """Turn an `OSError` into a `WriteFailed` about `path`. The block must use no other file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        if is_open_elsewhere(error):
            cause = "the file is open in another program, such as Excel"
            raise WriteFailed(cause, "Close it there", path) from None
        cause = f"the file cannot be written ({error.strerror or error})"
        raise WriteFailed(cause, _REMEDIES.get(error.errno, "Check the path"), path) from None


def is_open_elsewhere(error: OSError) -> bool:
    """Tell whether Windows refused because another program has the file open."""
    return getattr(error, "winerror", None) == _SHARING_VIOLATION


@contextmanager
def keeping_first_error(file: _File) -> Iterator[_File]:
    """Close a file after the block. Closing writes too, and must not hide the block's own error."""
    try:
        yield file
    except BaseException:
        with suppress(WriteFailed, OSError):
            file.close()
        raise
    file.close()


def name_standard_output() -> None:
    """Make a failed write to a redirected standard output say that it was standard output."""
    old = sys.stdout
    if old is sys.__stdout__ and isinstance(old, io.TextIOWrapper) and not old.isatty():
        file = io.BufferedWriter(NamedFile(old.fileno(), "w", "standard output"))
        # `python -u` asks for output with no delay.
        sys.stdout = io.TextIOWrapper(file, old.encoding, line_buffering=old.write_through)
