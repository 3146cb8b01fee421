"""Outlines and small drawings that several figures share."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import WHITE, Colour, faded, mixed
from huntbox.drawing.figure import SUNLIGHT, Figure
from huntbox.drawing.painter import Painter
from huntbox.garden.art.palette import CREAM, SHADE, SOOT, paled_if_sick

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


def mirrored(side: Sequence[Vector]) -> list[Vector]:
    """Return the whole outline of a body, given its right side."""
    return [*side, *(point.conjugate() for point in reversed(side))]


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


def draw_rounded(
    painter: Painter, outline: Sequence[Vector], peak: Vector, rim: Colour, top: Colour
) -> None:
    """Draw any outline so that it looks rounded, by shading it from its rim up to its peak."""
    for ring in range(10):
        size = math.cos(ring / 10 * math.pi / 2)
        painter.polygon([peak + (at - peak) * size for at in outline], mixed(rim, top, ring / 6))


def draw_eye(painter: Painter, centre: Vector, radius: float, gaze: float, is_sick: bool) -> None:
    """Draw a round eye that looks `gaze` degrees to the right, half shut if it is sick."""
    with painter.placed(centre, scale=radius / 0.094):
        pupil = polar(0.034, gaze)
        painter.circle(0j, 0.094, SOOT)
        painter.circle(0j, 0.08, paled_if_sick(WHITE, is_sick))
        painter.circle(pupil, 0.045, SOOT)
        painter.circle(pupil + 0.012 - 0.014j, 0.013, WHITE)
        if is_sick:
            painter.polygon(arc(0j, 0.084, 0.084, 70, 290), (96, 104, 92))


@dataclass(frozen=True)
class Highlight(Figure):
    """The sun's reflection on a shiny dome, which faces the sun however the animal turns."""

    centre: Vector
    across: float
    down: float
    heading: float

    def draw(self, painter: Painter) -> None:
        """Draw a wide, soft glow with a bright streak in it."""
        sun = -SUNLIGHT * polar(1, -self.heading)
        with painter.placed(self.centre, scale=self.across, squash=self.down / self.across):
            painter.glow(sun * 0.36, 0.62, faded((255, 236, 214), 0.4))
            streak = [sun * polar(0.62, degrees) for degrees in range(-24, 19, 6)]
            painter.stroke(streak, 0.13, faded(WHITE, 0.62), 0.06)
            painter.circle(sun * polar(0.62, 34), 0.035, faded(WHITE, 0.62))
