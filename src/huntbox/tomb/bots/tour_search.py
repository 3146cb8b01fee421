"""Searches for a short tour: an order in which to visit the zombies and sandwiches.

The explorer only has to come within reach of each, so a tour cuts corners. Its length is an
estimate from geometry. The planner then tries the best tours under the real rules.
"""

import math
from typing import NamedTuple

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector, distance, dot, scaled, squared_length, unit
from huntbox.tomb.bots.steps import Steps
from huntbox.tomb.rules.constants import (
    BULLET_STEP,
    EXPLORER_STEP,
    MEETING_REACH,
    SANDWICH_ENERGY,
    SHOOTING_RANGE,
    SHOT_COST,
)

_MARGIN = 1.0  # Reaches are strict, so she walks just inside them.
_RELOAD_DISTANCE = SHOOTING_RANGE / BULLET_STEP * EXPLORER_STEP  # walked while a bullet flies
_FIRST_TOLERANCE = 0.15  # of the tour's length, at a dozen stops
_SMOOTHING_PASSES = 6


class Stop(NamedTuple):
    """A zombie to shoot or a sandwich to eat."""

    is_zombie: bool
    id: int
    position: Vector

    @property
    def reach(self) -> float:
        """How near the explorer must come."""
        return (SHOOTING_RANGE if self.is_zombie else MEETING_REACH) - _MARGIN


class TourSearch(NamedTuple):
    """Makes and compares the tours of one level."""

    start: Vector
    energy: int
    treasure: Vector
    zombies: int

    def affordable(self, order: list[Stop]) -> list[Stop]:
        """Make any order a tour: delay zombies until she can pay, and drop spare sandwiches."""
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
        next_points = [*(stop.position for stop in tour[1:]), self.treasure]
        for stop, then in zip(tour, next_points, strict=False):
            there = _point_in_reach(here, stop, then)
            walked += math.sqrt(squared_length(there - here))
            here = there
            if stop.is_zombie:
                walked = max(walked, loaded_at - _RELOAD_DISTANCE / 2)
                loaded_at = max(walked, loaded_at) + _RELOAD_DISTANCE
        return walked + distance(here, self.treasure)

    def waypoints(self, tour: list[Stop]) -> list[Vector]:
        """Return a point within reach of each stop, chosen to make the walk short."""
        points = [self.start, *(stop.position for stop in tour), self.treasure]
        for _ in range(_SMOOTHING_PASSES):
            for index, stop in enumerate(tour, 1):
                points[index] = _point_in_reach(
                    points[index - 1], stop, points[index + 1], midway=True
                )
        return points[1:-1]

    def anneal(self, order: list[Stop], tries: int, random: Random) -> Steps[list[Stop]]:
        """Return the best tour that simulated annealing finds, starting from this order."""
        best = self.affordable(order)
        least = length = self.estimate(best)
        tolerance = _FIRST_TOLERANCE * length * min(1.0, 12 / len(order)) / tries
        for tries_left in range(tries, 0, -1):
            changed = _mutated(order, random)
            tour = self.affordable(changed)
            estimate = self.estimate(tour)
            if estimate <= length + tolerance * tries_left * random.fraction():
                order, length = changed, estimate
                if length < least:
                    best, least = tour, length
            yield
        return best


def _mutated(order: list[Stop], random: Random) -> list[Stop]:
    """Reverse a random section of the order, swap the section's two ends, or rotate it."""
    first, last = sorted((random.below(len(order)), random.below(len(order))))
    section = order[first : last + 1]
    kind = random.below(4)
    if kind == 0:
        section.reverse()
    elif kind == 1:
        section[0], section[-1] = section[-1], section[0]
    else:
        cut = min(1 + random.below(3), len(section)) * (1 if kind == 2 else -1)
        section = section[cut:] + section[:cut]
    return order[:first] + section + order[last + 1 :]


def _point_in_reach(here: Vector, stop: Stop, then: Vector, midway: bool = False) -> Vector:
    """Return about the best point within a stop's reach on the way from `here` to `then`.

    If the straight line passes within reach, return its first point that is in reach. With
    `midway`, return its nearest point to the stop, which leaves room to move the points beside it.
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
