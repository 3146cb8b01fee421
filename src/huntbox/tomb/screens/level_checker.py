"""Finds out in the background whether a level can be won, and what its par is."""

from huntbox.core.wording import counted
from huntbox.drawing.colours import GOLD, Colour
from huntbox.drawing.tasks import BackgroundTask, StartTask
from huntbox.tomb.art.palette import BAD, GOOD
from huntbox.tomb.bots.par import LevelCheck, check_level
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.messages import play_time


class LevelChecker:
    """Runs the planner on one level at a time, and keeps the latest result."""

    def __init__(self, start_task: StartTask) -> None:
        self._start_task = start_task
        self._checked: tuple[Level, Rules] | None = None
        self._task: BackgroundTask[LevelCheck] | None = None

    def start(self, level: Level, rules: Rules) -> None:
        """Start to check a level, unless it was the last one checked or the planner is busy."""
        if self._checked != (level, rules) and (self._task is None or self._task.is_done()):
            self._checked = level, rules
            self._task = self._start_task(lambda: check_level(level, rules))

    def result(self, level: Level, rules: Rules) -> LevelCheck | None:
        """Return the result for exactly this level and these rules, or None if it is not ready."""
        if self._task and self._checked == (level, rules) and self._task.is_done():
            return self._task.result()
        return None

    def summary(self, level: Level, rules: Rules) -> tuple[str, Colour]:
        """Return a line that says what is known about the level so far, and the line's colour."""
        check = self.result(level, rules)
        if level.missing_energy:
            return f"Cannot be won: she is {level.missing_energy:,} energy short.", BAD
        if check is None:
            is_sure = rules.properties.energy_ensures_win
            return ("Can be won. Finding par…", GOOD) if is_sure else ("Looking for a win…", GOLD)
        if check.par is None:
            return check.reason, GOLD
        return f"Can be won. Par {play_time(check.par)} ({counted(check.par, 'tick')}).", GOOD
