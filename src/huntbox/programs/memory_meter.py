"""Measuring the memory that a program and all that it started have in use."""

from collections.abc import Iterable

import psutil


class MemoryMeter:
    """Tells whether some processes pass a limit. Memory that they share counts once."""

    def __init__(self, limit: int) -> None:
        self._limit = limit  # bytes
        self._seen: set[int] = set()

    def is_over_limit(self, pids: Iterable[int]) -> bool:
        """Measure the processes. Call this at intervals, with all that there are each time."""
        sizes = {pid: _resident_size(pid) for pid in pids}
        # Until a new process loads its program, it may show all of its parent's memory as its own.
        settled, self._seen = self._seen & sizes.keys(), set(sizes)
        if sum(sizes.values()) <= self._limit:  # This is usual, and far quicker to find out.
            return False
        if max(sizes.values()) > self._limit:
            return True
        shares = {pid: _share(pid) for pid in settled}
        # A process that has ended meanwhile has left its share to the others, so look again.
        return sum(min(share, _resident_size(pid)) for pid, share in shares.items()) > self._limit


def _resident_size(pid: int) -> int:
    """Return the bytes that a process has in use, shared or not; 0 if it has ended."""
    try:
        return psutil.Process(pid).memory_info().rss
    except psutil.Error:
        return 0


def _share(pid: int) -> int:
    """Return a process's own bytes, and on Linux its part of those that it shares."""
    try:
        memory = psutil.Process(pid).memory_full_info()
    except psutil.Error:  # The system will not say which are shared.
        return _resident_size(pid)
    return getattr(memory, "pss", memory.uss)
