"""Keeps out of harm's way, by an A* search through the next second or so."""

import math
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from huntbox.core.vectors import Vector, dot, rotation, scaled
from huntbox.tomb.bots.labyrinth.courses import Course
from huntbox.tomb.bots.labyrinth.known_map import KnownMap
from huntbox.tomb.bots.labyrinth.threats import Threat
from huntbox.tomb.rules.constants import EXPLORER_STEP
from huntbox.tomb.rules.labyrinth.tiles import tile_at

TICKS_AHEAD = 24
_TICKS_CHECKED = 18  # She keeps to a plan while this many ticks of it look safe.
_STRIDE = 4  # ticks in one direction
_DIRECTIONS = [*(rotation(30.0 * turn) for turn in range(12)), 0j]
_MOST_STRIDES = 250
_DEPTH_BONUS = 3.0  # pixels a tick, which make the search try to go on before it goes back
_SAME_PLACE = 26  # The search treats points in a square of this side as one.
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
        """Return a future with little danger and little left to walk.

        Imagining a stride is slow, so it first waits in the queue with a guess at its cost.
        """
        numbers, tried, best = count(), set[tuple[int, int, int]](), now
        queue: list[tuple[float, int, _Future, Vector | None]] = [
            (self.course.remaining(now.position), next(numbers), now, None)
        ]
        strides_left = _MOST_STRIDES
        while queue and strides_left and len(best.steps) < TICKS_AHEAD:
            cost, _, future, heading = heappop(queue)
            at, ticks = future.position, len(future.steps)
            if heading is not None:
                if (
                    _key(at + scaled(heading, _STRIDE * EXPLORER_STEP), ticks + _STRIDE)
                    not in tried
                ):
                    strides_left -= 1
                    after = self._after(future, heading, _STRIDE, _ROOM_TO_CHOOSE)
                    cost = after.danger + self.course.remaining(after.position)
                    cost -= len(after.steps) * _DEPTH_BONUS
                    heappush(queue, (cost, next(numbers), after, None))
            elif _key(at, ticks) not in tried:
                tried.add(_key(at, ticks))
                best = future if ticks > len(best.steps) else best
                ahead = self.course.heading(at)
                for turn in ahead, *_DIRECTIONS:
                    gain = _STRIDE * (dot(turn, ahead) * EXPLORER_STEP + _DEPTH_BONUS)
                    heappush(queue, (cost - gain, next(numbers), future, turn))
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


def _key(position: Vector, ticks: int) -> tuple[int, int, int]:
    """Return what two futures share if they are too alike to search both."""
    return ticks, int(position.real // _SAME_PLACE), int(position.imag // _SAME_PLACE)
