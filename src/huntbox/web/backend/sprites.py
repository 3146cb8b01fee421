"""The browser's `Sprite` and `SpriteMaker`."""

import cmath
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour
from huntbox.drawing.painter import Painter
from huntbox.drawing.sprites import Sprite
from huntbox.web.backend.bitmaps import Region, flush
from huntbox.web.backend.painter import BrowserPainter


class BrowserSprite(NamedTuple):
    """A region of a bitmap, and the pixel in it that is put on the position."""

    image: Region
    anchor: Vector

    @property
    def size(self) -> tuple[int, int]:
        """The width and height in pixels."""
        return self.image.width, self.image.height

    def resized(self, factor: float, *, smooth: bool = True) -> Sprite:
        """Scale the picture."""
        whole = Region.new(round(self.image.width * factor), round(self.image.height * factor))
        area = 0, 0, whole.width, whole.height
        whole.draw("stretch", self.image.source, area, 1, "source-over", smooth)
        return BrowserSprite(whole, self.anchor * factor)

    def trimmed(self) -> Sprite:
        """Keep the margins, since reading pixels back to find them is slow."""
        return self

    def within_circle(self, radius: float) -> Sprite:
        """Erase all that is further than `radius` from the anchor."""
        whole = self._copy()
        whole.draw("keepCircle", self.anchor.real, self.anchor.imag, radius)
        return BrowserSprite(whole, self.anchor)

    def silhouette(self, colour: Colour) -> Sprite:
        """Fill the picture's shape with one colour."""
        whole = self._copy()
        whole.draw("tint", colour[:3])
        return BrowserSprite(whole, self.anchor)

    def outlined(self, colour: Colour, width: float) -> Sprite:
        """Draw the picture over eight shifted copies of its silhouette."""
        margin, shape = max(math.ceil(width), 1), self.silhouette(colour).image
        whole = Region.new(shape.width + 2 * margin, shape.height + 2 * margin)
        for eighth in range(8):
            at = complex(margin, margin) + cmath.rect(width, eighth * math.tau / 8)
            area = at.real, at.imag, shape.width, shape.height
            whole.draw("stretch", shape.source, area, min(width, 1.0), "source-over", True)
        whole.draw("stamp", self.image.source, margin, margin, 1)
        return BrowserSprite(whole, self.anchor + complex(margin, margin))

    def shadowed(self, colour: Colour, direction: Vector, distance: float) -> Sprite:
        """Draw the picture over its own shape, which is darkened, blurred and moved."""
        whole, offset = Region.new(*self.size), direction * distance
        blur = min(distance, 12.0) if distance > 2 else 0
        whole.draw("shadowed", self.image.source, offset.real, offset.imag, blur, colour)
        return BrowserSprite(whole, self.anchor)

    def _copy(self) -> Region:
        """Copy the picture to a bitmap of its own."""
        whole = Region.new(*self.size)
        whole.draw("stamp", self.image.source, 0, 0, 1)
        return whole


class BrowserSpriteMaker:
    """Paints and joins sprites."""

    def paint(
        self, draw: Callable[[Painter], None], radius: float, scale: float, is_large: bool = False
    ) -> Sprite:
        """Paint at the final size, since the browser smooths edges itself."""
        half = math.ceil(radius * scale + 1)
        whole, anchor = Region.new(2 * half, 2 * half), complex(half, half)
        draw(BrowserPainter(whole.draw, anchor, scale))
        flush()  # The frame's budget for painting then counts the browser's time too.
        return BrowserSprite(whole, anchor)

    def join(self, parts: Sequence[Sprite], radius: int, scale: float, degrees: float) -> Sprite:
        """Draw each part turned and shrunk about its anchor."""
        half = math.ceil((radius + 4) * scale)
        whole, turn = Region.new(2 * half, 2 * half), cmath.rect(scale, math.radians(degrees))
        matrix = turn.real, turn.imag, -turn.imag, turn.real, half, half
        for part in parts:
            whole.draw("turned", matrix, part.image.source, -part.anchor.real, -part.anchor.imag)
        return BrowserSprite(whole, complex(half, half))
