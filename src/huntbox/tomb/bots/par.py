"""Whether a level can be won, and in what time a skilful person should win it."""

import math
from dataclasses import dataclass, replace

from huntbox.core.errors import Stopped
from huntbox.core.vectors import Vector
from huntbox.tomb.bots.planner import best_plan
from huntbox.tomb.level import Level, Rules
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import SHOT_COST
from huntbox.tomb.view import Outcome

# A person steers in eight directions, reacts late and, among restless zombies, has to aim.
_ALLOWANCE_PERCENT = {Rules.CLASSIC: 15, Rules.RESTLESS: 35}
_TICKS_TO_START = 5
_ROUNDED_UP_TO = 5
_ATTEMPTS = 4


@dataclass(frozen=True)
class Verdict:
    """What can be said of a level before anyone plays it."""

    can_win: bool
    """Whether it is known that it can be won."""
    par: int | None
    """The planner's ticks and an allowance for a person, if the planner won."""
    reason: str
    """A sentence for the level's maker."""
    route: tuple[Vector, ...] = ()
    """The corners of the planner's winning route."""


def assess(level: Level, rules: str = Rules.CLASSIC) -> Verdict:
    """Judge a level. It takes as long as the planner takes to think."""
    if rules == Rules.ENCOUNTER:
        return Verdict(False, None, "An encounter has no treasure to win.")
    if level.treasure is None:
        return Verdict(False, None, "There is no treasure to take.")
    if level.shortfall:
        return Verdict(False, None, f"She is {level.shortfall} energy short of a shot per zombie.")
    plan = best_plan(TombMatch(level, rules).scene())
    if plan.outcome == Outcome.WON:
        par = _par(plan.ticks, Rules(rules))
        route = tuple(point for _, point in plan.turns)
        return Verdict(True, par, f"The planner wins in {plan.ticks:,} ticks.", route)
    if rules == Rules.CLASSIC:  # Every classic shot kills, so energy is all that matters.
        return Verdict(True, None, "She has energy enough, but the way is too long to plan.")
    if plan.outcome == Outcome.OUT_OF_TIME:
        return Verdict(False, None, "The way is too long to plan. Try it, to see if it can be won.")
    return Verdict(False, None, "The planner found no way to win. More energy or room may help.")


def made_winnable(level: Level) -> Level:
    """Give her more energy until the planner wins this level under restless rules."""
    for attempt in range(_ATTEMPTS):
        if assess(level, Rules.RESTLESS).can_win:
            return level
        gift = (1 + len(level.zombies) // 8) * SHOT_COST << 2 * attempt
        level = replace(level, energy=level.energy + gift)
    raise Stopped("the planner could not win so crowded a restless level. Ask for fewer zombies.")


def _par(ticks: int, rules: Rules) -> int:
    """Add a person's allowance to the planner's time."""
    allowed = ticks * (100 + _ALLOWANCE_PERCENT[rules]) // 100 + _TICKS_TO_START
    return math.ceil(allowed / _ROUNDED_UP_TO) * _ROUNDED_UP_TO
