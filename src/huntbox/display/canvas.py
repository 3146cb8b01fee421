"""The canvas: one frame, in pixels, on which sprites, panels and text are laid."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from huntbox.core.vectors import Vector
from huntbox.display.colours import PAPER, Colour, opacity_of
from huntbox.display.sprites import Sprite


class Box(NamedTuple):
    """A rectangle of pixels."""

    left: float
    top: float
    width: float
    height: float

    @property
    def corner(self) -> Vector:
        """The top-left corner."""
        return complex(self.left, self.top)

    @property
    def centre(self) -> Vector:
        """The middle."""
        return complex(self.left + self.width / 2, self.top + self.height / 2)

    def holds(self, point: Vector) -> bool:
        """Tell whether a point lies inside."""
        offset = point - self.corner
        return 0 <= offset.real < self.width and 0 <= offset.imag < self.height

    def inset(self, margin: float) -> "Box":
        """Return the box with `margin` taken off each side."""
        width, height = max(self.width - 2 * margin, 1), max(self.height - 2 * margin, 1)
        return Box(self.left + margin, self.top + margin, width, height)

    def fitting(self, width: float, height: float) -> "Box":
        """Return the largest centred box inside this one that has those proportions."""
        scale = min(self.width / width, self.height / height)
        corner = self.centre - complex(width, height) * scale / 2
        return Box(corner.real, corner.imag, width * scale, height * scale)


class Canvas:
    """A window's frame or a picture. Places are in pixels; text sizes are in points."""

    def __init__(self, surface: pygame.Surface, density: float = 1.0) -> None:
        self.surface = surface
        self.density = density  # pixels to a point: 2 on most HiDPI screens

    @classmethod
    def blank(cls, width: int, height: int, density: float = 1.0) -> "Canvas":
        """Make a canvas that needs no display."""
        return cls(pygame.Surface((width, height), depth=32), density)

    @property
    def box(self) -> Box:
        """The whole canvas."""
        return Box(0, 0, *self.surface.size)

    def part(self, box: Box) -> "Canvas":
        """Return a canvas for one area of this, with its own (0, 0), which clips to that area."""
        area = pygame.Rect(box).clip(self.surface.get_rect())
        if not area:
            return Canvas.blank(1, 1, self.density)
        return Canvas(self.surface.subsurface(area), self.density)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Within the block, draw nothing outside `box`."""
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(box))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, colour: Colour, box: Box | None = None, rounding: float = 0.0) -> None:
        """Cover a box, or everything, with a colour that may be see-through."""
        area = pygame.Rect(box or self.box)
        if opacity_of(colour) == 255 and not rounding:
            self.surface.fill(colour, area.clip(self.surface.get_rect()))
        elif area.width > 0 and area.height > 0:
            self.surface.blit(_panel(area.size, colour, round(rounding)), area)

    def stamp(self, sprite: Sprite, at: Vector, opacity: float = 1.0) -> None:
        """Lay a sprite with its anchor on a point."""
        corner = at - sprite.anchor
        place = round(corner.real), round(corner.imag)
        if opacity >= 1:
            self.surface.blit(sprite.surface, place)
        elif opacity > 0:
            sprite.surface.set_alpha(round(255 * opacity))
            self.surface.blit(sprite.surface, place)
            # None turns blending off again, without which a solid sprite is many times slower.
            sprite.surface.set_alpha(255 if sprite.surface.get_masks()[3] else None)

    def as_sprite(self) -> Sprite:
        """Return this canvas as a solid sprite, the quickest kind to stamp: a backdrop."""
        return Sprite(self.surface, 0j)

    def line(self, points: Sequence[Vector], colour: Colour, width: float = 1.0) -> None:
        """Draw a thin solid line that changes too often to be a sprite, as in a chart."""
        if len(points) < 2:
            return
        pixels = max(round(width * self.density), 1)
        for shift in range(pixels):
            offset = shift - (pixels - 1) / 2
            for dx, dy in {(offset, 0.0), (0.0, offset)}:
                corners = [(point.real + dx, point.imag + dy) for point in points]
                pygame.draw.aalines(self.surface, colour[:3], False, corners)

    def text(
        self,
        words: str,
        at: Vector,
        size: float = 15,
        colour: Colour = PAPER,
        *,
        anchor: str = "topleft",
        bold: bool = False,
    ) -> Box:
        """Write one line with its `anchor` (`center`, `midright`, ...) on a point."""
        picture = _lettering(words, self._pixels(size), colour, bold)
        area = picture.get_rect(**{anchor: (round(at.real), round(at.imag))})
        self.surface.blit(picture, area)
        return Box(*area)

    def text_width(self, words: str, size: float = 15, *, bold: bool = False) -> int:
        """Return how many pixels wide `text` would be."""
        return _lettering(words, self._pixels(size), PAPER, bold).width

    def image(self) -> Image.Image:
        """Return a copy of the pixels."""
        return Image.frombytes("RGB", self.surface.size, pygame.image.tobytes(self.surface, "RGB"))

    def _pixels(self, points: float) -> int:
        """Convert a text size."""
        return max(round(points * self.density), 4)


@cache
def _font_file(bold: bool) -> Path | None:
    """Find the Noto Sans that pygame_gui ships, so that text looks the same everywhere."""
    package = find_spec("pygame_gui")
    name = f"NotoSans-{'Bold' if bold else 'Regular'}.ttf"
    path = Path(package.origin).parent / "data" / name if package and package.origin else None
    return path if path and path.is_file() else None


@lru_cache(maxsize=48)
def _font(pixels: int, bold: bool) -> pygame.font.Font:
    """Open the font at one size."""
    pygame.font.init()
    return pygame.font.Font(_font_file(bold), pixels)


@lru_cache(maxsize=1024)
def _lettering(words: str, pixels: int, colour: Colour, bold: bool) -> pygame.Surface:
    """Render a line of text."""
    shown = "".join(char if char.isprintable() else "?" for char in words[:400])
    picture = _font(pixels, bold).render(shown, True, colour[:3])
    picture.set_alpha(opacity_of(colour))
    return picture


@lru_cache(maxsize=48)
def _panel(size: tuple[int, int], colour: Colour, rounding: int) -> pygame.Surface:
    """Make a see-through rectangle whose corners are the quarters of one smooth disc."""
    panel = pygame.Surface(size, pygame.SRCALPHA)
    panel.fill(colour)
    radius = min(rounding, size[0] // 2, size[1] // 2)
    if radius:
        disc = pygame.Surface((radius * 8, radius * 8), pygame.SRCALPHA)
        disc.fill((255, 255, 255, 0))
        pygame.draw.circle(disc, (255, 255, 255), (radius * 4, radius * 4), radius * 4)
        disc = pygame.transform.smoothscale(disc, (radius * 2, radius * 2))
        for right, lower in (0, 0), (0, 1), (1, 0), (1, 1):
            corner = right * (size[0] - radius), lower * (size[1] - radius)
            quarter = right * radius, lower * radius, radius, radius
            panel.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
    return panel
