"""The pace of a window: the same game speed at any frame rate, with pause, step and speed."""

import math
import time
from collections.abc import Callable

UNLIMITED = math.inf
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, UNLIMITED)
PACE_KEYS = (("Space", "pause"), (".", "step"), ("- +", "speed"))
PACE_HELP = (("Space", "pause, or go on"), (".", "take one step"), ("- +", "slower, faster"))

_LONGEST_FRAME = 0.25  # seconds of game that one frame may catch up after a stall
_STEPPING_TIME = 0.04  # seconds of work that one frame may spend on steps


def speed_label(speed: float) -> str:
    """Name one of the `SPEEDS`."""
    return "flat out" if speed == UNLIMITED else f"{speed:g}×"


class Pace:
    """Turns seconds into steps."""

    def __init__(self, steps_per_second: float) -> None:
        self.steps_per_second = steps_per_second
        self.is_paused = False
        self.speed = 1.0
        self.blend = 1.0
        """How far to draw from the step before to the latest; past 1 once no step is left."""
        self._requested_steps = 0

    @property
    def label(self) -> str:
        """The speed in a word or two."""
        return "paused" if self.is_paused else speed_label(self.speed)

    def on_key(self, key: str) -> bool:
        """Handle one of `PACE_KEYS`, and tell whether it was one."""
        if key == "space":
            self.is_paused = not self.is_paused
        elif key == ".":
            self.is_paused = True
            self._requested_steps += 1
        elif key in ("+", "=", "-"):
            index = SPEEDS.index(self.speed) + (-1 if key == "-" else 1)
            self.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]
        else:
            return False
        return True

    def run(self, seconds: float, step: Callable[[], object], can_step: Callable[[], bool]) -> None:
        """Call `step` as often as these seconds allow, for as long as `can_step` says so."""
        seconds = min(seconds, _LONGEST_FRAME)
        if not can_step():
            self._requested_steps = 0
            self.blend += seconds * self.steps_per_second
        elif self.is_paused:
            self._run_paused(seconds, step, can_step)
        else:
            self._run_freely(seconds, step, can_step)

    def _run_paused(
        self, seconds: float, step: Callable[[], object], can_step: Callable[[], bool]
    ) -> None:
        """Take only the steps asked for, and let the picture come to rest on the last."""
        while self._requested_steps and can_step():
            step()
            self._requested_steps -= 1
            self.blend = 0.0
        self.blend = min(self.blend + seconds * self.steps_per_second, 1.0)

    def _run_freely(
        self, seconds: float, step: Callable[[], object], can_step: Callable[[], bool]
    ) -> None:
        """Take the steps that are due. Those that do not fit in the frame are dropped."""
        deadline = time.perf_counter() + _STEPPING_TIME
        due = UNLIMITED if self.speed == UNLIMITED else seconds * self.steps_per_second * self.speed
        self.blend = min(self.blend, 1.0) + due
        while self.blend > 1 and can_step():
            step()
            self.blend -= 1
            if time.perf_counter() > deadline:
                break
        self.blend = min(self.blend, 1.0)
