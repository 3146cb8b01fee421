"""Locks on files: taking our own, and waiting for those of other programs on Windows."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

BRIEF_LOCK = 1.5  # seconds for which a virus scanner or a backup program may hold a file

_RETRY_GAP = 0.05  # seconds


def try_lock(file: BinaryIO) -> bool:
    """Lock a file until it is closed or this process ends. Return False if it is locked already."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**31 - 2)  # A lock there also stops reading, so it lies past the end.
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            finally:
                file.seek(0)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # Some network drives have no locks, so we go on without one.
    return True


def check_not_open(path: Path) -> None:
    """Raise the error with which Windows refuses to move a file that some program has open."""
    with suppress(FileNotFoundError):
        path.rename(path)  # This changes nothing, but it needs the same access as replacing.


def retry_while_locked(action: Callable[[], object], seconds: float) -> None:
    """Do `action`, and try again for some `seconds` while Windows refuses it."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            action()
            return
        except PermissionError as error:
            if not hasattr(error, "winerror") or time.monotonic() >= deadline:
                raise
        time.sleep(_RETRY_GAP)
