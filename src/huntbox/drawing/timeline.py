"""Moving about in a recording quickly, however long it is.

A game can only be played forward. So a second replay runs ahead in spare time, and keeps copies of
the match on the way. A jump starts from the last copy before its goal.
"""

import math
import tracemalloc
from collections.abc import Callable

from huntbox.core.game import AnyMatch
from huntbox.core.replay import Replay

_MEMORY = 300_000_000  # bytes for all the copies
_MOST_COPIES = 1000
_LEAST_GAP = 10  # steps


class Timeline:
    """A replay that can be sent to any step. It works in short spells, so no window freezes."""

    def __init__(self, replay: Replay[AnyMatch]) -> None:
        self.replay = replay
        self._ahead, size = _measured_fork(replay)
        copies = min(max(_MEMORY // size, 2), _MOST_COPIES)
        self._gap = max(math.ceil(replay.steps / copies), _LEAST_GAP)
        self._copies = [replay.fork()]
        self._goal: int | None = None

    @property
    def prepared(self) -> int:
        """The step up to which any jump is quick."""
        return self._ahead.position

    @property
    def is_seeking(self) -> bool:
        """Whether a jump is still under way."""
        return self._goal is not None

    @property
    def position(self) -> int:
        """The step that is shown, or is being sought."""
        return self.replay.position if self._goal is None else self._goal

    def seek(self, step: int) -> None:
        """Ask for a jump, which `work` carries out."""
        self._goal = min(max(step, 0), self.replay.steps)

    def work(self, has_time: Callable[[], bool]) -> None:
        """Get nearer to the goal, or else run ahead, for as long as there is time."""
        goal = self.replay.steps if self._goal is None else self._goal
        while self._ahead.position < goal and has_time():
            self._ahead.advance()
            if self._ahead.position % self._gap == 0:
                self._copies.append(self._ahead.fork())
        if self._goal is None:
            return
        nearest = self._copies[min(goal // self._gap, len(self._copies) - 1)]
        if not nearest.position <= self.replay.position <= goal:
            self.replay = nearest.fork()
        while self.replay.position < goal:
            self.replay.advance()
            if not has_time():
                break
        if self.replay.position == goal:
            self._goal = None


def _measured_fork(replay: Replay[AnyMatch]) -> tuple[Replay[AnyMatch], int]:
    """Copy a replay and tell how many bytes that took, whatever game it holds."""
    was_tracing = tracemalloc.is_tracing()
    tracemalloc.start()
    before = tracemalloc.get_traced_memory()[0]
    fork = replay.fork()
    size = tracemalloc.get_traced_memory()[0] - before
    if not was_tracing:
        tracemalloc.stop()
    return fork, max(size, 1)
