"""Seeing whether a program is waiting for its input, from what Linux says of its threads."""

import os
import platform
import sys
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from huntbox.programs.process import InputState
from huntbox.programs.process_tree import HAS_PROC, descendants, threads_of

_NO_TIMER = 0xFFFFFFFF  # a timeout of -1


class _Calls(NamedTuple):
    """The numbers of the system calls in which a thread can wait for input."""

    read: tuple[int, ...]
    epoll: tuple[int, ...]
    poll_or_select: tuple[int, ...]


_CALLS = {
    "x86_64": _Calls((0, 19), (232, 281), (7, 23, 270, 271, 441)),
    "aarch64": _Calls((63, 65), (22,), (72, 73, 441)),
}.get(platform.machine())


class _Thread(Enum):
    """What one thread is doing."""

    RUNNING = auto()
    READING = auto()
    MAYBE_READING = auto()
    ASLEEP = auto()


def input_state(leader: int, pipe: int) -> InputState:
    """Tell whether `leader` or a descendant is waiting to read the pipe, whose end we hold."""
    if not HAS_PROC or _CALLS is None:
        return InputState.UNKNOWN
    if _has_unread_bytes(pipe):
        return InputState.BUSY
    inode = os.fstat(pipe).st_ino
    doing: set[_Thread] = set()
    for pid in (leader, *descendants(leader)):
        for thread in threads_of(pid):
            try:
                doing.add(_doing(thread, inode, _CALLS))
            except (FileNotFoundError, ProcessLookupError):  # It has just ended.
                doing.add(_Thread.RUNNING)
            except OSError:  # Some systems do not let us look.
                return InputState.UNKNOWN
    if _Thread.READING in doing:
        # One thread may read ahead while another still works on the last line.
        return InputState.UNKNOWN if _Thread.RUNNING in doing else InputState.WAITING
    if _Thread.MAYBE_READING in doing and _Thread.RUNNING not in doing:
        return InputState.UNKNOWN
    return InputState.BUSY


def _has_unread_bytes(pipe: int) -> bool:
    """Tell whether something that we wrote is still in the pipe."""
    count = bytes(4)
    if sys.platform == "linux":
        import fcntl
        import termios

        count = fcntl.ioctl(pipe, termios.FIONREAD, count)
    return any(count)


def _doing(thread: Path, inode: int, calls: _Calls) -> _Thread:
    """Read the system call in which a thread is blocked, and its arguments."""
    name, *words = (thread / "syscall").read_bytes().split()
    if name == b"running":
        return _Thread.RUNNING
    call, arguments = int(name), [int(word, 16) for word in words]
    if call in calls.read and (thread / f"fd/{arguments[0]}").stat().st_ino == inode:
        return _Thread.READING
    if call in calls.epoll and _is_watched(thread / f"fdinfo/{arguments[0]}", inode):
        # Node listens while it sleeps, and a line that comes then is lost.
        return _Thread.READING if arguments[3] & _NO_TIMER == _NO_TIMER else _Thread.MAYBE_READING
    # These two calls do not show what they wait for. Bubblewrap always waits in one.
    if call in calls.poll_or_select and (thread / "comm").read_bytes() != b"bwrap\n":
        return _Thread.MAYBE_READING
    return _Thread.ASLEEP


def _is_watched(epoll_info: Path, inode: int) -> bool:
    """Tell whether the pipe is among the files that an epoll watches."""
    return f" ino:{inode:x} " in epoll_info.read_text()
