"""The browser's `Sprite` and `SpriteMaker`."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour, opacity_of
from huntbox.drawing.painter import Painter
from huntbox.drawing.sprites import Sprite
from huntbox.web.backend.bitmaps import Region, flush
from huntbox.web.backend.painter import BrowserPainter


@dataclass(slots=True, eq=False)
class BrowserSprite:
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
        whole = Region.new(*self.size)
        whole.draw("circled", self.image.source, self.anchor.real, self.anchor.imag, radius)
        whole.finish()
        return BrowserSprite(whole, self.anchor)

    def silhouette(self, colour: Colour) -> Sprite:
        """Fill the picture's shape with one colour."""
        whole = Region.new(*self.size)
        whole.draw("stamp", self.image.source, 0, 0, 1)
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
        source, opacity = self.image.source, opacity_of(colour) / 255
        if distance > 2:  # The blur hides a fraction of a pixel, which would cost time.
            x, y = round(offset.real), round(offset.imag)
            whole.draw("shadowed", source, x, y, min(distance, 12.0), colour)
        else:  # The browser's own shadow is slow even with no blur.
            area = offset.real, offset.imag, *self.size
            whole.draw("stretch", source, area, opacity, "source-over", True)
            whole.draw("tint", colour[:3])
            whole.draw("stamp", source, 0, 0, 1)
        return BrowserSprite(whole, self.anchor)


class BrowserSpriteMaker:
    """Paints and joins sprites."""

    def paint(
        self, draw: Callable[[Painter], None], radius: float, scale: float, is_large: bool = False
    ) -> Sprite:
        """Paint at the final size, since the browser smooths edges itself."""
        half = math.ceil(radius * scale + 1)
        whole, anchor = Region.new(2 * half, 2 * half), complex(half, half)
        draw(BrowserPainter(whole.draw, anchor, scale))
        whole.finish()
        flush()  # The frame's budget for painting then counts the browser's time too.
        return BrowserSprite(whole, anchor)

    def join(self, parts: Sequence[Sprite], radius: int, scale: float, degrees: float) -> Sprite:
        """Stack the parts, then turn and shrink them. Turning each would be far slower."""
        stack = parts[0] if len(parts) == 1 else _stacked(parts, radius + 1)
        half = math.ceil((radius + 4) * scale)
        whole, turn = Region.new(2 * half, 2 * half), cmath.rect(scale, math.radians(degrees))
        matrix = turn.real, turn.imag, -turn.imag, turn.real, half, half
        whole.draw("turned", matrix, stack.image.source, -stack.anchor.real, -stack.anchor.imag)
        return BrowserSprite(whole, complex(half, half))


def _stacked(parts: Sequence[Sprite], half: int) -> Sprite:
    """Draw sprites over each other, with their anchors on the middle of a square."""
    whole, middle = Region.new(2 * half, 2 * half), complex(half, half)
    sources = [part.image.source for part in parts]
    whole.draw("stamps", sources, [middle - part.anchor for part in parts])
    return BrowserSprite(whole, middle)
