"""pygame's `Canvas`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import Any

import pygame
import pymupdf_fonts
from PIL import Image

from huntbox.core.vectors import Vector
from huntbox.display.clouds import fill_clouds
from huntbox.display.painter import PygamePainter
from huntbox.display.sprites import PygameSprite, PygameSpriteMaker
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Blend, Canvas, Column
from huntbox.drawing.clouds import Clouds
from huntbox.drawing.colours import PAPER, Colour, opacity_of
from huntbox.drawing.lighting import LightMap
from huntbox.drawing.painter import Painter
from huntbox.drawing.sprite_factory import SpriteFactory
from huntbox.drawing.sprites import Sprite
from huntbox.drawing.text import drawable_text, text_pixels


def blank_canvas(width: int, height: int, density: float = 1.0) -> "PygameCanvas":
    """Make a black canvas that needs no display."""
    return PygameCanvas(pygame.Surface((width, height), depth=32), density)


class PygameCanvas(Canvas):
    """Draws on a pygame surface. `Canvas` describes each method."""

    sprites = SpriteFactory(PygameSpriteMaker())
    new_canvas = staticmethod(blank_canvas)

    def __init__(self, surface: pygame.Surface, density: float = 1.0) -> None:
        self.surface, self.density = surface, density

    @property
    def box(self) -> Box:
        """The whole canvas."""
        return Box(0, 0, *self.surface.size)

    def part(self, box: Box) -> Canvas:
        """Return a canvas for one area of this."""
        area = pygame.Rect(box).clip(self.surface.get_rect())
        if not area:
            return blank_canvas(1, 1, self.density)
        return PygameCanvas(self.surface.subsurface(area), self.density)

    def with_density(self, density: float) -> Canvas:
        """Return a canvas for the same surface."""
        return PygameCanvas(self.surface, density)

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

    def fill_clouds(self, clouds: Clouds, corner: Vector, scale: float) -> None:
        """Cover everything with clouds."""
        fill_clouds(self.surface, clouds, corner, scale)

    def shade(self, light: LightMap) -> None:
        """Multiply every pixel by the light on it."""
        self.surface.blit(_stretched(light, self.surface.size), special_flags=pygame.BLEND_RGB_MULT)

    def dots(
        self, x: Column, y: Column, choices: Column, colours: Sequence[Colour], side: int
    ) -> None:
        """Draw a dot at each place in these NumPy arrays."""
        from huntbox.display.dots import draw_dots

        draw_dots(self.surface, x, y, choices, colours, side)

    def stamp_images(self, images: Iterable[tuple[Any, tuple[int, int]]]) -> None:
        """Draw many surfaces in one call."""
        self.surface.fblits(images)

    def stamp(self, sprite: Sprite, at: Vector, opacity: float = 1.0) -> None:
        """Draw a sprite with its anchor on a point."""
        corner = at - sprite.anchor
        place = round(corner.real), round(corner.imag)
        if opacity >= 1:
            self.surface.blit(sprite.image, place)
        elif opacity > 0:
            sprite.image.set_alpha(round(255 * opacity))
            self.surface.blit(sprite.image, place)
            # None turns blending off again, without which a solid sprite is many times slower.
            sprite.image.set_alpha(255 if sprite.image.get_masks()[3] else None)

    def blend(self, sprite: Sprite, at: Vector, how: Blend) -> None:
        """Multiply or lighten by a solid sprite."""
        flag = pygame.BLEND_RGB_MAX if how is Blend.LIGHTEN else pygame.BLEND_RGB_MULT
        self.surface.blit(sprite.image, (round(at.real), round(at.imag)), special_flags=flag)

    def as_sprite(self) -> Sprite:
        """Return this canvas as a solid sprite."""
        return PygameSprite(self.surface, 0j)

    def painter(self) -> Painter:
        """Return a painter for the surface."""
        return PygamePainter(self.surface)

    def line(self, points: Sequence[Vector], colour: Colour, width: float = 1.0) -> None:
        """Draw a thin solid line."""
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
        picture = _rendered_text(words, text_pixels(size, self.density), colour, bold)
        area = picture.get_rect(**{anchor: (round(at.real), round(at.imag))})
        self.surface.blit(picture, area)
        return Box(*area)

    def text_width(self, words: str, size: float = 15, *, bold: bool = False) -> int:
        """Return how many pixels wide `text` would be."""
        return _rendered_text(words, text_pixels(size, self.density), PAPER, bold).width

    def image(self) -> Image.Image:
        """Return a copy of the pixels."""
        return Image.frombytes("RGB", self.surface.size, pygame.image.tobytes(self.surface, "RGB"))


@lru_cache(maxsize=48)
def _font(pixels: int, bold: bool) -> pygame.font.Font:
    """Open Noto Sans at one size. It comes from a package, so text looks the same everywhere."""
    pygame.font.init()
    return pygame.font.Font(BytesIO(pymupdf_fonts.myfont("notosbo" if bold else "notos")), pixels)


@lru_cache(maxsize=1024)
def _rendered_text(words: str, pixels: int, colour: Colour, bold: bool) -> pygame.Surface:
    """Render a line of text."""
    shown = drawable_text(words)
    try:
        picture = _font(pixels, bold).render(shown, True, colour[:3])
    except pygame.error:  # Another library has called `pygame.quit`, which closes every font.
        _font.cache_clear()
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


@lru_cache(maxsize=2)
def _stretched(light: LightMap, size: tuple[int, int]) -> pygame.Surface:
    """Stretch a light map to the size of a canvas."""
    grid = pygame.Surface(light.size, depth=32)
    grid.blit(pygame.image.frombytes(light.levels, light.size, "RGB"))
    return pygame.transform.smoothscale(grid, size)
