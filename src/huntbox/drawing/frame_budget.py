"""A limit on painting, so that new art never makes a window stall."""

import math
import time

_OVERRUN = 0.008  # seconds past the budget, in which small, rough pictures are still painted


class FrameBudget:
    """The time that one frame may spend on new art. It is unlimited until it is first renewed."""

    def __init__(self) -> None:
        self._left = math.inf
        self._counted_until = -math.inf

    @property
    def is_spent(self) -> bool:
        """Whether further painting must wait for another frame."""
        return self._left <= 0

    @property
    def is_overrun(self) -> bool:
        """Whether even small, rough paintings have taken all the time that they may."""
        return self._left <= -_OVERRUN

    def renew(self, seconds: float) -> None:
        """Begin a frame with this much time."""
        self._left = seconds

    def spend_since(self, began: float) -> None:
        """Subtract the time since that `time.perf_counter`, counting none of it twice."""
        now = time.perf_counter()
        self._left -= now - max(began, self._counted_until)
        self._counted_until = now
