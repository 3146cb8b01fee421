"""The items: the sandwich, the treasure chest and the bullet."""

from dataclasses import dataclass

from huntbox.drawing.colours import WHITE, Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.palette import (
    BULLET_GREEN,
    CARNELIAN,
    DARK_GOLD,
    GOLD,
    OUTLINE,
    PALE_GOLD,
    TURQUOISE,
)

LID_POSES = 8  # poses of the chest's lid from shut to open

_CRUST: Colour = (206, 132, 58)
_CRUMB: Colour = (255, 232, 178)
_LETTUCE: Colour = (112, 204, 72)
_WOOD: Colour = (150, 70, 44)
_DARK_WOOD: Colour = (98, 42, 36)


@dataclass(frozen=True)
class SandwichFigure(Figure):
    """Cheese, tomato and lettuce, with an olive on a stick."""

    radius = 30
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the layers from the bottom slice up."""
        self._slice(painter, 7j)
        painter.polygon([-19 + 1j, 19 + 1j, 13 + 6j, 8 + 12j, 1 + 7j, -17 + 6j], GOLD)
        for tomato in -10 + 3j, 1 + 4j, 11 + 2.5j:
            painter.ellipse(tomato, 7.5, 3.2, CARNELIAN)
        for leaf in range(-3, 4):
            painter.ellipse(complex(5.6 * leaf, 0.6 * (leaf % 2) - 0.6), 4, 3, _LETTUCE)
        self._slice(painter, -7j)
        painter.stroke([1 - 10j, 3 - 22j], 1.5, _CRUMB)
        painter.ellipse(2.4 - 18j, 3.4, 3, (112, 146, 48))
        painter.circle(3.4 - 18.4j, 1.2, CARNELIAN)

    def _slice(self, painter: Painter, at: complex) -> None:
        """Draw one slice of bread."""
        painter.box(at - 19 - 6j, 38 + 12j, _CRUST, 5)
        painter.box(at - 17.5 - 7j, 35 + 9j, _CRUMB, 4.5)
        for hole in -10 - 3j, -4 - 1j, 10 - 3.5j:
            painter.ellipse(at + hole, 1.3, 0.7, (228, 190, 128))


@dataclass(frozen=True)
class ChestFigure(Figure):
    """The treasure. Its lid swings back as `opening` nears `LID_POSES`."""

    opening: int = 0

    radius = 48
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the lid behind the coins if it is at least half open, or else in front of them."""
        share = self.opening / LID_POSES
        if share >= 0.5:
            self._lid_inside(painter, 6 + 26 * (share - 0.5) * 2)
        if share:
            self._coins(painter)
        self._box(painter)
        if share < 0.5:
            with painter.placed(-26j * share, squash=1 - share):
                self._lid(painter)

    def _box(self, painter: Painter) -> None:
        """Draw the planked box and its gold bands."""
        painter.box(-29 - 1j, 58 + 26j, _DARK_WOOD, 3)
        for top in 2, 9.5, 17:
            painter.box(complex(-27, top), 54 + 6.3j, _WOOD, 1)
        painter.box(-30 + 21j, 60 + 4.5j, DARK_GOLD, 1.5)
        for left in -24, 17:
            painter.box(complex(left, 0), 7 + 25j, GOLD, 1)
            for rivet in 8, 18:
                painter.circle(complex(left + 3.5, rivet), 1.2, DARK_GOLD)
        painter.box(-30 - 1.5j, 60 + 4j, DARK_GOLD, 1.5)
        painter.box(-6.5 + 0j, 13 + 14j, GOLD, 4)
        painter.circle(6j, 2.2, OUTLINE)
        painter.stroke([6j, 10j], 1.8, OUTLINE)

    def _lid(self, painter: Painter) -> None:
        """Draw the domed lid from outside."""
        painter.box(-29 - 24j, 58 + 24j, _WOOD, 10)
        painter.box(-29 - 10j, 58 + 9j, _WOOD)
        painter.stroke([-20 - 19j, 20 - 19j], 4, (190, 104, 58))
        painter.stroke([-28 - 11j, 28 - 11j], 1, _DARK_WOOD)
        for left in -24, 17:
            painter.box(complex(left, -24), 7 + 23j, GOLD, 2.5)
            painter.box(complex(left + 1.5, -21), 4 + 5j, PALE_GOLD, 2)
        painter.box(-30 - 5j, 60 + 4.5j, GOLD, 1.5)
        painter.circle(-6j, 6.5, GOLD)
        painter.circle(-6j, 4.2, TURQUOISE)
        painter.circle(-1.3 - 7.4j, 1.3, WHITE)

    def _lid_inside(self, painter: Painter, height: float) -> None:
        """Draw the lid from inside."""
        painter.box(complex(-29, -6 - height), complex(58, height + 6), DARK_GOLD, 8)
        painter.box(complex(-25, -2.5 - height), complex(50, height + 2), (132, 32, 52), 6)

    def _coins(self, painter: Painter) -> None:
        """Draw the heap of coins and gems."""
        painter.box(-28 - 8j, 56 + 10j, _DARK_WOOD, 2)
        painter.polygon(curve(-28 + 0j, -32j, 28 + 0j), GOLD)
        for coin in -18 - 5j, -10 - 11j, -2 - 15j, 7 - 13j, 17 - 6j, -4 - 6j, 9 - 4j:
            painter.ellipse(coin + 1j, 4.2, 2.6, DARK_GOLD)
            painter.ellipse(coin, 4.2, 2.4, PALE_GOLD)
        for gem, colour in (-12 - 5j, CARNELIAN), (4 - 9j, TURQUOISE):
            painter.polygon([gem - 4, gem - 2 - 3j, gem + 2 - 3j, gem + 4, gem + 4j], colour)


@dataclass(frozen=True)
class BulletFigure(Figure):
    """A small green dot."""

    radius = 11

    def draw(self, painter: Painter) -> None:
        """Draw the dot and its glow."""
        painter.glow(0j, 11, faded(BULLET_GREEN, 0.7))
        painter.circle(0j, 5, BULLET_GREEN)
        painter.circle(-1.5 - 1.5j, 1.5, (220, 255, 220))
