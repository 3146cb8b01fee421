"""The canvas: a picture in pixels, on which sprites, panels and text are drawn."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.clouds import Clouds
from huntbox.drawing.colours import PAPER, Colour
from huntbox.drawing.figure import Figure
from huntbox.drawing.lighting import LightMap
from huntbox.drawing.painter import Painter
from huntbox.drawing.sprite_factory import SpriteFactory
from huntbox.drawing.sprites import Sprite

if TYPE_CHECKING:
    from numpy.typing import NDArray

Column: TypeAlias = "NDArray[Any]"


class Blend(Enum):
    """How a sprite's colours combine with those under it."""

    MULTIPLY = auto()
    LIGHTEN = auto()  # the greater of the two, for each of red, green and blue


class Canvas(Protocol):
    """A window's frame, or any other picture. It is at least one pixel wide and high.

    Places are in pixels; text sizes and line widths are in points. A box may reach outside the
    canvas. A box with no width or height, or a line of fewer than two points, draws nothing.
    """

    density: float  # pixels to a point: 2 on most HiDPI screens
    sprites: SpriteFactory  # shared by all the canvases of a back end
    is_touch: bool = False  # also shared: it is played by fingers, so it should name no keys

    @property
    def box(self) -> Box:
        """The whole canvas."""

    def new_canvas(self, width: int, height: int, density: float = 1.0) -> "Canvas":
        """Make a separate, black canvas."""

    def part(self, box: Box) -> "Canvas":
        """Return a canvas for one area of this, with its own (0, 0), which clips to that area."""

    def with_density(self, density: float) -> "Canvas":
        """Return a canvas for the same pixels, on which a point has another size."""

    def clipped(self, box: Box) -> AbstractContextManager[None]:
        """Within the `with` block, draw nothing outside `box`."""

    def as_sprite(self) -> Sprite:
        """Return a solid sprite, the quickest kind to stamp, that shares this canvas's pixels."""

    def painter(self) -> Painter:
        """Return a painter that draws straight on this canvas, in pixels."""

    def fill(self, colour: Colour, box: Box | None = None, rounding: float = 0.0) -> None:
        """Blend a colour over a box, or everything. Its corners are rounded as far as they fit."""

    def fill_clouds(self, clouds: Clouds, corner: Vector, scale: float) -> None:
        """Cover everything with the clouds from the place `corner`, at `scale` pixels a unit."""

    def shade(self, light: LightMap) -> None:
        """Darken everything. A pixel keeps its own colour only where the light is white."""

    def line(self, points: Sequence[Vector], colour: Colour, width: float = 1.0) -> None:
        """Draw a thin solid line that changes too often to be a sprite, as in a chart."""

    def dots(
        self, x: Column, y: Column, choices: Column, colours: Sequence[Colour], side: int
    ) -> None:
        """Draw a dot `side` pixels wide at each (x, y), in `colours[choice]`. It needs NumPy."""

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
        """Write one line with its `anchor` (`center`, `midtop`, ...) on a point; return its box."""

    def text_width(self, words: str, size: float = 15, *, bold: bool = False) -> int:
        """Return how many pixels wide `text` would be."""

    def stamp(self, sprite: Sprite, at: Vector, opacity: float = 1.0) -> None:
        """Draw a sprite with its anchor on a point. An opacity beyond 0 to 1 counts as 0 or 1."""

    def blend(self, sprite: Sprite, at: Vector, how: Blend) -> None:
        """Combine a solid sprite, with its top-left corner on a point, with what is under it."""

    def stamp_images(self, images: Iterable[tuple[object, tuple[int, int]]]) -> None:
        """Draw many sprites' images, each with its top-left corner on a pixel."""

    def stamp_all(self, stamps: Iterable[tuple[Sprite, Vector]]) -> None:
        """Draw many sprites, each with its anchor on a point, faster than one by one."""
        images = []
        for sprite, at in stamps:
            corner = at - sprite.anchor
            images.append((sprite.image, (round(corner.real), round(corner.imag))))
        self.stamp_images(images)

    def stamp_figure(self, figure: Figure, at: Vector, scale: float, opacity: float = 1.0) -> None:
        """Draw a figure upright, with its origin on a point, at `scale` pixels a unit."""
        self.stamp(self.sprites.upright(figure, scale), at, opacity)
