"""Telling whether processes that a test caused are still running."""

import os
import signal
import sys
from pathlib import Path

import pytest

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells us this")


def is_running(pid):
    """A zombie is not running: it has ended, and only waits for its parent to notice."""
    try:
        os.kill(pid, 0)
        if sys.platform == "linux":
            return _state(pid) != "Z"
    except OSError:
        return False
    return True


def is_waiting(pid):
    """Whether a process is blocked, as when it waits for a key. Only Linux can say no."""
    return sys.platform != "linux" or _state(pid) == "S"


def _state(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]


def restore_signals():
    """Undo, in a child, the ignoring of signals that tests inherit from `&` and `nohup`."""
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


def pids_in(path):
    return [int(word) for word in path.read_text().split()] if path.exists() else []
