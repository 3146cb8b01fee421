"""The browser's `Canvas`."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Blend, Canvas, Column
from huntbox.drawing.clouds import Clouds
from huntbox.drawing.colours import PAPER, Colour
from huntbox.drawing.lighting import LightMap
from huntbox.drawing.painter import Painter
from huntbox.drawing.sprite_factory import SpriteFactory
from huntbox.drawing.sprites import Sprite
from huntbox.drawing.text import drawable_text, text_pixels
from huntbox.web.backend.bitmaps import Operation, Rectangle, Region, add, overlap, whole_pixels
from huntbox.web.backend.browser import browser
from huntbox.web.backend.painter import BrowserPainter
from huntbox.web.backend.sprites import BrowserSprite, BrowserSpriteMaker

_LINE_HEIGHT, _ASCENT = 1.362, 1.069  # Noto Sans's, as shares of the text size
_IDENTITY = 1, 0, 0, 1, 0, 0
_CLOUD_PICTURES: WeakKeyDictionary[Clouds, Region] = WeakKeyDictionary()


def blank_canvas(width: int, height: int, density: float = 1.0) -> "BrowserCanvas":
    """Make a black canvas that is not on the page."""
    canvas = BrowserCanvas(Region.new(width, height), density)
    canvas.fill((0, 0, 0))
    return canvas


class BrowserCanvas(Canvas):
    """Draws on a region of a bitmap. `Canvas` describes each method."""

    sprites = SpriteFactory(BrowserSpriteMaker())
    new_canvas = staticmethod(blank_canvas)

    def __init__(self, region: Region, density: float = 1.0) -> None:
        self._region, self.density = region, density
        self._whole: Rectangle = 0, 0, region.width, region.height
        self._clip_to(self._whole)

    @property
    def box(self) -> Box:
        """The whole canvas."""
        return Box(*self._whole)

    def part(self, box: Box) -> Canvas:
        """Return a canvas for one area of this."""
        left, top, width, height = overlap(whole_pixels(box), self._whole)
        if not (width and height):
            return blank_canvas(1, 1, self.density)
        bitmap, x, y = self._region.bitmap, self._region.left, self._region.top
        return BrowserCanvas(Region(bitmap, x + left, y + top, width, height), self.density)

    def with_density(self, density: float) -> Canvas:
        """Return a canvas for the same region."""
        canvas = BrowserCanvas(self._region, density)
        canvas._clip_to(self._clip)
        return canvas

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Within the block, draw nothing outside `box`."""
        before = self._clip
        self._clip_to(overlap(before, whole_pixels(box)))
        try:
            yield
        finally:
            self._clip_to(before)

    def as_sprite(self) -> Sprite:
        """Return this canvas as a sprite."""
        return BrowserSprite(self._region, 0j)

    def painter(self) -> Painter:
        """Return a painter for the region."""
        return BrowserPainter(self._draw)

    def fill(self, colour: Colour, box: Box | None = None, rounding: float = 0.0) -> None:
        """Cover a box, or everything, with a colour that may be see-through."""
        area = whole_pixels(box) if box else self._whole
        if area[2] > 0 and area[3] > 0:
            add(self._target, ("box", area, rounding, colour))

    def fill_clouds(self, clouds: Clouds, corner: Vector, scale: float) -> None:
        """Cover everything with clouds."""
        if clouds not in _CLOUD_PICTURES:
            _CLOUD_PICTURES[clouds] = _picture_of(clouds)
        picture, start, growth = _CLOUD_PICTURES[clouds], -corner * scale, scale * clouds.grain
        area = start.real, start.imag, picture.width * growth, picture.height * growth
        self._draw("stretch", picture.source, area, 1, "source-over", True)

    def shade(self, light: LightMap) -> None:
        """Multiply every pixel by the light on it."""
        self._draw("stretch", _grid_of(light).source, self._whole, 1, "multiply", True)

    def line(self, points: Sequence[Vector], colour: Colour, width: float = 1.0) -> None:
        """Draw a thin solid line through the middles of these pixels."""
        if len(points) > 1:
            centres = [point + (0.5 + 0.5j) for point in points]
            self._draw("line", _IDENTITY, centres, max(round(width * self.density), 1), colour[:3])

    def dots(
        self, x: Column, y: Column, choices: Column, colours: Sequence[Colour], side: int
    ) -> None:
        """Draw a dot at each place in these arrays."""
        self._draw("dots", x.tolist(), y.tolist(), choices.tolist(), list(colours), side)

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
        operation, box = _laid_out(words, at, size, self.density, colour, anchor, bold)
        add(self._target, operation)
        return box

    def text_width(self, words: str, size: float = 15, *, bold: bool = False) -> int:
        """Return how many pixels wide `text` would be."""
        return _measured(words, size, self.density, bold)[1]

    def stamp(self, sprite: Sprite, at: Vector, opacity: float = 1.0) -> None:
        """Draw a sprite with its anchor on a point."""
        if opacity > 0:
            add(self._target, ("stamp", sprite.image.source, at - sprite.anchor, opacity))

    def blend(self, sprite: Sprite, at: Vector, how: Blend) -> None:
        """Multiply or lighten by a solid sprite."""
        area = round(at.real), round(at.imag), *sprite.size
        self._draw("stretch", sprite.image.source, area, 1, how.name.lower(), False)

    def stamp_images(self, images: Iterable[tuple[Any, tuple[int, int]]]) -> None:
        """Draw many regions in one operation."""
        held = list(images)  # A bitmap must not be freed before the operation that draws it.
        self._draw("stamps", [image.source for image, _ in held], [complex(*at) for _, at in held])

    def stamp_all(self, stamps: Iterable[tuple[Sprite, Vector]]) -> None:
        """Draw many sprites in one operation."""
        if held := list(stamps):
            sources = [sprite.image.source for sprite, _ in held]
            add(self._target, ("stamps", sources, [at - sprite.anchor for sprite, at in held]))

    def _draw(self, *operation: object) -> None:
        """Add an operation, within the clip."""
        add(self._target, operation)

    def _clip_to(self, clip: Rectangle) -> None:
        """Draw nothing outside a rectangle from now on."""
        self._clip, self._target = clip, self._region.target(clip)


