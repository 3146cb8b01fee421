"""The walls and shut doors, and what they stop."""

import math
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from typing import Self

from huntbox.core.vectors import Vector, scaled, squared_length
from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.labyrinth.constants import BODY, TILE
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import Tile, square_of

_DISTRICT = 8 * TILE  # Walls are listed by squares of this size, so that few need testing.


class Maze:
    """Rectangles that stop walking, bullets and sight. Nothing can leave `extent` either."""

    def __init__(self, extent: Rectangle, obstacles: Iterable[Rectangle]) -> None:
        self._extent = extent
        left, top, right, bottom = extent.grown(TILE)
        self._obstacles = [
            *obstacles,
            Rectangle(left, top, right, extent.top),
            Rectangle(left, extent.bottom, right, bottom),
            Rectangle(left, top, extent.left, bottom),
            Rectangle(extent.right, top, right, bottom),
        ]
        # Both are filled as they are needed, so a vast level costs no more than a small one.
        self._nearby: dict[tuple[float, ...], list[Rectangle]] = {}
        self._is_floor: dict[Tile, bool] = {}

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        """Copies share their lists, which is quick. It is safe because `remove` makes new ones."""
        return copy(self)

    @property
    def extent(self) -> Rectangle:
        """The rectangle that holds the whole labyrinth."""
        return self._extent

    def remove(self, obstacle: Rectangle) -> None:
        """Take away an obstacle, such as a door that has opened."""
        index = self._obstacles.index(obstacle)
        self._obstacles = self._obstacles[:index] + self._obstacles[index + 1 :]
        self._nearby, self._is_floor = {}, {}

    def obstacles_in(self, area: Rectangle) -> list[Rectangle]:
        """List the obstacles that overlap an area."""
        left, top, right, bottom = area
        districts = left // _DISTRICT, top // _DISTRICT, right // _DISTRICT, bottom // _DISTRICT
        if (nearby := self._nearby.get(districts)) is None:
            block = Rectangle(*(side * _DISTRICT for side in districts))
            block = block._replace(right=block.right + _DISTRICT, bottom=block.bottom + _DISTRICT)
            nearby = self._nearby[districts] = list(filter(block.overlaps, self._obstacles))
        return [*filter(area.overlaps, nearby)]

    def is_floor(self, tile: Tile) -> bool:
        """A tile is floor if no wall or shut door covers any of it."""
        if (is_floor := self._is_floor.get(tile)) is None:
            is_floor = self._is_floor[tile] = not self.obstacles_in(square_of(tile))
        return is_floor

    def first_touch(self, start: Vector, end: Vector, margin: float = 0.0) -> Vector | None:
        """Return where a straight line first comes within `margin` of an obstacle, if it does."""
        share = math.inf
        for obstacle in self.obstacles_in(_near_line(start, end, margin + 1)):
            share = min(share, obstacle.grown(margin).entered_at(start, end))
        return start + scaled(end - start, share) if share <= 1 else None

    def is_clear(self, start: Vector, end: Vector) -> bool:
        """Tell whether nothing stands between two points."""
        return self.first_touch(start, end) is None

    def is_in_reach(self, start: Vector, end: Vector, reach: float) -> bool:
        """Tell whether two points are strictly within reach, with nothing between them."""
        return squared_length(end - start) < reach * reach and self.is_clear(start, end)

    def is_walkable(self, start: Vector, end: Vector) -> bool:
        """Tell whether a body can walk straight between two points. It may brush a wall."""
        return self.first_touch(start, end, BODY - 1) is None

    def slide(self, start: Vector, end: Vector) -> Vector:
        """Return how far a body gets: first across, then up or down, each until a wall stops it.

        The whole of each line is tested, so no step is long enough to jump a wall.
        """
        nearby = self.obstacles_in(_near_line(start, end, BODY + 1))
        walls = [obstacle.grown(BODY) for obstacle in nearby]
        across = [(left, right) for left, top, right, bottom in walls if top < start.imag < bottom]
        x = _stopped(start.real, end.real, across)
        down = [(top, bottom) for left, top, right, bottom in walls if left < x < right]
        return complex(x, _stopped(start.imag, end.imag, down))

    def bounds_from(self, start: Vector) -> Bounds:
        """Return the bounds on one move by someone who stands at `start`."""
        return _MoveBounds(*self._extent.corners, self, start)


@dataclass(slots=True)
class _MoveBounds(Bounds):
    """Bounds that know the walls, so that the explorer and the zombie need no new way to walk."""

    _maze: Maze
    _start: Vector

    def clamp(self, point: Vector) -> Vector:
        """Return how near to the point the walls let the mover come."""
        return self._maze.slide(self._start, point)


def _near_line(start: Vector, end: Vector, margin: float) -> Rectangle:
    """Return the rectangle that holds a line and a margin round it."""
    left, right = (start.real, end.real) if start.real < end.real else (end.real, start.real)
    top, bottom = (start.imag, end.imag) if start.imag < end.imag else (end.imag, start.imag)
    return Rectangle(left - margin, top - margin, right + margin, bottom + margin)


def _stopped(start: float, end: float, spans: list[tuple[float, float]]) -> float:
    """Move along one axis from `start` toward `end`, and stop at the first span in the way."""
    for low, high in spans:
        if start <= low < end:
            end = low
        elif end < high <= start:
            end = high
    return end
