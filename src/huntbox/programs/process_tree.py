"""Finding and killing the descendants of a process, on Linux and macOS."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

HAS_PROC = Path(f"/proc/self/task/{os.getpid()}/children").exists()

_SET_CHILD_SUBREAPER = 36  # from <linux/prctl.h>
_KILL_ATTEMPTS = 1000


def adopt_orphans() -> None:
    """On Linux, become the parent of every orphaned descendant, so that we can still find it."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError):
            import ctypes

            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def descendants(root: int) -> list[int]:
    """List the processes below `root`, each after its parent."""
    if not HAS_PROC:
        return [child.pid for child in psutil.Process(root).children(recursive=True)]
    # psutil would read every process on the machine, which is too slow to do many times a second.
    pids = [root]
    for pid in pids:  # The list grows as we go.
        for thread in threads_of(pid):
            with suppress(OSError):  # A thread may end while we read its files.
                pids += map(int, (thread / "children").read_bytes().split())
    return pids[1:]


def threads_of(pid: int) -> list[Path]:
    """List the folders in which Linux describes a process's threads; none if it has ended."""
    try:
        return list(Path(f"/proc/{pid}/task").iterdir())
    except OSError:
        return []


def kill_descendants(leader: int) -> None:
    """Kill the process group of `leader` and all our other descendants, and wait until they end."""
    # Where orphans are not adopted, they can be traced only while their parents live.
    remaining = [] if sys.platform == "linux" else descendants(os.getpid())
    with suppress(OSError):
        os.killpg(leader, signal.SIGKILL)
    for _ in range(_KILL_ATTEMPTS):
        for pid in remaining:
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        try:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        except ChildProcessError:
            return
        time.sleep(0.002)
        remaining = descendants(os.getpid())
