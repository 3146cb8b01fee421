"""Finds the edges of walls that face the floor. Walls may touch and overlap in any way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle

_Span = tuple[float, float]


class Edge(NamedTuple):
    """A straight length of wall that has floor in front of it."""

    start: Vector
    end: Vector
    outward: Vector
    """The direction from the wall to the floor: 1, -1, 1j or -1j."""
    depth: float
    """How thick the wall is behind it, up to one tile."""

    def strip(self, near: float, far: float) -> Rectangle:
        """Return the band along it between two distances. Those below 0 are inside the wall."""
        return Rectangle.around(self.start + near * self.outward, self.end + far * self.outward)


def edges_of(walls: Sequence[Rectangle], within: Rectangle) -> list[Edge]:
    """List the parts of the walls' sides that lie within an area and that no other wall covers."""
    edges = []
    for outward in -1j, 1j, -1 + 0j, 1 + 0j:
        # Everything is turned so that the sides in question are the bottom ones.
        turn = 1j / outward
        turned = [Rectangle.around(*(at * turn for at in wall.corners)) for wall in walls]
        area = Rectangle.around(*(at * turn for at in within.corners))
        for y, depth, (left, right) in _open_bottoms(turned, area):
            edges.append(Edge(complex(left, y) / turn, complex(right, y) / turn, outward, depth))
    return edges


def _open_bottoms(walls: list[Rectangle], area: Rectangle) -> Iterator[tuple[float, float, _Span]]:
    """Yield the y, the depth and the span of each bottom side that has no wall just below it."""
    sides: defaultdict[tuple[float, float], list[_Span]] = defaultdict(list)
    for left, top, right, bottom in walls:
        if area.top <= bottom <= area.bottom:
            sides[bottom, min(bottom - top, TILE)].append((left, right))
    for (y, depth), spans in sides.items():
        covered = [(left, right) for left, top, right, bottom in walls if top <= y < bottom]
        absent = _gaps(spans, area.left, area.right)
        for span in _gaps([*covered, *absent], area.left, area.right):
            yield y, depth, span


def _gaps(spans: Iterable[_Span], low: float, high: float) -> Iterator[_Span]:
    """Yield the stretches between `low` and `high` that no span covers."""
    for start, end in *sorted(spans), (high, high):
        if low < min(start, high):
            yield low, min(start, high)
        low = max(low, end)
