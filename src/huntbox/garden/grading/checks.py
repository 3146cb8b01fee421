"""The rules of the `solo` garden, each as a function that finds where tracks first break it."""

import cmath
import math
import statistics
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from pydantic import Field

from huntbox.core.vectors import Vector
from huntbox.garden.grading import mistakes
from huntbox.garden.grading.tracks import Tracks
from huntbox.grading.findings import Check
from huntbox.grading.mistake import Mistake
from huntbox.storage.checking import Settings

FOOD_DELAY = 150  # ticks
MEAL_TIME = 900  # ticks within which every aphid is eaten
SHARPEST_TURN = 12  # degrees a tick

_ROUNDING = 0.015  # the most that writing two decimals can change a step by
_SPEED_TOLERANCE = 0.01
_FACING = math.radians(30)
_LEAST_FACING_SHARE = 0.25  # A ladybird that only roams faces her food for a sixth of the time.
_ENOUGH_FOOD_TICKS = 450  # to see whether she heads for it
_ENOUGH_TICKS = 600  # to see whether she keeps inside


class GardenOptions(Settings):
    """The garden that was set, and where its tracks come from."""

    width: float = Field(default=1200, gt=0, le=100_000)
    """The garden's width."""
    height: float = Field(default=800, gt=0, le=100_000)
    """The garden's height."""
    tick_tolerance: int = Field(default=0, ge=0, le=FOOD_DELAY)
    """By how many ticks an aphid may come early or late."""
    always_run: bool = False
    """Whether to run the program for new tracks even when a tracks file was handed in."""


class Breach(NamedTuple):
    """Where tracks break a rule."""

    mistake: Mistake
    tick: int
    message: str


class TooShort(Exception):
    """The tracks end before they show whether a rule is kept. The message says what is lacking."""


Rule: TypeAlias = Callable[[Tracks, GardenOptions], Iterator[Breach]]


def _centre(tracks: Tracks, garden: GardenOptions) -> Iterator[Breach]:
    """She starts at the centre. A file that begins with tick 1 has her one step from it."""
    first, centre = tracks.ladybird[0], complex(garden.width, garden.height) / 2
    if abs(first.place - centre) > 0.5 + first.tick * _usual_speed(tracks):
        message = f"She starts at {_point(first.place)}, and the centre is {_point(centre)}."
        yield Breach(mistakes.OFF_CENTRE, first.tick, message)


def _speed(tracks: Tracks, garden: GardenOptions) -> Iterator[Breach]:
    """Every step is as long as every other. The `speed` column is not taken on trust."""
    usual = _usual_speed(tracks)
    for tick, step in _steps(tracks):
        if abs(abs(step) - usual) > usual * _SPEED_TOLERANCE + _ROUNDING:
            message = f"On tick {tick} she moves {abs(step):.2f}, and usually {usual:.2f}."
            yield Breach(mistakes.SPEED_VARIES, tick, message)


def _turning(tracks: Tracks, garden: GardenOptions) -> Iterator[Breach]:
    """The direction of her steps changes by 12 degrees a tick at most."""
    # Positions in whole numbers already cost the constant speed, so they are allowed for here.
    is_whole = all(place.real % 1 == place.imag % 1 == 0 for _, place, _ in tracks.ladybird)
    rounding = 100 * _ROUNDING if is_whole else _ROUNDING
    for (_, before), (tick, step) in pairwise(_steps(tracks)):
        if shorter := min(abs(before), abs(step)):
            turn = abs(math.degrees(cmath.phase(step / before)))
            if turn > SHARPEST_TURN + math.degrees(2 * rounding / shorter):
                message = f"On tick {tick} she turns by {turn:.0f} degrees."
                yield Breach(mistakes.SHARP_TURN, tick, message)


def _edges(tracks: Tracks, garden: GardenOptions) -> Iterator[Breach]:
    """The circle that holds all of her never crosses an edge."""

    def room(place: Vector) -> float:
        """Return how far a place is inside the nearest edge."""
        return min(place.real, place.imag, garden.width - place.real, garden.height - place.imag)

    # A program that turns once her centre has crossed an edge is a step or two late.
    margin = 2 * _usual_speed(tracks)
    has_left = any(room(seen.place) < -margin for seen in tracks.ladybird)
    for tick, place, radius in tracks.ladybird:
        if (over := max(radius, 0) - room(place)) > _ROUNDING:
            message = f"On tick {tick}, at {_point(place)}, she is {over:.2f} over the edge."
            mistake = mistakes.LEAVES_GARDEN if has_left else mistakes.BODY_CROSSES_EDGE
            yield Breach(mistake, tick, message)
    if tracks.last_tick < _ENOUGH_TICKS:
        raise TooShort(f"The tracks end before tick {_ENOUGH_TICKS}, too soon to tell.")


