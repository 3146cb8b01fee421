"""The painter: a few primitives and a transform stack, through which all art is drawn."""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

import pygame

from huntbox.core.vectors import Vector, scaled, unit
from huntbox.display.colours import Colour, opacity_of

_GLOW_SIDE = 96


class Painter:
    """Draws in a figure's own coordinates. `sprites.paint` makes one and smooths the result."""

    def __init__(self, surface: pygame.Surface, origin: Vector, scale: float) -> None:
        self._surface = surface
        self._origin = origin
        self._x_axis, self._y_axis = complex(scale, 0), complex(0, scale)

    @contextmanager
    def placed(
        self, at: Vector = 0j, degrees: float = 0.0, scale: float = 1.0, squash: float = 1.0
    ) -> Iterator[None]:
        """Within the block, translate, then rotate, then scale. `squash` scales y alone."""
        before = self._origin, self._x_axis, self._y_axis
        turn = cmath.rect(scale, math.radians(degrees))
        self._origin, self._x_axis, self._y_axis = (
            self._to_pixels(at),
            self._along(turn),
            self._along(turn * complex(0, squash)),
        )
        try:
            yield
        finally:
            self._origin, self._x_axis, self._y_axis = before

    def polygon(self, corners: Sequence[Vector], colour: Colour) -> None:
        """Fill the shape with these corners."""
        self._fill([corners], colour)

    def ellipse(self, centre: Vector, across: float, down: float, colour: Colour) -> None:
        """Fill the ellipse whose radii are `across` along x and `down` along y."""
        self._fill([self._outline(centre, across, down)], colour)

    def circle(self, centre: Vector, radius: float, colour: Colour) -> None:
        """Fill a circle."""
        self.ellipse(centre, radius, radius, colour)

    def box(self, corner: Vector, size: Vector, colour: Colour, rounding: float = 0.0) -> None:
        """Fill a rectangle from its top-left corner, rounding its corners by that radius."""
        radius = min(rounding, size.real / 2, size.imag / 2)
        inset = complex(radius, radius)
        low, high = corner + inset, corner + size - inset
        centres = high, complex(low.real, high.imag), low, complex(high.real, low.imag)
        self.polygon(
            [
                centre + cmath.rect(radius, (quarter + part / 8) * math.pi / 2)
                for quarter, centre in enumerate(centres)
                for part in range(9 if radius else 1)
            ],
            colour,
        )

    def stroke(
        self, points: Sequence[Vector], width: float, colour: Colour, end_width: float | None = None
    ) -> None:
        """Draw a round-ended line through the points, tapering to `end_width` if given."""
        change = 0.0 if end_width is None else (end_width - width) / max(len(points) - 1, 1)
        joints = [(point, (width + change * index) / 2) for index, point in enumerate(points)]
        shapes = [self._outline(point, radius, radius) for point, radius in joints]
        for (start, first), (end, second) in pairwise(joints):
            side = unit(end - start) * 1j
            shapes.append(
                [
                    start + side * first,
                    end + side * second,
                    end - side * second,
                    start - side * first,
                ]
            )
        self._fill(shapes, colour)

    def glow(self, centre: Vector, radius: float, colour: Colour) -> None:
        """Draw a blob that fades to nothing at `radius`: a light, a blush or a soft shadow."""
        width, height = abs(self._x_axis) * 2 * radius, abs(self._y_axis) * 2 * radius
        blob = _soft_blob().copy()
        blob.fill((*colour[:3], opacity_of(colour)), special_flags=pygame.BLEND_RGBA_MULT)
        blob = pygame.transform.smoothscale(blob, (max(round(width), 1), max(round(height), 1)))
        if abs(width - height) > 1 and self._x_axis.imag:
            blob = pygame.transform.rotate(blob, -math.degrees(cmath.phase(self._x_axis)))
        middle = self._to_pixels(centre)
        self._surface.blit(blob, blob.get_rect(center=(round(middle.real), round(middle.imag))))

    def _along(self, vector: Vector) -> Vector:
        """Carry a direction from the figure's coordinates into pixels."""
        return scaled(self._x_axis, vector.real) + scaled(self._y_axis, vector.imag)

    def _to_pixels(self, point: Vector) -> Vector:
        """Carry a point from the figure's coordinates into pixels."""
        return self._origin + self._along(point)

    def _outline(self, centre: Vector, across: float, down: float) -> list[Vector]:
        """Return enough corners round an ellipse for it to look smooth at its size in pixels."""
        pixels = max(abs(across * self._x_axis), abs(down * self._y_axis))
        rim = _unit_circle(min(8 + 4 * int(math.sqrt(pixels)), 160))
        return [centre + complex(across * x, down * y) for x, y in rim]

    def _fill(self, shapes: Sequence[Sequence[Vector]], colour: Colour) -> None:
        """Fill shapes as one: where they overlap, a see-through colour is not laid on twice."""
        (left, top), (xx, xy), (yx, yy) = (
            (vector.real, vector.imag) for vector in (self._origin, self._x_axis, self._y_axis)
        )
        outlines = [
            [(left + p.real * xx + p.imag * yx, top + p.real * xy + p.imag * yy) for p in shape]
            for shape in shapes
        ]
        if opacity_of(colour) == 255:
            for outline in outlines:
                pygame.draw.polygon(self._surface, colour, outline)
            return
        # pygame's shapes replace pixels and never blend, so these go through a sheet of their own.
        xs, ys = zip(*(corner for outline in outlines for corner in outline), strict=True)
        area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        area = area.clip(self._surface.get_rect())
        sheet = pygame.Surface(area.size, pygame.SRCALPHA)
        for outline in outlines:
            pygame.draw.polygon(sheet, colour, [(x - area.x, y - area.y) for x, y in outline])
        self._surface.blit(sheet, area)


def curve(start: Vector, pull: Vector, end: Vector, pieces: int = 10) -> list[Vector]:
    """Return points along the curve from `start` to `end` that bends toward `pull`."""
    shares = (piece / pieces for piece in range(pieces + 1))
    return [start * (1 - t) ** 2 + pull * 2 * t * (1 - t) + end * t**2 for t in shares]


@cache
def _unit_circle(corners: int) -> list[tuple[float, float]]:
    """Return evenly spaced points at distance 1 from the origin."""
    angles = (math.tau * corner / corners for corner in range(corners))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


@cache
def _soft_blob() -> pygame.Surface:
    """Return a white disc that fades smoothly from its centre, to tint and stretch."""
    blob = pygame.Surface((_GLOW_SIDE, _GLOW_SIDE), pygame.SRCALPHA)
    middle = (_GLOW_SIDE - 1) / 2
    for x in range(_GLOW_SIDE):
        for y in range(_GLOW_SIDE):
            nearness = max(1 - math.hypot(x - middle, y - middle) / middle, 0.0)
            blob.set_at((x, y), (255, 255, 255, round(255 * nearness**2 * (3 - 2 * nearness))))
    return blob