@lru_cache(maxsize=1024)
def _laid_out(
    words: str, at: Vector, size: float, density: float, colour: Colour, anchor: str, bold: bool
) -> tuple[Operation, Box]:
    """Return the operation that writes a line, and its box. Most are the same in every frame."""
    pixels = text_pixels(size, density)
    shown, width = _measured(words, size, density, bold)
    height = math.ceil(_LINE_HEIGHT * pixels)
    left = round(at.real) - _offset(anchor, "left", "right", width)
    top = round(at.imag) - _offset(anchor, "top", "bottom", height)
    baseline = top + math.ceil(_ASCENT * pixels)
    return ("text", shown, left, baseline, pixels, bold, colour), Box(left, top, width, height)


def _offset(anchor: str, start: str, end: str, length: int) -> int:
    """Return how far along one side of a box an anchor lies."""
    return 0 if start in anchor else length if end in anchor else length // 2


@lru_cache(maxsize=2048)
def _measured(words: str, size: float, density: float, bold: bool) -> tuple[str, int]:
    """Return a line as it will be shown, and its width."""
    shown = drawable_text(words)
    return shown, round(browser().measure(shown, text_pixels(size, density), bold))


@lru_cache(maxsize=2)
def _grid_of(light: LightMap) -> Region:
    """Make a bitmap with a pixel for each cell of a light map."""
    return Region.of_pixels(light.size, light.levels)


def _picture_of(clouds: Clouds) -> Region:
    """Blend the layers of noise, and colour the result."""
    picture, area = Region.new(*clouds.size), (0, 0, *clouds.size)
    picture.draw("box", area, 0, (128, 128, 128))
    for size, noise, opacity in clouds.layers():
        layer = Region.of_pixels(size, noise)
        picture.draw("stretch", layer.source, area, opacity, "source-over", True)
    picture.draw("recolour", clouds.palette)
    if clouds.tint:
        picture.draw("stretch", _grid_of(clouds.tint).source, area, 1, "multiply", True)
    return picture