def _food(tracks: Tracks, garden: GardenOptions) -> Iterator[Breach]:
    """She heads for each aphid, and eats it within 30 seconds, once it is in reach."""
    facing = [
        _is_going_for(tracks, tick, aphid.last.place)
        for aphid in tracks.aphids[:100]
        for tick in range(aphid.first.tick, min(aphid.last.tick, tracks.last_tick))
    ]
    if len(facing) >= _ENOUGH_FOOD_TICKS and statistics.fmean(facing) < _LEAST_FACING_SHARE:
        message = f"She faces her food for only {statistics.fmean(facing):.0%} of the time."
        yield Breach(mistakes.IGNORES_FOOD, tracks.aphids[0].last.tick, message)
    speed = _usual_speed(tracks)
    for first, last in tracks.aphids:
        her = tracks.ladybird_at(last.tick + 1)
        gap = abs(her.place - last.place) - her.radius - last.radius
        if last.tick - first.tick >= MEAL_TIME:
            tick = first.tick + MEAL_TIME
            message = f"The aphid of tick {first.tick} is still there on tick {tick}."
            yield Breach(mistakes.MISSES_FOOD, tick, message)
        elif last.tick < tracks.last_tick and gap > speed:
            message = f"On tick {her.tick} an aphid vanishes {gap:.0f} beyond her reach."
            yield Breach(mistakes.EATS_FROM_AFAR, last.tick, message)
    if not _meal_ticks(tracks):
        raise TooShort("The tracks show no meal.")


def _first_food(tracks: Tracks, garden: GardenOptions) -> Iterator[Breach]:
    """The first aphid appears 150 ticks after the start."""
    if tracks.aphids:
        tick = tracks.aphids[0].first.tick
        if abs(tick - FOOD_DELAY) > garden.tick_tolerance:
            message = f"It appears on tick {tick}, and is due on tick {FOOD_DELAY}."
            yield Breach(mistakes.FIRST_FOOD_TIME, tick, message)
    elif tracks.last_tick >= FOOD_DELAY + garden.tick_tolerance:
        message = f"There is no food row in {tracks.last_tick} ticks."
        yield Breach(mistakes.NO_FOOD, FOOD_DELAY, message)
    else:
        raise TooShort("The tracks end before the first aphid is due.")


def _next_food(tracks: Tracks, garden: GardenOptions) -> Iterator[Breach]:
    """Each later aphid appears 150 ticks after the meal, at a new place."""
    for before, aphid in pairwise(tracks.aphids):
        meal, tick = before.last.tick + 1, aphid.first.tick
        if abs(tick - meal - FOOD_DELAY) > garden.tick_tolerance:
            when = f"{tick - meal} ticks after a meal" if tick >= meal else "beside another"
            yield Breach(mistakes.NEXT_FOOD_TIME, tick, f"On tick {tick} one appears, {when}.")
    meals = _meal_ticks(tracks)
    is_all_eaten = meals and len(meals) == len(tracks.aphids)
    if is_all_eaten and tracks.last_tick >= meals[-1] + FOOD_DELAY + garden.tick_tolerance:
        message = f"None appears after the meal on tick {meals[-1]}."
        yield Breach(mistakes.NEXT_FOOD_TIME, meals[-1] + FOOD_DELAY, message)
    if len(tracks.aphids) < 2:
        raise TooShort("The tracks end before a second aphid is due.")
    if len({aphid.first.place for aphid in tracks.aphids}) == 1:
        second = tracks.aphids[1].first
        yield Breach(mistakes.SAME_PLACE, second.tick, f"They are all at {_point(second.place)}.")


RULES: dict[Check, Rule] = {
    Check("centre", "Starts at the centre", 10): _centre,
    Check("speed", "Moves at a constant speed", 15): _speed,
    Check("turning", f"Turns by {SHARPEST_TURN} degrees a tick at most", 10): _turning,
    Check("edges", "Keeps all of her inside the edges", 20): _edges,
    Check("food", "Goes for each aphid, and eats it within 30 seconds", 20): _food,
    Check("first-food", "The first aphid comes after 5 seconds", 10): _first_food,
    Check("next-food", "The next comes 5 seconds after a meal, at a new place", 15): _next_food,
}


def first_breach(rule: Rule, tracks: Tracks, garden: GardenOptions) -> Breach | None:
    """Return where a rule is first broken. Standing still keeps none of the rules of moving."""
    if rule in (_speed, _turning, _edges) and not any(step for _, step in _steps(tracks)):
        return Breach(mistakes.STANDS_STILL, tracks.last_tick, "She never leaves her place.")
    return next(rule(tracks, garden), None)


def _steps(tracks: Tracks) -> Iterator[tuple[int, Vector]]:
    """Yield each tick, with the step that she takes on it."""
    return ((now.tick, now.place - before.place) for before, now in pairwise(tracks.ladybird))


def _usual_speed(tracks: Tracks) -> float:
    """Return the median length of the steps on which she moves."""
    return statistics.median([abs(step) for _, step in _steps(tracks) if step] or [0])


def _is_going_for(tracks: Tracks, tick: int, place: Vector) -> bool:
    """Tell whether the step after a tick goes roughly towards a place, or she is circling it."""
    _, here, radius = tracks.ladybird_at(tick)
    step = tracks.ladybird_at(tick + 1).place - here
    is_beside = abs(place - here) < 2 * radius
    return bool(step) and (is_beside or abs(cmath.phase((place - here) / step)) <= _FACING)


def _meal_ticks(tracks: Tracks) -> list[int]:
    """Return the first tick without it, for each aphid that is gone before the tracks end."""
    return [aphid.last.tick + 1 for aphid in tracks.aphids if aphid.last.tick < tracks.last_tick]


def _point(place: Vector) -> str:
    """Write a place as "(600, 400)"."""
    return f"({place.real:.0f}, {place.imag:.0f})"
