"""What all figures share, and the wardrobe that keeps them painted."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import ClassVar

from huntbox.display.colours import Colour
from huntbox.display.lighting import rimmed, silhouette
from huntbox.display.painter import Painter
from huntbox.display.sprites import Sprite, SpriteCache, paint
from huntbox.tomb.art.palette import OUTLINE

_WARDROBE = SpriteCache()


class Figure(ABC):
    """One pose of one thing, centred on its position. Equal figures look alike.

    Subclasses are frozen dataclasses whose fields take few values, so each is painted only once.
    """

    radius: ClassVar[float] = 48
    has_rim: ClassVar[bool] = True

    @abstractmethod
    def draw(self, painter: Painter) -> None:
        """Draw it, within `radius` of the origin."""

    def sprite(self, scale: float) -> Sprite:
        """Return it painted at `scale` pixels a unit."""
        return _WARDROBE.get((self, scale), lambda: self._painted(scale))

    def flash(self, scale: float, colour: Colour) -> Sprite:
        """Return its shape in one colour, to lay over it when it is struck."""
        return _WARDROBE.get((self, scale, colour), lambda: silhouette(self.sprite(scale), colour))

    def _painted(self, scale: float) -> Sprite:
        """Paint it afresh."""
        sprite = paint(self.draw, self.radius, scale)
        return rimmed(sprite, OUTLINE, 1.4 * scale) if self.has_rim else sprite


def facing(painter: Painter, is_left: bool) -> AbstractContextManager[None]:
    """Within the block, a figure drawn looking right looks left if `is_left`."""
    return painter.placed(degrees=180, squash=-1) if is_left else painter.placed()
