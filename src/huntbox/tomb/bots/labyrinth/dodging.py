"""Keeps out of harm's way, by an A* search through the next second and a half."""

import math
from heapq import heappop, heappush
from typing import NamedTuple

from huntbox.core.vectors import Vector, rotation, scaled
from huntbox.tomb.bots.labyrinth.courses import Course
from huntbox.tomb.bots.labyrinth.known_map import KnownMap
from huntbox.tomb.bots.labyrinth.threats import Threat
from huntbox.tomb.rules.constants import EXPLORER_STEP
from huntbox.tomb.rules.labyrinth.tiles import tile_at

TICKS_AHEAD = 30
_TICKS_CHECKED = 18  # She keeps to a plan while this many ticks of it look safe.
_STRIDE = 3  # ticks in one direction
_DIRECTIONS = [*(rotation(30.0 * turn) for turn in range(12)), 0j]
_MOST_STRIDES_TRIED = 120
_SAME_PLACE = 20  # The search treats points in a square of this side as one.
# A forecast is rough, so she keeps some room. A plan needs more to be chosen than to be kept.
_ROOM_TO_KEEP, _ROOM_TO_CHOOSE = 2.5, 7.0
_HARM = 500.0  # pixels of walking that are as bad as one tick within a threat's reach


class _Future(NamedTuple):
    """Where she and the threats would be after some steps."""

    steps: tuple[Vector, ...]
    position: Vector
    places: list[Vector]
    danger: float = 0.0


class Forecast(NamedTuple):
    """The next few ticks, from where she is now."""

    known: KnownMap
    course: Course
    threats: list[Threat]
    position: Vector
    safe_ticks: int

    def dodge(self, planned: tuple[Vector, ...]) -> tuple[tuple[Vector, ...], bool]:
        """Return the steps to take instead of the course, and whether harm is likely even so."""
        now = _Future((), self.position, [threat.position for threat in self.threats])
        for steps in dict.fromkeys(((), planned)):
            if not self.threats or self._is_safe(now, steps):
                return steps, False
        best = self._search(now)
        return best.steps, best.danger > _HARM

    def _is_safe(self, future: _Future, steps: tuple[Vector, ...]) -> bool:
        """Tell whether nothing would hurt her if she took these steps and then the course."""
        for tick in range(_TICKS_CHECKED):
            heading = steps[tick] if tick < len(steps) else self.course.heading(future.position)
            future = self._after(future, heading, 1, _ROOM_TO_KEEP)
            if future.danger > 0:
                return False
        return True

    def _search(self, now: _Future) -> _Future:
        """Return the future with the least danger and the least left to walk."""
        queue, tried, best = [(0.0, 0, now)], set[tuple[int, int, int]](), now
        while queue and len(tried) < _MOST_STRIDES_TRIED and len(best.steps) < TICKS_AHEAD:
            *_, future = heappop(queue)
            ticks, at = len(future.steps), future.position
            key = ticks, int(at.real // _SAME_PLACE), int(at.imag // _SAME_PLACE)
            if key in tried:
                continue
            tried.add(key)
            best = future if ticks > len(best.steps) else best
            for number, heading in enumerate([self.course.heading(at), *_DIRECTIONS]):
                after = self._after(future, heading, _STRIDE, _ROOM_TO_CHOOSE)
                # Time counts for less than distance, so that the search goes deep sooner.
                cost = (
                    after.danger + self.course.remaining(after.position) + ticks * self.course.haste
                )
                heappush(queue, (cost, len(tried) * 100 + number, after))
        return best

    def _after(self, future: _Future, heading: Vector, ticks: int, room: float) -> _Future:
        """Imagine some more steps in one direction."""
        steps, position, places, danger = future
        places, step = places.copy(), scaled(heading, EXPLORER_STEP)
        self.known.tiles_searched += ticks
        for tick in range(len(steps) + 1, len(steps) + ticks + 1):
            position = self._slide(position, step)
            for index, (_, reach, velocity, chase, first, last) in enumerate(self.threats):
                if first <= tick <= last:
                    offset = position - places[index] - velocity
                    gap = math.sqrt(offset.real * offset.real + offset.imag * offset.imag)
                    if chase and gap > reach:
                        velocity, gap = scaled(offset, chase / gap), gap - chase
                    places[index] += velocity
                    if gap < reach + room and tick > self.safe_ticks:
                        depth = min((reach + room - gap) / room, 1.5)
                        danger += _HARM * depth * depth
        return _Future(steps + (heading,) * ticks, position, places, danger)

    def _slide(self, position: Vector, step: Vector) -> Vector:
        """Return where one step would take her, along the walls that she knows."""
        has_room_at = self.known.has_room_at
        for move in step, complex(step.real, 0), complex(0, step.imag):
            if has_room_at(position + move):
                return position + move
        is_coming_out = not has_room_at(position) and tile_at(position + step) in self.known.floor
        return position + step if is_coming_out else position
