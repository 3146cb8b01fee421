"""Part files, which hold outputs while they are written, and deleting those of killed runs.

A part file's name says which machine and process write it, and that process keeps it locked.
"""

import io
import os
import re
import secrets
import socket
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from huntbox.storage.folders import data_folder
from huntbox.storage.locks import try_lock
from huntbox.storage.write_errors import NamedFile, keeping_first_error

LONGEST_IDLE = 24 * 60 * 60  # seconds after which any unlocked part file counts as abandoned

_NAME_LENGTH = 40  # of the target's name, so that the part file's is never too long
_PART = re.compile(r"\..+\.huntbox-(?P<machine>[0-9a-f]{8})-(?P<pid>[0-9]{1,9})-[0-9a-f]{8}\.part")
_UNMARKED_PART = re.compile(r"\.(?P<target>.+)\.[0-9a-f]{8}\.part")  # from the first release


@contextmanager
def part_file(target: Path, shown_as: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """Make and lock a hidden file beside `target`. Unless the block moves it, it is deleted."""
    owner = f"huntbox-{_this_machine()}-{os.getpid()}"
    part = target.with_name(f".{target.name[:_NAME_LENGTH]}.{owner}-{secrets.token_hex(4)}.part")
    try:
        with keeping_first_error(io.BufferedWriter(NamedFile(part, "x", shown_as))) as file:
            try_lock(file)
            yield part, file
    finally:
        with suppress(OSError):
            part.unlink()


def delete_abandoned_parts(target: Path) -> None:
    """Delete the part files that killed runs left in `target`'s folder, as far as we may."""
    with suppress(OSError):
        for part in list(target.parent.glob(".*.part")):
            with suppress(OSError):
                if _is_ours(part, target) and _is_abandoned(part):
                    part.unlink()


def _is_ours(part: Path, target: Path) -> bool:
    """Tell whether Huntbox made a file. An unmarked name could also be another program's."""
    if part.is_symlink() or not part.is_file():
        return False
    if unmarked := _UNMARKED_PART.fullmatch(part.name):
        is_in_our_folder = part.parent == (data_folder() / "saves").resolve()
        return is_in_our_folder or unmarked["target"] == target.name[:_NAME_LENGTH]
    return _PART.fullmatch(part.name) is not None


def _is_abandoned(part: Path) -> bool:
    """Tell whether nobody will finish a part file.

    A lock alone cannot tell, because a file is closed before it is moved and some drives have no
    locks. A process id alone cannot tell, because each container numbers its own processes.
    """
    from psutil import pid_exists  # not at the top: most commands find no part file

    owner = _PART.fullmatch(part.name)
    has_ended = owner and owner["machine"] == _this_machine() and not pid_exists(int(owner["pid"]))
    if not has_ended and time.time() - part.stat().st_mtime < LONGEST_IDLE:
        return False
    with part.open("r+b") as file:
        return try_lock(file)


def _this_machine() -> str:
    """Return a short code for this machine, since several may share a folder."""
    return f"{zlib.crc32(os.fsencode(socket.gethostname())):08x}"
