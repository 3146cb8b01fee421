"""The geometry of turning: toward the direction a creature wishes for, and away from edges."""

from huntbox.core.chance import Random
from huntbox.core.vectors import (
    Vector,
    clamped,
    cross,
    dot,
    length,
    opposite,
    rotated,
    rotation,
    scaled,
    squared_length,
    unit,
)
from huntbox.garden.rules.constants import TURN_LIMIT

LEFT = -1
RIGHT = 1
FAR = 1000.0
"""A place this far off serves as a direction."""
_EDGE_GAP = 1.0  # kept between a creature and an edge, so that rounding never closes it
_EDGE_VEER = 0.1

# Just under the limit, so that headings rounded for a file still keep to it.
_SHARPEST = TURN_LIMIT - 0.002
_SHARPEST_RIGHT = rotation(_SHARPEST)  # `.real` is its cosine, and `.imag` its sine.
_HALF_OF_SHARPEST = rotation(_SHARPEST / 2)
RADIUS_PER_SPEED = 0.5 / _HALF_OF_SHARPEST.imag
"""Turning as hard as it can, a creature walks round a circle of its speed times this."""


def safe_step(
    position: Vector, velocity: Vector, wish: Vector, speed: float, size: float, extent: Vector
) -> tuple[Vector, float, float]:
    """Turn toward the direction `wish` by 12 degrees at most, unless an edge forbids it.

    Return the new velocity, its length, and the sine of the turn.
    """
    heading = unit(velocity)
    course = turned_toward(heading, wish)
    if not _has_room(position, course, speed, size, extent):
        speed = min(speed, length(velocity))  # A faster circle is a wider one.
        if not _has_room(position, course, speed, size, extent):
            # Its last step kept a way out open: a hard turn to the side with more room.
            to_left = _room_to_circle(position, scaled(heading, speed), LEFT, extent)
            to_right = _room_to_circle(position, scaled(heading, speed), RIGHT, extent)
            course = _turned_hard(heading, LEFT if to_left > to_right else RIGHT)
    return scaled(course, speed), speed, cross(heading, course)


def way_to(offset: Vector, velocity: Vector, mouth: Vector) -> Vector:
    """Return the direction that brings a creature's mouth to a place, both given from its centre.

    Turning hard, the mouth sweeps a circle and would go round and round a place inside it.
    So the creature walks straight on until the place is outside, and only then turns back.
    """
    pivot = _to_pivot(velocity, _side_of(velocity, offset))
    is_inside = squared_length(offset - pivot) < squared_length(mouth - pivot)
    return velocity if is_inside else offset


def turning_room(size: float, speed: float) -> float:
    """Return how far from the edges a creature must be to circle, whichever way it faces."""
    return size + _EDGE_GAP + 2 * RADIUS_PER_SPEED * speed


def turned_toward(heading: Vector, wish: Vector) -> Vector:
    """Return the heading after turning toward the direction of `wish` as far as a tick allows."""
    direction = unit(wish)
    if dot(heading, direction) >= _SHARPEST_RIGHT.real:
        return direction
    return _turned_hard(heading, _side_of(heading, direction))


def clearance(point: Vector, extent: Vector) -> float:
    """Return the distance to the nearest edge, which is negative outside the garden."""
    return min(point.real, point.imag, extent.real - point.real, extent.imag - point.imag)


def kept_from_edges(point: Vector, margin: float, extent: Vector) -> Vector:
    """Return the nearest place that is at least `margin` from every edge."""
    corner = complex(margin, margin)
    return clamped(point, corner, extent - corner)


def random_place(random: Random, margin: float, extent: Vector) -> Vector:
    """Choose a random place that is at least `margin` from every edge."""
    across = random.between(margin, extent.real - margin)
    return complex(across, random.between(margin, extent.imag - margin))


def roaming(position: Vector, heading: Vector, veer: float, ahead: float, extent: Vector) -> Vector:
    """Return 1 forward and `veer` to the right, or curve inward if an edge lies `ahead`."""
    if clearance(position + scaled(heading, ahead), extent) < 0:
        veer = _EDGE_VEER * _side_of(heading, scaled(extent, 0.5) - position)
    return rotated(heading, complex(1.0, veer))


def _has_room(position: Vector, course: Vector, speed: float, size: float, extent: Vector) -> bool:
    """Tell whether a creature could circle for ever after a step, to one side or the other.

    If it takes only such steps it always has a way out, so it never crosses an edge.
    """
    velocity = scaled(course, speed)
    place = position + velocity
    if clearance(place, extent) >= turning_room(size, speed):
        return True
    to_left = _room_to_circle(place, velocity, LEFT, extent)
    to_right = _room_to_circle(place, velocity, RIGHT, extent)
    return max(to_left, to_right) >= size + _EDGE_GAP


def _turned_hard(heading: Vector, side: int) -> Vector:
    """Return the heading after one tick's sharpest turn to the `LEFT` or `RIGHT`."""
    return rotated(heading, _SHARPEST_RIGHT if side == RIGHT else opposite(_SHARPEST_RIGHT))


def _side_of(heading: Vector, offset: Vector) -> int:
    """Tell whether something lies to the `LEFT` or the `RIGHT`."""
    return RIGHT if cross(heading, offset) >= 0 else LEFT


def _to_pivot(velocity: Vector, side: int) -> Vector:
    """Return the vector from a creature to the centre of its tightest circle on one side."""
    inward = rotated(velocity, complex(-_HALF_OF_SHARPEST.imag, side * _HALF_OF_SHARPEST.real))
    return scaled(inward, RADIUS_PER_SPEED)


def _room_to_circle(position: Vector, velocity: Vector, side: int, extent: Vector) -> float:
    """Return how near an edge a creature would come if it turned hard to one side for ever."""
    pivot = _to_pivot(velocity, side)
    return clearance(position + pivot, extent) - length(pivot)
