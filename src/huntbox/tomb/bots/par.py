"""Whether a level can be won, and in what time a skilful person should win it."""

import math
from dataclasses import dataclass, replace

from huntbox.core.errors import Stopped
from huntbox.core.vectors import Vector
from huntbox.tomb.bots.planner import best_plan
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import SHOT_COST
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules

# A person steers in eight directions, reacts late and may also have to aim.
_ALLOWANCE_PERCENT = 15
_AIMING_ALLOWANCE_PERCENT = 35
_TICKS_TO_START = 5
_ROUNDED_UP_TO = 5
_ATTEMPTS = 4


@dataclass(frozen=True)
class LevelCheck:
    """The result of `check_level`."""

    reason: str
    """A sentence that explains the result to the level's author."""
    can_win: bool = False
    """Whether a way to win is known."""
    par: int | None = None
    """The planner's ticks and an allowance for a person, if the planner won."""
    route: tuple[Vector, ...] = ()
    """The corners of the planner's winning route."""


def check_level(level: Level, rules: str = DEFAULT_RULES) -> LevelCheck:
    """Find out whether a level can be won, and its par. This runs the planner, so it is slow."""
    rules = Rules(rules)
    if not rules.properties.has_treasure:
        return LevelCheck("An encounter has no treasure to win.")
    if level.treasure is None:
        return LevelCheck("There is no treasure to take.")
    if level.missing_energy:
        return LevelCheck(f"She is {level.missing_energy} energy short of a shot per zombie.")
    plan = best_plan(TombMatch(level, rules).scene())
    if plan.outcome == Outcome.WON:
        par, route = _par(plan.ticks, rules), tuple(point for _, point in plan.corners)
        return LevelCheck(f"The planner wins in {plan.ticks:,} ticks.", True, par, route)
    if rules.properties.energy_ensures_win:
        return LevelCheck("She has energy enough, but the way is too long to plan.", True)
    if plan.outcome == Outcome.OUT_OF_TIME:
        return LevelCheck("The way is too long to plan. Try it, to see if it can be won.")
    return LevelCheck("The planner found no way to win. More energy or room may help.")


def with_enough_energy(level: Level, rules: Rules) -> Level:
    """Give the explorer more energy until the planner wins this level under these rules."""
    for attempt in range(_ATTEMPTS):
        if check_level(level, rules).can_win:
            return level
        extra = (1 + len(level.zombies) // 8) * SHOT_COST << 2 * attempt
        level = replace(level, energy=level.energy + extra)
    raise Stopped(f"the planner could not win such a crowded {rules} level. Ask for fewer zombies.")


def _par(ticks: int, rules: Rules) -> int:
    """Add a person's allowance to the planner's time."""
    percent = _AIMING_ALLOWANCE_PERCENT if rules.properties.player_aims else _ALLOWANCE_PERCENT
    allowed = ticks * (100 + percent) // 100 + _TICKS_TO_START
    return math.ceil(allowed / _ROUNDED_UP_TO) * _ROUNDED_UP_TO
