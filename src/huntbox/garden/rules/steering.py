"""The geometry of turning: toward a wish, and in time to miss an edge."""

from huntbox.core.chance import Random
from huntbox.core.vectors import (
    Vector,
    cross,
    dot,
    length,
    opposite,
    rotated,
    rotation,
    scaled,
    unit,
)
from huntbox.garden.rules.constants import TURN_LIMIT

LEFT = -1
RIGHT = 1

# A hair under the limit, so that headings rounded for a file still keep to it.
_SHARPEST = TURN_LIMIT - 0.002
_RIGHT_TURN = rotation(_SHARPEST)
_HALF_TURN = rotation(_SHARPEST / 2)
RADIUS_PER_SPEED = 0.5 / _HALF_TURN.imag
"""Turning as hard as it can, a creature walks round a circle of its speed times this."""


def turned_hard(heading: Vector, side: int) -> Vector:
    """Return the heading after one tick's sharpest turn to the `LEFT` or `RIGHT`."""
    return rotated(heading, _RIGHT_TURN if side == RIGHT else opposite(_RIGHT_TURN))


def turned_toward(heading: Vector, wish: Vector) -> Vector:
    """Return the heading after turning toward the direction of `wish` as far as a tick allows."""
    direction = unit(wish)
    if dot(heading, direction) >= _RIGHT_TURN.real:
        return direction
    return turned_hard(heading, side_of(heading, direction))


def clearance(point: Vector, extent: Vector) -> float:
    """Return the distance to the nearest edge, which is negative outside the garden."""
    return min(point.real, point.imag, extent.real - point.real, extent.imag - point.imag)


def side_of(heading: Vector, offset: Vector) -> int:
    """Tell whether something lies to the `LEFT` or the `RIGHT`."""
    return RIGHT if cross(heading, offset) >= 0 else LEFT


def to_pivot(velocity: Vector, side: int) -> Vector:
    """Return the way from a creature to the centre of its tightest circle on one side."""
    inward = rotated(velocity, complex(-_HALF_TURN.imag, side * _HALF_TURN.real))
    return scaled(inward, RADIUS_PER_SPEED)


def room_to_circle(position: Vector, velocity: Vector, side: int, extent: Vector) -> float:
    """Return how near an edge a creature would come if it turned hard to one side for ever."""
    pivot = to_pivot(velocity, side)
    return clearance(position + pivot, extent) - length(pivot)


def inland(point: Vector, margin: float, extent: Vector) -> Vector:
    """Return the nearest place that is at least `margin` from every edge."""
    return complex(
        min(max(point.real, margin), extent.real - margin),
        min(max(point.imag, margin), extent.imag - margin),
    )


def random_place(random: Random, margin: float, extent: Vector) -> Vector:
    """Draw any place that is at least `margin` from every edge."""
    across = random.between(margin, extent.real - margin)
    return complex(across, random.between(margin, extent.imag - margin))


def roaming(position: Vector, heading: Vector, veer: float, ahead: float, extent: Vector) -> Vector:
    """Return the way to amble: veering a little, or curving inward if an edge lies `ahead`."""
    if clearance(position + scaled(heading, ahead), extent) < 0:
        veer = 0.1 * side_of(heading, scaled(extent, 0.5) - position)
    return rotated(heading, complex(1.0, veer))
