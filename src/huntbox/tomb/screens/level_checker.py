"""Finds out in the background whether a level can be won, and what its par is."""

import time
from collections.abc import Generator
from functools import partial

from huntbox.core.wording import counted
from huntbox.drawing.colours import GOLD, Colour
from huntbox.drawing.tasks import BackgroundTask, StartTask
from huntbox.tomb.art.palette import BAD, GOOD
from huntbox.tomb.bots.par import LevelCheck, check_in_steps
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.messages import play_time

_SLICE, _SHORT_SLICE = 0.05, 0.01  # seconds of checking between two frames


class LevelChecker:
    """Runs the planner on the latest level, a slice at a time, and keeps its result.

    A browser has no threads, and works between two frames, so one long task would freeze it.
    """

    def __init__(self, start_task: StartTask) -> None:
        self._start_task = start_task
        self._checked: tuple[Level, Rules] | None = None
        self._task: BackgroundTask[LevelCheck | None] | None = None

    def advance(self, level: Level, rules: Rules, *, is_playing: bool = False) -> None:
        """Start the next slice, unless one is running. A new level drops the old one's check.

        While a game `is_playing`, the slice is short enough to keep it smooth.
        """
        if self._task and (not self._task.is_done() or self.result(level, rules)):
            return
        if self._checked != (level, rules):
            self._checked, self._steps = (level, rules), check_in_steps(level, rules)
        seconds = _SHORT_SLICE if is_playing else _SLICE
        self._task = self._start_task(partial(_run_slice, self._steps, seconds))

    def result(self, level: Level, rules: Rules) -> LevelCheck | None:
        """Return the result for exactly this level and these rules, or None if it is not ready."""
        if self._task and self._checked == (level, rules) and self._task.is_done():
            return self._task.result()
        return None

    def summary(self, level: Level, rules: Rules) -> tuple[str, Colour]:
        """Return a line that says what is known about the level so far, and the line's colour."""
        check = self.result(level, rules)
        if level.missing_energy and not rules.properties.has_walls:  # A labyrinth needs no kills.
            return f"Cannot be won: she is {level.missing_energy:,} energy short.", BAD
        if check is None:
            is_sure = rules.properties.energy_ensures_win
            return ("Can be won. Finding par…", GOOD) if is_sure else ("Looking for a win…", GOLD)
        if check.par is None:
            return check.reason, GOLD
        return f"Can be won. Par {play_time(check.par)} ({counted(check.par, 'tick')}).", GOOD


def _run_slice(steps: Generator[None, None, LevelCheck], seconds: float) -> LevelCheck | None:
    """Go on with a check for a short time, and return its result if it ends."""
    until = time.perf_counter() + seconds
    try:
        while time.perf_counter() < until:
            next(steps)
    except StopIteration as end:
        check: LevelCheck = end.value
        return check
    return None
