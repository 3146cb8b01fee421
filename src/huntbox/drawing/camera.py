"""The camera: which part of a world is shown in a box of pixels, and how large."""

from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box


class Camera(NamedTuple):
    """Converts between places in a world and pixels. To move the view, make another camera."""

    viewport: Box  # the pixels in which the world is shown
    origin: Vector = 0j  # the pixel on which the world's (0, 0) falls
    scale: float = 1.0  # pixels to a unit

    @property
    def seen(self) -> Box:
        """The part of the world that is shown, in the world's units."""
        corner, (_, _, width, height) = self.to_world(self.viewport.corner), self.viewport
        return Box(corner.real, corner.imag, width / self.scale, height / self.scale)

    def to_pixels(self, place: Vector) -> Vector:
        """Return where a place in the world is drawn."""
        return self.origin + place * self.scale

    def to_world(self, pixel: Vector) -> Vector:
        """Return the place in the world that is drawn at a pixel."""
        return (pixel - self.origin) / self.scale
