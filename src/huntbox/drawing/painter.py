"""The painter: the few shapes from which all art is drawn."""

import cmath
import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from huntbox.core.vectors import Vector, scaled, unit
from huntbox.drawing.colours import Colour


class Transform(NamedTuple):
    """Where a figure's origin and its two unit axes lie, in pixels."""

    origin: Vector
    x_axis: Vector
    y_axis: Vector

    def direction(self, vector: Vector) -> Vector:
        """Convert a direction from the figure's coordinates to pixels."""
        return scaled(self.x_axis, vector.real) + scaled(self.y_axis, vector.imag)

    def point(self, point: Vector) -> Vector:
        """Convert a point from the figure's coordinates to pixels."""
        return self.origin + self.direction(point)


class Painter(Protocol):
    """Draws in a figure's own coordinates. A back end supplies `fill_shapes` and `glow`."""

    transform: Transform

    @abstractmethod
    def fill_shapes(self, shapes: Sequence[Sequence[Vector]], colour: Colour) -> None:
        """Fill polygons as one: where they overlap, a see-through colour is not drawn twice.

        They may run either way round, and an overlap must never leave a hole.
        """

    @abstractmethod
    def glow(self, centre: Vector, radius: float, colour: Colour) -> None:
        """Draw a blob that fades to nothing at `radius`: a light, a blush or a soft shadow."""

    @contextmanager
    def placed(
        self, at: Vector = 0j, degrees: float = 0.0, scale: float = 1.0, squash: float = 1.0
    ) -> Iterator[None]:
        """Within the block, translate, then rotate, then scale. `squash` scales y alone."""
        before, turn = self.transform, cmath.rect(scale, math.radians(degrees))
        x_axis, y_axis = before.direction(turn), before.direction(turn * complex(0, squash))
        self.transform = Transform(before.point(at), x_axis, y_axis)
        try:
            yield
        finally:
            self.transform = before

    def mirrored(self, is_mirrored: bool) -> AbstractContextManager[None]:
        """Within the block, swap left and right if `is_mirrored`."""
        return self.placed(degrees=180, squash=-1) if is_mirrored else self.placed()

    def polygon(self, corners: Sequence[Vector], colour: Colour) -> None:
        """Fill the shape with these corners."""
        self.fill_shapes([corners], colour)

    def ellipse(self, centre: Vector, across: float, down: float, colour: Colour) -> None:
        """Fill the ellipse whose radii are `across` along x and `down` along y."""
        self.fill_shapes([self._outline(centre, across, down)], colour)

    def circle(self, centre: Vector, radius: float, colour: Colour) -> None:
        """Fill a circle."""
        self.ellipse(centre, radius, radius, colour)

    def box(self, corner: Vector, size: Vector, colour: Colour, rounding: float = 0.0) -> None:
        """Fill a rectangle from its top-left corner, rounding its corners by that radius."""
        radius = min(rounding, size.real / 2, size.imag / 2)
        inset = complex(radius, radius)
        low, high = corner + inset, corner + size - inset
        centres = high, complex(low.real, high.imag), low, complex(high.real, low.imag)
        outline = [
            centre + cmath.rect(radius, (quarter + part / 8) * math.pi / 2)
            for quarter, centre in enumerate(centres)
            for part in range(9 if radius else 1)
        ]
        self.polygon(outline, colour)

    def stroke(
        self, points: Sequence[Vector], width: float, colour: Colour, end_width: float | None = None
    ) -> None:
        """Draw a round-ended line through the points, tapering to `end_width` if given."""
        change = 0.0 if end_width is None else (end_width - width) / max(len(points) - 1, 1)
        joints = [(point, (width + change * index) / 2) for index, point in enumerate(points)]
        shapes = [self._outline(point, radius, radius) for point, radius in joints]
        for (start, start_radius), (end, end_radius) in pairwise(joints):
            side = unit(end - start) * 1j
            near, far = side * start_radius, side * end_radius
            shapes.append([start + near, end + far, end - far, start - near])
        self.fill_shapes(shapes, colour)

    def _outline(self, centre: Vector, across: float, down: float) -> list[Vector]:
        """Return enough corners round an ellipse for it to look smooth at its size in pixels."""
        pixels = max(abs(across * self.transform.x_axis), abs(down * self.transform.y_axis))
        rim = _unit_circle(min(8 + 4 * int(math.sqrt(pixels)), 160))
        return [centre + complex(across * x, down * y) for x, y in rim]


def curve(start: Vector, pull: Vector, end: Vector, pieces: int = 10) -> list[Vector]:
    """Return points along the curve from `start` to `end` that bends toward `pull`."""
    shares = (piece / pieces for piece in range(pieces + 1))
    return [start * (1 - t) ** 2 + pull * 2 * t * (1 - t) + end * t**2 for t in shares]


@cache
def _unit_circle(corners: int) -> list[tuple[float, float]]:
    """Return evenly spaced points at distance 1 from the origin."""
    angles = (math.tau * corner / corners for corner in range(corners))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]
