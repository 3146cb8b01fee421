"""pygame's `Sprite` and `SpriteMaker`, and reading a sprite from a file."""

import cmath
import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.display.painter import PygamePainter
from huntbox.drawing.colours import Colour, opacity_of
from huntbox.drawing.painter import Painter
from huntbox.drawing.sprites import Sprite

_SUPERSAMPLING = 4  # pygame's own antialiasing is ragged, so art is drawn large and scaled down
_MOST_PIXELS = 20_000_000  # A painting that would pass this is supersampled less.
_LARGEST_PICTURE = 8192


class PygameSprite(NamedTuple):
    """A surface, and the pixel in it that is put on the position."""

    image: pygame.Surface
    anchor: Vector

    @property
    def size(self) -> tuple[int, int]:
        """The width and height in pixels."""
        return self.image.size

    def resized(self, factor: float, *, smooth: bool = True) -> Sprite:
        """Scale the picture."""
        width, height = self.size
        size = max(round(width * factor), 1), max(round(height * factor), 1)
        scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
        return PygameSprite(scale(self.image, size), self.anchor * factor)

    def cropped(self, area: pygame.Rect) -> Sprite:
        """Keep one area of the picture."""
        area = area.clip(self.image.get_rect())
        anchor = self.anchor - complex(*area.topleft)
        return PygameSprite(self.image.subsurface(area).copy(), anchor)

    def trimmed(self) -> Sprite:
        """Cut off the margins that are clear, or too faint to see."""
        return self.cropped(self.image.get_bounding_rect(3))

    def within_circle(self, radius: float) -> Sprite:
        """Erase all that is further than `radius` from the anchor."""
        kept = self.image.copy()
        kept.blit(_stencil(self.size, self.anchor, radius), special_flags=pygame.BLEND_RGBA_MIN)
        return PygameSprite(kept, self.anchor)

    def silhouette(self, colour: Colour) -> Sprite:
        """Fill the picture's shape with one colour."""
        return PygameSprite(_tinted(self.image.copy(), colour[:3]), self.anchor)

    def outlined(self, colour: Colour, width: float) -> Sprite:
        """Draw the picture over eight shifted copies of its silhouette."""
        margin, shape = max(round(width), 1), self.silhouette(colour).image
        size = shape.width + 2 * margin, shape.height + 2 * margin
        whole = pygame.Surface(size, pygame.SRCALPHA)
        for eighth in range(8):
            offset = cmath.rect(margin, eighth * math.tau / 8)
            is_faint = eighth % 2 == 1 and margin == 1  # Solid corners would thicken a thin line.
            shape.set_alpha(round(255 * min(width, 1.0) * (0.5 if is_faint else 1)))
            whole.blit(shape, (margin + round(offset.real), margin + round(offset.imag)))
        whole.blit(self.image, (margin, margin))
        return PygameSprite(whole, self.anchor + complex(margin, margin))

    def shadowed(self, colour: Colour, direction: Vector, distance: float) -> Sprite:
        """Draw the picture over its own shape, which is darkened, blurred and moved."""
        image, offset = self.image, direction * distance
        shrink = min(max(distance / 2, 1.0), 6.0)
        small = max(round(image.width / shrink), 1), max(round(image.height / shrink), 1)
        shadow = _tinted(pygame.transform.smoothscale(image, small), colour)
        if shrink > 1:
            shadow = pygame.transform.smoothscale(pygame.transform.box_blur(shadow, 1), image.size)
        whole = pygame.Surface(image.size, pygame.SRCALPHA)
        whole.blit(shadow, (round(offset.real), round(offset.imag)))
        whole.blit(image)
        return PygameSprite(whole, self.anchor)


class PygameSpriteMaker:
    """Paints and joins sprites."""

    def paint(
        self, draw: Callable[[Painter], None], radius: float, scale: float, is_large: bool = False
    ) -> Sprite:
        """Paint several times too large, and scale down."""
        reach = complex(1, 1) * math.ceil(radius * scale + 1) / scale
        side = 2 * math.ceil(radius * scale + 1)
        times = max(min(2 if is_large else _SUPERSAMPLING, math.isqrt(_MOST_PIXELS // side**2)), 1)
        surface = pygame.Surface((side * times, side * times), pygame.SRCALPHA)
        draw(PygamePainter(surface, reach * scale * times, scale * times))
        # Pillow weighs colours by opacity as it averages; pygame would leave a dark fringe.
        large = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
        whole = PygameSprite(_surface_of(large.reduce(times)), reach * scale)
        return whole.cropped(whole.image.get_bounding_rect())

    def join(self, parts: Sequence[Sprite], radius: int, scale: float, degrees: float) -> Sprite:
        """Stack the parts, then turn and shrink them about their anchors."""
        half = radius + 4
        whole = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
        for part in parts:
            whole.blit(part.image, (round(half - part.anchor.real), round(half - part.anchor.imag)))
        if degrees and scale >= 0.4:
            whole = pygame.transform.rotozoom(whole, -degrees, scale)
        else:  # `rotozoom` skips pixels when it shrinks a great deal.
            whole = pygame.transform.rotozoom(whole, -degrees, 1) if degrees else whole
            side = 2 * max(round(whole.width * scale / 2), 1)
            whole = pygame.transform.smoothscale(whole, (side, side))
        side = 2 * math.ceil(half * scale)  # Turning adds corners, which are empty.
        circle = pygame.Rect(0, 0, side, side).move_to(center=whole.get_rect().center)
        return PygameSprite(whole, complex(*whole.size) / 2).cropped(circle)


def load_picture(path: Path, largest_shown: int) -> Sprite:
    """Read someone's own picture, anchored at its top-left corner, and cut it to size."""
    try:
        with Image.open(path) as image:
            if max(image.size) > _LARGEST_PICTURE:
                cause = f"the picture is over {_LARGEST_PICTURE} pixels wide or high"
                raise BadInput(cause, "Scale it down.", path)
            # Pillow would clip 16-bit grey to white.
            picture = image.point(lambda grey: grey / 257) if image.mode == "I;16" else image
            whole = PygameSprite(_surface_of(picture.convert("RGBA")), 0j)
            return whole.cropped(pygame.Rect(0, 0, largest_shown, largest_shown))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise BadInput("this is not a readable picture", "Save it again as PNG.", path) from None


def _tinted(surface: pygame.Surface, colour: Colour) -> pygame.Surface:
    """Change every pixel of a surface to one colour, keeping its shape, and return the surface."""
    surface.fill((0, 0, 0, opacity_of(colour)), special_flags=pygame.BLEND_RGBA_MULT)
    surface.fill(colour[:3], special_flags=pygame.BLEND_RGB_ADD)
    return surface


@lru_cache(maxsize=32)
def _stencil(size: tuple[int, int], centre: Vector, radius: float) -> pygame.Surface:
    """Return a clear surface with one white disc."""
    stencil = pygame.Surface(size, pygame.SRCALPHA)
    stencil.fill((255, 255, 255, 0))
    pygame.draw.circle(stencil, (255, 255, 255), (round(centre.real), round(centre.imag)), radius)
    return stencil


def _surface_of(image: Image.Image) -> pygame.Surface:
    """Copy an RGBA image into the pixel order that pygame blits fastest."""
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")
