"""Outlines and small drawings that several figures share."""

import cmath
import math

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour, faded, mixed
from huntbox.drawing.painter import Painter
from huntbox.garden.art.palette import CREAM, SHADE

SIDES = (1, -1)  # right and left, as the `squash` that mirrors a drawing
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def polar(length: float, degrees: float) -> Vector:
    """Return the vector of that length and direction."""
    return cmath.rect(length, math.radians(degrees))


def arc(centre: Vector, across: float, down: float, first: float, last: float) -> list[Vector]:
    """Return points along an ellipse, between two directions in degrees."""
    rim = (polar(1, first + (last - first) * piece / 28) for piece in range(29))
    return [centre + complex(across * point.real, down * point.imag) for point in rim]


def long_arc(centre: Vector, radius: float, middle: float = 180, span: float = 360) -> list[Vector]:
    """Return points along `span` degrees of a circle. It has twice as many as `arc` gives."""
    first, last = middle - span / 2, middle + span / 2
    return arc(centre, radius, radius, first, middle) + arc(centre, radius, radius, middle, last)


def spiral(count: int) -> list[Vector]:
    """Spread points evenly over the unit disc, as a sunflower does, the outermost first."""
    return [
        cmath.rect(math.sqrt(index / max(count - 1, 1)), index * _GOLDEN_ANGLE)
        for index in reversed(range(count))
    ]


def leaf_edge(stalk: Vector, tip: Vector, width: float, pieces: int = 12) -> list[Vector]:
    """Return one edge of a leaf, from stalk to tip. A negative `width` gives the other."""
    shares = (piece / pieces for piece in range(pieces + 1))
    bulges = ((t, width * math.sin(math.pi * t) ** 0.8 * (1.15 - 0.3 * t)) for t in shares)
    return [stalk + (tip - stalk) * complex(t, bulge) for t, bulge in bulges]


def draw_leaf(painter: Painter, stalk: Vector, tip: Vector, width: float, colour: Colour) -> None:
    """Draw a leaf folded along its rib, `width` of its length to each side, with a shadow."""
    right, left = leaf_edge(stalk, tip, width), leaf_edge(stalk, tip, -width)
    shadow = complex(0.03, 0.045) * abs(tip - stalk)
    painter.polygon([point + shadow for point in right + left[::-1]], faded(SHADE, 0.25))
    lit, dim = (right, left) if (tip - stalk).real < (tip - stalk).imag else (left, right)
    painter.polygon(dim, mixed(colour, SHADE, 0.14))
    painter.polygon(lit, mixed(colour, CREAM, 0.05))


def draw_dome(
    painter: Painter, centre: Vector, across: float, down: float, rim: Colour, top: Colour
) -> None:
    """Draw an ellipse that looks rounded, by shading it from its rim up to its top."""
    for ring in range(10):
        size = math.cos(ring / 10 * math.pi / 2)
        painter.ellipse(centre, across * size, down * size, mixed(rim, top, ring / 8))
