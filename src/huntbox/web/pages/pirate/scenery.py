"""The island, and the things on and around it."""

import cmath
import math
from dataclasses import dataclass

from huntbox.core.chance import Stream, seeded
from huntbox.core.vectors import Vector
from huntbox.drawing.colours import GOLD, WHITE, Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve

SEA: Colour = (15, 76, 112)
SAND: Colour = (243, 216, 156)

_SHALLOWS, _WET_SAND = (58, 186, 190), (219, 184, 124)
_WOOD, _DARK_WOOD, _OUTLINE = (158, 98, 52), (104, 60, 36), (48, 28, 26)
_LEAF, _DARK_LEAF = (88, 176, 82), (40, 122, 70)
_PALE_GOLD, _DARK_GOLD = (255, 238, 170), (204, 138, 40)


@dataclass(frozen=True)
class IslandFigure(Figure):
    """Sand that covers the squares, which lie within 50 of the origin each way, and its shore."""

    radius = 80

    def draw(self, painter: Painter) -> None:
        """Draw the shallows, the foam and the sand."""
        for ring in range(4):
            colour = mixed(SEA, _SHALLOWS, (ring + 1) ** 2 / 18)
            painter.polygon(_shore(59.6 - 1.3 * ring, ring), colour)
        painter.polygon(_shore(54.3, 4), mixed(_SHALLOWS, WHITE, 0.85))
        painter.polygon(_shore(53.6, 4.6), _WET_SAND)
        painter.polygon(_shore(52.4, 5), SAND)
        random = seeded(0, Stream.LOOKS)
        for grain in range(320):
            at = complex(random.below(1000) - 500, random.below(1000) - 500) / 10
            painter.circle(at, 0.1 + grain % 3 * 0.06, _WET_SAND)


@dataclass(frozen=True)
class PalmFigure(Figure):
    """A palm from above."""

    radius = 12

    def draw(self, painter: Painter) -> None:
        """Draw its shadow, two layers of leaves and its coconuts."""
        layers = (
            (0.8 + 1j, 0, 9.5, faded(_OUTLINE, 0.2)),
            (0j, 0, 9.5, _DARK_LEAF),
            (0j, 30, 7.5, _LEAF),
        )
        for shift, turn, length, colour in layers:
            for leaf in range(6):
                with painter.placed(shift, turn + 60 * leaf, length / 10):
                    painter.polygon(
                        [*curve(0j, 5 - 4j, 10 + 1.5j), *curve(10 + 1.5j, 5 + 1.5j, 0j)], colour
                    )
        for nut in 0.9, -0.6 + 0.7j, -0.4 - 0.8j:
            painter.circle(nut, 0.95, _DARK_WOOD)


@dataclass(frozen=True)
class ChestFigure(Figure):
    """An open chest, heaped with coins."""

    radius = 62
    outline = _OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the lid, the coins and then the front."""
        painter.box(-35 - 36j, 70 + 42j, _DARK_GOLD, 13)
        painter.box(-30 - 31j, 60 + 36j, _DARK_WOOD, 9)
        painter.ellipse(2j, 33, 19, _DARK_GOLD)
        for number, coin in enumerate(
            (-14j, -11 - 10j, 12 - 10j, -23 - 2j, 23 - 2j, -9 - 1j, 5 - 4j)
        ):
            painter.circle(coin, 6.6, _DARK_GOLD)
            painter.circle(coin - 0.6j, 5.6, GOLD if number % 2 else _PALE_GOLD)
        painter.polygon([15 - 12j, 21 - 4j, 15 + 4j, 9 - 4j], (226, 50, 74))
        painter.box(-37 + 2j, 74 + 34j, _WOOD, 5)
        painter.stroke([-35 + 22j, 35 + 22j], 1.4, _DARK_WOOD)
        painter.box(-39 + 1j, 78 + 8j, GOLD, 3)
        for band in -30, 22:
            painter.box(band + 4j, 8 + 32j, GOLD)
        painter.box(-7.5 + 5j, 15 + 19j, _PALE_GOLD, 4)
        painter.stroke([13j, 19j], 4.4, _OUTLINE, 2)


@dataclass(frozen=True)
class ShovelFigure(Figure):
    """A shovel that leans to the right."""

    blade: Colour
    radius = 56
    outline = _OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the handle and the blade."""
        with painter.placed(degrees=38):
            painter.stroke([-32j, 14j], 6, _WOOD)
            painter.stroke([-32j, -9 - 39j, -9 - 47j, 9 - 47j, 9 - 39j, -32j], 4.6, _WOOD)
            side = [12j, 16 + 12j, *curve(16 + 28j, 15 + 43j, 50j)]
            painter.polygon(side, mixed(self.blade, _OUTLINE, 0.2))
            painter.polygon([-point.conjugate() for point in side], self.blade)
            painter.stroke([6j, 28j], 7.6, mixed(self.blade, WHITE, 0.35), 3)


@dataclass(frozen=True)
class ShipFigure(Figure):
    """Pete's ship from the side, with the origin on the waterline."""

    radius = 130
    outline = _OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw two masts with their sails, the flag and the hull."""
        for x, height, half in (-20, 112, 24), (28, 90, 19):
            painter.stroke([x - 16j, x - height * 1j], 3.4, _DARK_WOOD)
            for top, foot, reach in (0.86, 0.62, 0.75 * half), (0.58, 0.3, half):
                high, low = x - top * height * 1j, x - foot * height * 1j
                belly = (high + low) / 2 + 9
                front = curve(high + reach, belly + reach, low + reach)
                painter.polygon(
                    [*front, *curve(low - reach, belly - reach, high - reach)], (250, 240, 216)
                )
        painter.polygon([-20 - 113j, 6 - 111j, -1 - 106j, 6 - 100j, -20 - 100j], _OUTLINE)
        painter.stroke([50 - 22j, 84 - 38j], 3.4, _DARK_WOOD)
        deck = [-66 - 34j, -40 - 31j, -38 - 21j, 36 - 21j, 62 - 29j]
        painter.polygon(
            [*deck, *curve(62 - 29j, 56 - 4j, 40), *curve(-50, -64 - 8j, -66 - 34j)], _WOOD
        )
        painter.stroke(deck, 3, GOLD)
        for port in range(-36, 40, 18):
            painter.circle(port - 11j, 3.2, _OUTLINE)


def _shore(reach: float, phase: float) -> list[Vector]:
    """Return a wavy outline that is nearly a square, `reach` from the origin to a side."""
    points = []
    for step in range(360):
        angle = math.radians(step)
        squareness = (abs(math.cos(angle)) ** 20 + abs(math.sin(angle)) ** 20) ** (-1 / 20)
        wave = 0.45 * math.sin(13 * angle + phase) + 0.25 * math.sin(29 * angle + 2 * phase)
        points.append(cmath.rect(reach * squareness + wave, angle))
    return points
