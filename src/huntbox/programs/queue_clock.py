"""Measuring how long a program waits for a free core, on Linux.

The wait is the time for which any of its threads was ready to run, less the processor time that
all of them used. So it does not matter which thread or process does the work, and a program gains
nothing when its own threads keep each other waiting.
"""

import time
from contextlib import suppress

import psutil

from huntbox.programs import process_tree

SAMPLE_GAP = 0.01  # seconds; while the program works, read the clock about this often

_SHORTEST_GAP = 0.002  # seconds; a sample takes longer than a quick bot's move


class QueueClock:
    """Adds up the wait of all the processes below one, from samples of their state."""

    def __init__(self, root: int) -> None:
        self._root = root
        self._total = self._used = 0.0
        self.start_task()

    def read(self) -> float:
        """Return the seconds waited so far. Other systems than Linux give 0."""
        if process_tree.HAS_PROC and time.monotonic() - self._sampled_at >= _SHORTEST_GAP:
            self._sample()
        return self._total

    def start_task(self) -> None:
        """Note that the program has new work. Its earlier work is not set against later waits."""
        self._sampled_at = time.monotonic()
        self._is_first_sample = True
        self._surplus = 0.0  # processor time that is not yet set against any time spent ready

    def _sample(self) -> None:
        """Take the program's present state for its state since the last sample."""
        now, pids = time.monotonic(), process_tree.descendants(self._root)
        ready = now - self._sampled_at if any(map(_is_ready, pids)) else 0.0
        used = _children_time(self._root) + sum(_children_time(p) + _own_time(p) for p in pids)
        used = max(used, self._used)  # A process that ends just now is missed, until the next time.
        wait = ready - (used - self._used) - self._surplus
        self._total += max(wait, 0.0)
        self._surplus = 0.0 if self._is_first_sample else max(-wait, 0.0)
        self._sampled_at, self._used, self._is_first_sample = now, used, False


def _is_ready(pid: int) -> bool:
    """Tell whether any thread of a process is running or waiting for a core."""
    for thread in process_tree.threads_of(pid):
        with suppress(psutil.Error):
            if psutil.Process(int(thread.name)).status() == psutil.STATUS_RUNNING:
                return True
    return False


def _own_time(pid: int) -> float:
    """Return the processor time of a process's threads, ended or not.

    psutil gives only hundredths of a second, which is too coarse for a short time limit.
    """
    clock = ~pid << 3 | 2  # as Linux's clock_getcpuclockid makes it
    try:
        return time.clock_gettime(clock)
    except OSError:
        return 0.0


def _children_time(pid: int) -> float:
    """Return the processor time of a process's children that have ended."""
    try:
        times = psutil.Process(pid).cpu_times()
    except psutil.Error:
        return 0.0
    return times.children_user + times.children_system
