"""Whether a level can be won, and in what time a skilful person should win it."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from huntbox.core.errors import Stopped
from huntbox.core.vectors import Vector
from huntbox.tomb.bots.labyrinth.known_map import KnownMap
from huntbox.tomb.bots.labyrinth.obstacles import why_impossible
from huntbox.tomb.bots.labyrinth.planner import LabyrinthPlanner
from huntbox.tomb.bots.labyrinth.whole_map import floor_of, whole_map
from huntbox.tomb.bots.planner import plan_in_steps
from huntbox.tomb.bots.steps import Steps, finished
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.labyrinth_match import LabyrinthMatch
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.constants import SHOT_COST
from huntbox.tomb.rules.labyrinth.tiles import Tile
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules

# A person steers in eight directions, reacts late and may also have to aim.
_ALLOWANCE_PERCENT = 15
_AIMING_ALLOWANCE_PERCENT = 35
_TICKS_TO_START = 5
_ROUNDED_UP_TO = 5
_ATTEMPTS = 4
# The work on a labyrinth is counted, never timed, so a check is the same on any machine.
_MOST_TILES = 30_000
_MOST_EFFORT = 4_000_000  # A unit is about the work of searching one tile.
_EFFORT_OF_A_TICK = 150
_TICKS_BETWEEN_CORNERS = 4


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
    return finished(check_in_steps(level, rules))


def check_in_steps(level: Level, rules: str = DEFAULT_RULES) -> Steps[LevelCheck]:
    """Do the work of `check_level`, and yield after each small part of it."""
    rules = Rules(rules)
    if not rules.properties.has_treasure:
        return LevelCheck("An encounter has no treasure to win.")
    if level.treasure is None:
        return LevelCheck("There is no treasure to take.")
    if rules.properties.has_walls:
        return (yield from _check_labyrinth(level, rules))
    if level.missing_energy:
        return LevelCheck(f"She is {level.missing_energy} energy short of a shot per zombie.")
    plan = yield from plan_in_steps(TombMatch(level, rules).scene())
    if plan.outcome == Outcome.WON:
        par, route = _par(plan.ticks, rules), tuple(point for _, point in plan.corners)
        return LevelCheck(f"The planner wins in {plan.ticks:,} ticks.", True, par, route)
    if rules.properties.energy_ensures_win:
        return LevelCheck("She has energy enough, but the way is too long to plan.", True)
    if plan.outcome == Outcome.OUT_OF_TIME:
        return LevelCheck("The way is too long to plan. Try it, to see if it can be won.")
    return LevelCheck("The planner found no way to win. More energy or room may help.")


def evident_obstacle(level: Level) -> str | None:
    """Say what stops a win in a labyrinth, if its map alone shows that. This is quick."""
    return _obstacle(level, list(islice(floor_of(level), _MOST_TILES)))


def with_enough_energy(level: Level, rules: Rules) -> Level:
    """Give the explorer more energy until the planner wins this level under these rules."""
    for attempt in range(_ATTEMPTS):
        check = check_level(level, rules)
        if check.par is not None or (check.can_win and rules.properties.energy_ensures_win):
            return level
        level = _with_more_energy(level, attempt)
    raise Stopped(f"the planner could not win such a crowded {rules} level. Ask for fewer zombies.")


@lru_cache(maxsize=64)  # Every bot in a round is dealt the same level.
def contest_level(seed: int, rules: Rules) -> Level:
    """Generate a contest's level. A labyrinth gets more energy until it is shown to be winnable.

    The proof is by the planner with the whole map, so `planner` itself may still lose.
    """
    level = generate_level(seed, rules=rules)
    for attempt in range(_ATTEMPTS if rules.properties.has_walls else 0):
        match, _ = finished(_play_labyrinth(level, rules, whole_map(level)))
        if match.outcome == Outcome.WON and match.ticks < rules.properties.contest_ticks:
            break
        level = _with_more_energy(level, attempt)
    return level


def _with_more_energy(level: Level, attempt: int) -> Level:
    """Add some energy, and four times as much at each further attempt."""
    extra = (1 + len(level.zombies) // 8) * SHOT_COST << 2 * attempt
    return replace(level, energy=level.energy + extra)


def _is_whole(floor: list[Tile]) -> bool:
    """Tell whether these tiles are all that she can walk to, and not only the nearest."""
    return 0 < len(floor) < _MOST_TILES


def _obstacle(level: Level, floor: list[Tile]) -> str | None:
    """Say why a level with this floor cannot be won, if the floor shows that."""
    return why_impossible(level, whole_map(level, floor), floor[0]) if _is_whole(floor) else None


def _check_labyrinth(level: Level, rules: Rules) -> Steps[LevelCheck]:
    """Look at the map for what is impossible. Then let the planner play, in the dark."""
    floor: list[Tile] = []
    tiles = islice(floor_of(level), _MOST_TILES)
    while more := list(islice(tiles, 200)):
        floor += more
        yield
    if reason := _obstacle(level, floor):
        return LevelCheck(reason)
    match, route = yield from _play_labyrinth(level, rules, KnownMap())
    if match.outcome == Outcome.WON:
        par = _par(match.ticks, rules)
        return LevelCheck(f"The planner wins in {match.ticks:,} ticks.", True, par, route)
    if _is_whole(floor):
        shown, _ = yield from _play_labyrinth(level, rules, whole_map(level, floor))
        if shown.outcome == Outcome.WON:
            return LevelCheck("It can be won, but the planner must be shown the map.", True)
    if match.outcome == Outcome.EXHAUSTED:
        return LevelCheck("The planner had too little energy left for the pharaoh.")
    if match.outcome in (Outcome.BITTEN, Outcome.SPIKED, Outcome.CURSED):
        where = f"{match.position.real:.0f},{match.position.imag:.0f}"
        return LevelCheck(f"The planner was {match.outcome} at {where}. More energy may help.")
    return LevelCheck("The planner gave up. Try it, to see if it can be won.")


def _play_labyrinth(
    level: Level, rules: Rules, known: KnownMap
) -> Steps[tuple[LabyrinthMatch, tuple[Vector, ...]]]:
    """Play until the game ends or the work runs out. Return the match and her route."""
    match, planner = LabyrinthMatch(level, rules), LabyrinthPlanner(known)
    route, tick_effort = [], _EFFORT_OF_A_TICK + len(level.points)
    while not match.is_over and planner.effort + match.ticks * tick_effort < _MOST_EFFORT:
        if match.ticks % _TICKS_BETWEEN_CORNERS == 0:
            route.append(match.position)
        match.play(planner.choose(match.view(0)))
        yield
    return match, (*route, match.position)


def _par(ticks: int, rules: Rules) -> int:
    """Add a person's allowance to the planner's time."""
    percent = _AIMING_ALLOWANCE_PERCENT if rules.properties.player_aims else _ALLOWANCE_PERCENT
    allowed = ticks * (100 + percent) // 100 + _TICKS_TO_START
    return math.ceil(allowed / _ROUNDED_UP_TO) * _ROUNDED_UP_TO
