"""Finding, measuring and killing the descendants of this process, on Linux and macOS."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

HAS_PROC = Path(f"/proc/self/task/{os.getpid()}/children").exists()

_SET_CHILD_SUBREAPER = 36  # from <linux/prctl.h>
_KILL_ATTEMPTS = 1000


def adopt_orphans() -> None:
    """On Linux, become the parent of every orphaned descendant, so that we can still find it."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError):
            import ctypes

            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def descendants() -> dict[int, int]:
    """Map each process below this one to the bytes of memory that it has in use."""
    return _from_proc() if HAS_PROC else _from_ps()


def kill_descendants(leader: int) -> None:
    """Kill the process group of `leader` and every other descendant, and wait until they end."""
    # Where orphans are not adopted, they can be traced only while their parents live.
    remaining = {} if sys.platform == "linux" else descendants()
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
        remaining = descendants()


def _from_proc() -> dict[int, int]:
    """Find the descendants in Linux's lists of each thread's children."""
    sizes: dict[int, int] = {}
    unvisited = [os.getpid()]
    while unvisited:
        pid = unvisited.pop()
        with suppress(OSError):  # A process may end while we read its files.
            pages = int(Path(f"/proc/{pid}/statm").read_bytes().split()[1])
            sizes[pid] = pages * os.sysconf("SC_PAGE_SIZE")
            for thread in Path(f"/proc/{pid}/task").iterdir():
                with suppress(OSError):
                    unvisited += map(int, (thread / "children").read_bytes().split())
    sizes.pop(os.getpid(), None)
    return sizes


def _from_ps() -> dict[int, int]:
    """Find the descendants with `ps`, which is slower but works without /proc."""
    import subprocess

    command = ["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="]
    try:
        with subprocess.Popen(command, stdout=subprocess.PIPE) as ps:
            rows = [tuple(map(int, row.split())) for row in ps.communicate()[0].splitlines()]
    except (OSError, ValueError):
        return {}
    sizes: dict[int, int] = {}
    generation = {os.getpid()}
    while generation:
        children = {pid: size * 1024 for pid, parent, size in rows if parent in generation}
        sizes |= children
        generation = set(children)
    sizes.pop(ps.pid, None)
    return sizes
