"""Finds out in the background whether a level can be won, and what its par is."""

import time
from collections.abc import Generator
from dataclasses import replace
from functools import partial

from huntbox.core.wording import counted
from huntbox.drawing.colours import GOLD, Colour
from huntbox.drawing.tasks import BackgroundTask, StartTask
from huntbox.tomb.art.palette import BAD, GOOD
from huntbox.tomb.bots.par import LevelCheck, check_in_steps
from huntbox.tomb.level import Level
from huntbox.tomb.rules.labyrinth.layout import NO_LAYOUT
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.messages import play_time

_SLICE, _SHORT_SLICE = 0.05, 0.01  # seconds of checking between two frames
_MOST_KEPT = 32

_Question = tuple[Level, Rules]
_results: dict[_Question, LevelCheck] = {}
"""The latest results. A check takes seconds, so an undo or a try must not repeat it."""


class LevelChecker:
    """Runs the planner on the latest level, a slice at a time.

    A browser has no threads, and works between two frames, so one long task would freeze it.
    """

    def __init__(self, start_task: StartTask) -> None:
        self._start_task = start_task
        self._question: _Question | None = None
        self._task: BackgroundTask[LevelCheck | None] | None = None

    def advance(self, level: Level, rules: Rules, *, is_playing: bool = False) -> None:
        """Start the next slice, unless one is running. A new level drops the old one's check.

        While a game `is_playing`, the slice is short enough to keep it smooth.
        """
        if self.result(level, rules) or self._task:
            return
        if self._question != (question := _question(level, rules)):
            self._question, self._steps = question, check_in_steps(level, rules)
        seconds = _SHORT_SLICE if is_playing else _SLICE
        self._task = self._start_task(partial(_run_slice, self._steps, seconds))

    def result(self, level: Level, rules: Rules) -> LevelCheck | None:
        """Return the result for this level and these rules, or None if it is not ready."""
        if self._task and self._question and self._task.is_done():
            check, self._task = self._task.result(), None
            if check:
                _results[self._question], self._question = check, None
                if len(_results) > _MOST_KEPT:
                    del _results[next(iter(_results))]
        return _results.get(_question(level, rules))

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
        return (
            f"Can be won. Par {play_time(check.par, rules)} ({counted(check.par, 'tick')}).",
            GOOD,
        )


def _question(level: Level, rules: Rules) -> _Question:
    """Return what a result depends on. The look changes no rule, so it is left out."""
    return replace(level, layout=replace(level.layout, look=NO_LAYOUT.look)), rules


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
