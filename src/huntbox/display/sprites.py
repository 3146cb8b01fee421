"""Sprites: art painted once, smoothly, and kept for as long as there is room."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.display.painter import Painter

SUPERSAMPLING = 4  # pygame's own antialiasing is ragged, so art is drawn large and scaled down
_LARGEST_SHEET = 20_000_000  # pixels; a backdrop that would pass this is supersampled less
_LARGEST_PICTURE = 8192


class Sprite(NamedTuple):
    """A picture, and the pixel in it that is put on the position."""

    surface: pygame.Surface
    anchor: Vector

    def resized(self, factor: float) -> "Sprite":
        """Return the picture scaled smoothly. Painting it again is sharper, but slower."""
        width, height = self.surface.size
        size = max(round(width * factor), 1), max(round(height * factor), 1)
        return Sprite(pygame.transform.smoothscale(self.surface, size), self.anchor * factor)


def paint(
    draw: Callable[[Painter], None], radius: float, scale: float, supersampling: int = SUPERSAMPLING
) -> Sprite:
    """Paint a figure that lies within `radius` of its origin, at `scale` pixels a unit."""
    reach = complex(1, 1) * math.ceil(radius * scale + 1) / scale
    whole = paint_area(draw, -reach, 2 * reach, scale, supersampling)
    used = whole.surface.get_bounding_rect()  # Clear margins would cost time on every frame.
    return Sprite(whole.surface.subsurface(used).copy(), whole.anchor - complex(*used.topleft))


def paint_area(
    draw: Callable[[Painter], None],
    corner: Vector,
    size: Vector,
    scale: float,
    supersampling: int = SUPERSAMPLING,
) -> Sprite:
    """Paint the rectangle from `corner`, at `scale` pixels a unit. The anchor is (0, 0)."""
    width, height = (max(math.ceil(side * scale - 1e-6), 1) for side in (size.real, size.imag))
    times = max(min(supersampling, math.isqrt(_LARGEST_SHEET // (width * height))), 1)
    sheet = pygame.Surface((width * times, height * times), pygame.SRCALPHA)
    draw(Painter(sheet, -corner * scale * times, scale * times))
    # Pillow weighs colours by opacity as it averages; pygame would leave a dark fringe.
    large = Image.frombytes("RGBA", sheet.size, pygame.image.tobytes(sheet, "RGBA"))
    return Sprite(_surface_of(large.reduce(times)), -corner * scale)


def load_picture(path: Path) -> Sprite:
    """Read someone's own picture, anchored at its top-left corner."""
    try:
        with Image.open(path) as image:
            if max(image.size) > _LARGEST_PICTURE:
                cause = f"the picture is over {_LARGEST_PICTURE} pixels wide or high"
                raise BadInput(cause, "Scale it down.", path)
            # Pillow would clip 16-bit grey to white.
            picture = image.point(lambda grey: grey / 257) if image.mode == "I;16" else image
            return Sprite(_surface_of(picture.convert("RGBA")), 0j)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise BadInput("this is not a readable picture", "Save it again as PNG.", path) from None


class SpriteCache:
    """Keeps the sprites last used, up to a number of bytes."""

    def __init__(self, megabytes: int = 64) -> None:
        self._room = megabytes * 1_000_000
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._sprites

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Return the sprite for `key`, making it if need be. The key must tell all it shows."""
        if key in self._sprites:
            self._sprites.move_to_end(key)
            return self._sprites[key]
        sprite = self._sprites[key] = make()
        self._room -= _bytes_of(sprite)
        while self._room < 0 and len(self._sprites) > 1:
            self._room += _bytes_of(self._sprites.popitem(last=False)[1])
        return sprite


def _bytes_of(sprite: Sprite) -> int:
    """Estimate what a sprite costs to keep, its bookkeeping included."""
    return 4 * sprite.surface.width * sprite.surface.height + 500


def _surface_of(image: Image.Image) -> pygame.Surface:
    """Copy an RGBA image into the pixel order that pygame blits fastest."""
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")
