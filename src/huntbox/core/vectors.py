"""Vectors in the plane, with arithmetic that rounds the same way on every machine.

A vector is a `complex`: x is its real part and y its imaginary part. Use `+` and `-` on vectors.
For the rest use these functions, because complex `*`, `/` and `abs` vary with the Python version
and the processor. A rotation is a unit vector: the point to which it turns (1, 0).
"""

import math
from typing import TypeAlias

Vector: TypeAlias = complex


def dot(first: Vector, second: Vector) -> float:
    """Return the dot product: positive when the two point the same way."""
    return first.real * second.real + first.imag * second.imag


def cross(first: Vector, second: Vector) -> float:
    """Return the cross product: positive when `second` lies clockwise on screen of `first`."""
    return first.real * second.imag - first.imag * second.real


def squared_length(vector: Vector) -> float:
    """Return the length times itself, which needs no square root."""
    return vector.real * vector.real + vector.imag * vector.imag


def length(vector: Vector) -> float:
    """Return the Euclidean length."""
    return math.sqrt(squared_length(vector))


def distance(here: Vector, there: Vector) -> float:
    """Return the Euclidean distance between two points."""
    return length(there - here)


def scaled(vector: Vector, factor: float) -> Vector:
    """Return the vector made `factor` times as long."""
    return complex(factor * vector.real, factor * vector.imag)


def unit(vector: Vector) -> Vector:
    """Return the vector of length 1 that points the same way, or zero for zero."""
    size = length(vector)
    if size == 0:
        return 0j
    return complex(vector.real / size, vector.imag / size)


def clamped(point: Vector, top_left: Vector, bottom_right: Vector) -> Vector:
    """Return the nearest point of a rectangle, which is the point itself if it lies inside."""
    x = min(max(point.real, top_left.real), bottom_right.real)
    return complex(x, min(max(point.imag, top_left.imag), bottom_right.imag))


def rotated(vector: Vector, turn: Vector) -> Vector:
    """Return the vector turned by the rotation `turn`."""
    return complex(
        vector.real * turn.real - vector.imag * turn.imag,
        vector.real * turn.imag + vector.imag * turn.real,
    )


def opposite(turn: Vector) -> Vector:
    """Return the rotation that undoes `turn`."""
    return complex(turn.real, -turn.imag)


def rotation(degrees: float) -> Vector:
    """Return the rotation by -360 to 360 degrees, clockwise on screen.

    It sums the series for cosine and sine, because `math.cos` differs between machines.
    """
    angle = degrees * math.pi / 180.0
    total, term = 0j, 1 + 0j
    for power in range(1, 45):
        total += term
        term = rotated(term, complex(0.0, angle / power))
    return unit(total)


def degrees_of(vector: Vector) -> float:
    """Return the direction, 0 along +x and 90 along +y. For output and drawing, never rules."""
    return math.degrees(math.atan2(vector.imag, vector.real)) % 360.0
