"""A time limit that is fair on a busy machine."""

import time

from huntbox.programs.process import Process

_MOST_EXTRA_TIME = 4  # times the limit; a program that overloads the machine must still time out


class Deadline:
    """A limit on a process's time from now on. Time spent waiting for a core does not count."""

    def __init__(self, process: Process, seconds: float) -> None:
        self._process, self._seconds = process, seconds
        self._began, self._queued_before = time.monotonic(), process.time_queued()

    def time_queued(self) -> float:
        """Return the seconds for which the process has waited for a core since the limit began."""
        return self._process.time_queued() - self._queued_before

    def time_left(self) -> float:
        """Return how long to wait before asking again, or 0 if the time is up."""
        left = self._began + self._seconds - time.monotonic()
        if left <= 0:  # Measuring the wait takes time, so a quick program is spared it.
            left += min(self.time_queued(), _MOST_EXTRA_TIME * self._seconds)
        return max(left, 0.0)
