"""Sprites: pictures that are painted once and drawn many times, and a cache for them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Protocol

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour
from huntbox.drawing.painter import Painter


class Sprite(Protocol):
    """A picture that is never changed. Each method returns a new sprite."""

    @property
    def image(self) -> Any:
        """The pixels, in a form that only the back end reads. They may outlive the sprite."""

    @property
    def anchor(self) -> Vector:
        """The pixel of the picture that is put on the position."""

    @property
    def size(self) -> tuple[int, int]:
        """The width and height in pixels."""

    def resized(self, factor: float, *, smooth: bool = True) -> "Sprite":
        """Scale the picture. Painting it again is sharper, but slower."""

    def trimmed(self) -> "Sprite":
        """Cut off the clear margins, which cost time on every frame, if they are quick to find."""

    def within_circle(self, radius: float) -> "Sprite":
        """Erase all that is further than `radius` from the anchor."""

    def silhouette(self, colour: Colour) -> "Sprite":
        """Fill the picture's shape with one colour."""

    def outlined(self, colour: Colour, width: float) -> "Sprite":
        """Add a line round the picture's shape."""

    def shadowed(self, colour: Colour, direction: Vector, distance: float) -> "Sprite":
        """Add a soft shadow under the picture's shape."""


class SpriteMaker(Protocol):
    """The two ways in which a back end makes a sprite."""

    def paint(
        self, draw: Callable[[Painter], None], radius: float, scale: float, is_large: bool = False
    ) -> Sprite:
        """Paint what lies within `radius` of the origin, its anchor, at `scale` pixels a unit.

        A picture that `is_large` may be smoothed less, to save time.
        """

    def join(self, parts: Sequence[Sprite], radius: int, scale: float, degrees: float) -> Sprite:
        """Stack parts that lie within `radius` pixels of their anchors, then turn and shrink."""


class SpriteCache:
    """Keeps the sprites last used, up to a number of bytes."""

    def __init__(self, megabytes: int = 64) -> None:
        self._free_bytes = megabytes * 1_000_000
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._sprites

    def find(self, key: Hashable) -> Sprite | None:
        """Return the sprite for `key`, if it is kept."""
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
        return sprite

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """Return the sprite for `key`, made if need be. Equal keys must mean equal sprites."""
        if (sprite := self.find(key)) is not None:
            return sprite
        sprite = self._sprites[key] = make()
        self._free_bytes -= _bytes_of(sprite)
        while self._free_bytes < 0 and len(self._sprites) > 1:
            self._free_bytes += _bytes_of(self._sprites.popitem(last=False)[1])
        return sprite


def _bytes_of(sprite: Sprite) -> int:
    """Estimate what a sprite costs to keep, its bookkeeping included."""
    width, height = sprite.size
    return 4 * width * height + 500
