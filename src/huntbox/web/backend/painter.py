"""The browser's `Painter`."""

from collections.abc import Callable, Iterable, Sequence

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour
from huntbox.drawing.painter import Painter, Transform


class BrowserPainter(Painter):
    """Leaves transforms, ellipses and even strokes to the browser, which is quicker at them."""

    def __init__(self, draw: Callable[..., None], origin: Vector = 0j, scale: float = 1.0) -> None:
        """Paint by calling `draw` with each operation."""
        self._draw = draw
        self.transform = Transform(origin, complex(scale, 0), complex(0, scale))

    def fill_shapes(self, shapes: Sequence[Sequence[Vector]], colour: Colour) -> None:
        """Fill shapes as one."""
        self._draw("shapes", self._matrix(), list(map(_points, shapes)), colour)

    def glow(self, centre: Vector, radius: float, colour: Colour) -> None:
        """Draw a blob that fades to nothing at `radius`."""
        self._draw("glow", self._matrix(), centre.real, centre.imag, abs(radius), colour)

    def ellipse(self, centre: Vector, across: float, down: float, colour: Colour) -> None:
        """Fill an ellipse."""
        radii = abs(across), abs(down)
        self._draw("ellipse", self._matrix(), centre.real, centre.imag, *radii, colour)

    def stroke(
        self, points: Sequence[Vector], width: float, colour: Colour, end_width: float | None = None
    ) -> None:
        """Draw a round-ended line."""
        if end_width is None and width > 0 and len(set(points)) > 1:
            self._draw("line", self._matrix(), _points(points), width, colour)
        else:
            super().stroke(points, width, colour, end_width)

    def _matrix(self) -> list[Vector]:
        """Return the transform in the browser's order."""
        origin, x_axis, y_axis = self.transform
        return [x_axis + 0j, y_axis + 0j, origin + 0j]


def _points(points: Iterable[Vector]) -> list[Vector]:
    """List some points. One that is a real number would arrive without its y."""
    return list(map(complex, points))
