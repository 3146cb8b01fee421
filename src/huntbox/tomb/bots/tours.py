"""Searching for a quick order in which to visit things, by geometry alone.

She need only come within reach of each, so a tour cuts corners. Its length is an estimate: the
planner then tries the best tours under the real rules.
"""

import math
from typing import NamedTuple

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector, distance, dot, scaled, squared_length, unit
from huntbox.tomb.rules.constants import (
    BULLET_STEP,
    EXPLORER_STEP,
    MEETING_REACH,
    SANDWICH_ENERGY,
    SHOOTING_RANGE,
    SHOT_COST,
)

_INSET = 1.0  # Reaches are strict, so she aims just inside.
_RELOAD = SHOOTING_RANGE / BULLET_STEP * EXPLORER_STEP  # how far she walks while a bullet flies
_FIRST_TOLERANCE = 0.15  # of the tour's length, at a dozen stops
_TIGHTENINGS = 6


class Stop(NamedTuple):
    """A zombie to shoot or a sandwich to eat."""

    is_zombie: bool
    id: int
    position: Vector

    @property
    def reach(self) -> float:
        """How near she must come."""
        return (SHOOTING_RANGE if self.is_zombie else MEETING_REACH) - _INSET


class Errand(NamedTuple):
    """What every tour of one level has in common."""

    start: Vector
    energy: int
    treasure: Vector
    zombies: int

    def affordable(self, order: list[Stop]) -> list[Stop]:
        """Make any order a tour: zombies wait until she can pay, and spare sandwiches drop out."""
        tour: list[Stop] = []
        waiting: list[Stop] = []
        energy, wanted = self.energy, self.zombies * SHOT_COST - self.energy
        for stop in order:
            if stop.is_zombie:
                waiting.append(stop)
            elif wanted > 0:
                tour.append(stop)
                energy += SANDWICH_ENERGY
                wanted -= SANDWICH_ENERGY
            while waiting and energy >= SHOT_COST:
                tour.append(waiting.pop())
                energy -= SHOT_COST
        return tour

    def estimate(self, tour: list[Stop]) -> float:
        """Guess a tour's length in pixels, counting the waits between shots."""
        here, walked, loaded_at = self.start, 0.0, 0.0
        onward = [*(stop.position for stop in tour[1:]), self.treasure]
        for stop, then in zip(tour, onward, strict=False):
            there = _touch(here, stop, then)
            walked += math.sqrt(squared_length(there - here))
            here = there
            if stop.is_zombie:
                walked = max(walked, loaded_at - _RELOAD / 2)
                loaded_at = max(walked, loaded_at) + _RELOAD
        return walked + distance(here, self.treasure)

    def waypoints(self, tour: list[Stop]) -> list[Vector]:
        """Pull a tour tight, like a string through rings, and return where it touches each."""
        points = [self.start, *(stop.position for stop in tour), self.treasure]
        for _ in range(_TIGHTENINGS):
            for index, stop in enumerate(tour, 1):
                points[index] = _touch(points[index - 1], stop, points[index + 1], midway=True)
        return points[1:-1]

    def anneal(self, order: list[Stop], tries: int, random: Random) -> list[Stop]:
        """Change an order at random, putting up with ever less harm; return the best tour met."""
        best = self.affordable(order)
        least = length = self.estimate(best)
        tolerance = _FIRST_TOLERANCE * length * min(1.0, 12 / len(order)) / tries
        for tries_left in range(tries, 0, -1):
            changed = _varied(order, random)
            tour = self.affordable(changed)
            estimate = self.estimate(tour)
            if estimate <= length + tolerance * tries_left * random.fraction():
                order, length = changed, estimate
                if length < least:
                    best, least = tour, length
        return best


def _varied(order: list[Stop], random: Random) -> list[Stop]:
    """Reverse a stretch of the order, swap its two ends, or move its head to its tail."""
    first, last = sorted((random.below(len(order)), random.below(len(order))))
    stretch = order[first : last + 1]
    kind = random.below(4)
    if kind == 0:
        stretch.reverse()
    elif kind == 1:
        stretch[0], stretch[-1] = stretch[-1], stretch[0]
    else:
        cut = min(1 + random.below(3), len(stretch)) * (1 if kind == 2 else -1)
        stretch = stretch[cut:] + stretch[:cut]
    return order[:first] + stretch + order[last + 1 :]


def _touch(here: Vector, stop: Stop, then: Vector, midway: bool = False) -> Vector:
    """Return about the best point within a stop's reach on the way from `here` to `then`.

    Where the straight way passes through, that is its first such point, or else (`midway`) its
    nearest to the stop, which lets neighbouring points slide as the string tightens.
    """
    reach, way, offset = stop.reach, then - here, stop.position - here
    gap, span = squared_length(offset), squared_length(way)
    if gap <= reach * reach and not midway:
        return here
    along = min(max(dot(offset, way) / span, 0.0), 1.0) if span else 0.0
    closest = here + scaled(way, along)
    spare = reach * reach - squared_length(closest - stop.position)
    if spare < 0:
        return stop.position + scaled(unit(unit(then - stop.position) - unit(offset)), reach)
    return closest if midway else here + scaled(way, max(along - math.sqrt(spare / span), 0.0))
