"""Works out the shape of the torch's light, with the shadows that walls cast."""

import cmath
import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.tomb.art.wall_edges import Edge

_SLIVER = 1e-7  # radians; a narrower gap between two edges is a rounding error


class LitEdge(NamedTuple):
    """A length of wall on which the light falls, or of the square that holds the light."""

    start: Vector
    end: Vector
    inward: Vector
    """The direction into the wall."""
    depth: float
    """How far into the wall the light shows. It is 0 where there is no wall."""


class _Facing(NamedTuple):
    """An edge that faces the eye, which is at (0, 0). It hides the angles `low` to `high`."""

    low: float
    high: float
    inward: Vector
    gap: float
    depth: float

    def point_at(self, angle: float) -> Vector:
        """Return where a ray from the eye meets it."""
        ray = cmath.rect(1, angle)
        return ray * (self.gap / (ray / self.inward).real)


def lit_edges(eye: Vector, reach: float, edges: Iterable[Edge]) -> list[LitEdge]:
    """List, clockwise, what the eye sees within a square. Their ends are the light's outline."""
    square = [
        Edge(eye + (1 - 1j) * reach * way, eye + (1 + 1j) * reach * way, -way, 0)
        for way in (1 + 0j, 1j, -1 + 0j, -1j)
    ]
    facing = list(_facing(eye, reach, (*square, *edges)))
    angles = sorted({angle for edge in facing for angle in edge[:2]})
    # Edges never cross, so between two neighbouring angles one edge is the nearest throughout.
    rays = [cmath.rect(1, (low + high) / 2) for low, high in pairwise(angles)]
    lengths, nearest = [math.inf] * len(rays), [facing[0]] * len(rays)
    for edge in facing:
        low, high, inward, gap, _ = edge
        for index in range(bisect_left(angles, low), bisect_left(angles, high)):
            if (length := gap / (rays[index] / inward).real) < lengths[index]:
                lengths[index], nearest[index] = length, edge
    wide = [index for index in range(len(rays)) if angles[index + 1] - angles[index] > _SLIVER]
    lit: list[LitEdge] = []
    for _, group in groupby(wide, key=lambda index: nearest[index][2:]):
        indexes = list(group)
        edge = nearest[indexes[0]]
        start, end = edge.point_at(angles[indexes[0]]), edge.point_at(angles[indexes[-1] + 1])
        lit.append(LitEdge(eye + start, eye + end, edge.inward, edge.depth))
    return lit


def _facing(eye: Vector, reach: float, edges: Iterable[Edge]) -> Iterator[_Facing]:
    """Yield the parts of the edges that face the eye within the square."""
    for start, end, outward, depth in edges:
        inward = -outward
        # In these coordinates the real part runs toward the edge, and the other along it.
        first = (start - eye) / inward
        if 0 < (gap := first.real) <= reach + 1e-6:
            left, right = sorted((first.imag, ((end - eye) / inward).imag))
            if (left := max(left, -reach)) < (right := min(right, reach)):
                low = cmath.phase(complex(gap, left) * inward)
                high = cmath.phase(complex(gap, right) * inward)
                if low > high:  # It lies across due west, where angles start again.
                    yield _Facing(low, math.pi, inward, gap, depth)
                    low = -math.pi
                yield _Facing(low, high, inward, gap, depth)
