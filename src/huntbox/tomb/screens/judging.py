"""The editor's judge: whether the level can be won, at once, and its par as soon as may be."""

from functools import partial

from huntbox.core.vectors import Vector
from huntbox.core.wording import counted
from huntbox.drawing.colours import GOLD, Colour
from huntbox.drawing.tasks import BackgroundTask, StartTask
from huntbox.tomb.art.palette import BAD, GOOD
from huntbox.tomb.bots.par import LevelCheck, check_level
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.wording import play_time


class Judge:
    """Runs the planner on one version of the level at a time, and never shows a stale verdict."""

    def __init__(self, start_task: StartTask) -> None:
        self._start_task = start_task
        self._case: tuple[Level, Rules] | None = None
        self._judged: tuple[Level, Rules] | None = None
        self._thought: BackgroundTask[LevelCheck] | None = None

    def consider(self, level: Level, rules: Rules, *, may_plan: bool) -> None:
        """Take this as the level to judge, and set the planner on it if it is free and may."""
        self._case = level, rules
        is_busy = self._thought is not None and not self._thought.is_done()
        if self._judged != self._case and may_plan and not is_busy:
            self._judged, self._thought = (
                self._case,
                self._start_task(partial(check_level, level, rules)),
            )

    @property
    def verdict(self) -> LevelCheck | None:
        """The planner's verdict on the level as it is now, once there is one."""
        if self._thought and self._judged == self._case and self._thought.is_done():
            return self._thought.result()
        return None

    @property
    def route(self) -> tuple[Vector, ...]:
        """The way by which the planner won."""
        verdict = self.verdict
        return verdict.route if verdict else ()

    def summary(self) -> tuple[str, Colour]:
        """Say all that is known so far, and in what colour."""
        verdict = self.verdict
        if self._case and (missing := self._case[0].missing_energy):
            return f"Cannot be won: she is {missing:,} energy short.", BAD
        if verdict is None:
            is_sure = self._case is not None and self._case[1].properties.energy_ensures_win
            return ("Can be won. Finding par…", GOOD) if is_sure else ("Looking for a win…", GOLD)
        if verdict.par is None:
            return verdict.reason, GOLD
        return f"Can be won. Par {play_time(verdict.par)} ({counted(verdict.par, 'tick')}).", GOOD
