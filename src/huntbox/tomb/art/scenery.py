"""The scenery: the floor's stones, the painted back wall and what stands along the walls."""

import cmath
import math
from dataclasses import dataclass
from itertools import product

from huntbox.core.chance import Random, Stream, seeded
from huntbox.drawing.colours import Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.palette import (
    CARNELIAN,
    DARK_GOLD,
    DARK_STONE,
    GOLD,
    LAPIS,
    MORTAR,
    NIGHT,
    OUTLINE,
    PALE_STONE,
    SANDSTONE,
    TURQUOISE,
)

FLAGSTONE = 80 + 60j
PANEL_WIDTH = 128
WALL_HEIGHT = 72

_CARVING: Colour = (128, 84, 58)


@dataclass(frozen=True)
class FlagstoneFigure(Figure):
    """One worn floor stone. Each `variant` has its own colour, holes and cracks."""

    variant: int

    radius = 41

    def draw(self, painter: Painter) -> None:
        """Draw the stone, which in some variants is two or four smaller tiles."""
        chance = seeded(self.variant, Stream.LOOKS)
        across, down = {1: (2, 2), 2: (2, 1), 3: (1, 2)}.get(self.variant, (1, 1))
        tile = complex(FLAGSTONE.real / across, FLAGSTONE.imag / down)
        for column, row in product(range(across), range(down)):
            stone = mixed(SANDSTONE, (166, 138, 114), chance.fraction())
            corner = complex(column * tile.real, row * tile.imag) - FLAGSTONE / 2 + 1 + 1j
            size, rounding = tile - 2 - 2j, chance.between(3, 7)
            painter.box(corner, size, mixed(stone, MORTAR, 0.45), rounding)
            painter.box(corner, size - 2.5j, mixed(stone, PALE_STONE, 0.45), rounding)
            painter.box(corner + 1.5j, size - 4j, stone, rounding)
        for _ in range(5):
            pit = complex(chance.between(-32, 32), chance.between(-19, 19))
            width = chance.between(1, 3.5)
            painter.ellipse(pit, width, width / 2, mixed(stone, MORTAR, 0.22))
        if self.variant % 6 == 0:
            crack = [complex(chance.between(-24, 24), -28)]
            for _ in range(4):
                crack.append(crack[-1] + complex(chance.between(-7, 7), chance.between(4, 9)))
            painter.stroke(crack, 1.8, mixed(stone, MORTAR, 0.8), 0.5)


@dataclass(frozen=True)
class MosaicFigure(Figure):
    """The faded mosaic in the middle of the floor."""

    radius = 130

    def draw(self, painter: Painter) -> None:
        """Draw rings of tiles round a sun, flattened because the floor is seen at an angle."""
        with painter.placed(squash=0.74):
            painter.circle(0j, 128, MORTAR)
            painter.circle(0j, 125, mixed(SANDSTONE, PALE_STONE, 0.3))
            painter.circle(0j, 114, mixed(SANDSTONE, MORTAR, 0.6))
            for tile in range(36):
                colour = mixed(SANDSTONE, TURQUOISE if tile % 2 else LAPIS, 0.45)
                with painter.placed(degrees=10 * tile):
                    painter.polygon([96 - 7.2j, 112 - 8.6j, 112 + 8.6j, 96 + 7.2j], colour)
            painter.circle(0j, 93, mixed(SANDSTONE, DARK_STONE, 0.35))
            for ray in range(16):
                colour = mixed(SANDSTONE, CARNELIAN if ray % 2 else GOLD, 0.36)
                with painter.placed(degrees=22.5 * ray):
                    painter.polygon([42 - 8.5j, complex(72 if ray % 2 else 88), 42 + 8.5j], colour)
            painter.circle(0j, 38, mixed(SANDSTONE, GOLD, 0.4))
            with painter.placed(-4j, scale=3.2):
                _eye(painter, mixed(SANDSTONE, _CARVING, 0.7))


@dataclass(frozen=True)
class WallPanelFigure(Figure):
    """A section of the back wall: a painted band over a line of carved signs."""

    number: int

    radius = 66

    def draw(self, painter: Painter) -> None:
        """Draw the bands, then the signs."""
        left, top = -PANEL_WIDTH / 2 - 1, -WALL_HEIGHT / 2
        width = PANEL_WIDTH + 2
        painter.box(complex(left, top), complex(width, WALL_HEIGHT), PALE_STONE)
        painter.box(complex(left, top), complex(width, 21), DARK_GOLD)
        painter.box(complex(left, top), complex(width, 7), (70, 50, 56))
        for index, colour in enumerate((LAPIS, TURQUOISE, LAPIS, CARNELIAN) * 4):
            painter.box(complex(left + 2 + 8 * index, top + 9), 6.4 + 10j, colour, 1)
        painter.box(complex(left, -top - 13), complex(width, 13), DARK_STONE)
        painter.box(complex(left, -top - 13), complex(width, 3), LAPIS)
        painter.box(complex(left, -top - 3), complex(width, 3), MORTAR)
        chance = seeded(self.number, Stream.LOOKS)
        first = chance.below(len(SIGNS))
        for place in range(5):
            carve = SIGNS[(first + place * (-1) ** self.number) % len(SIGNS)]
            with painter.placed(complex(25.6 * (place - 2), 4), scale=1.15):
                carve(painter, _sign_colour(chance))


@dataclass(frozen=True)
class PillarFigure(Figure):
    """A lotus pillar against the back wall, with a bracket for a torch at the origin."""

    radius = 56
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the shaft, its bands, its foot and the torch."""
        painter.box(-17 - 34j, 34 + 76j, DARK_STONE)
        painter.box(-13 - 34j, 26 + 76j, SANDSTONE)
        painter.box(-7 - 34j, 14 + 76j, PALE_STONE)
        painter.polygon([-25 - 40j, 25 - 40j, 17 - 24j, -17 - 24j], TURQUOISE)
        for petal in -14, 0, 14:
            base = petal * 0.8 - 24j
            painter.polygon([petal * 1.2 - 40j, base + 6, base - 6], LAPIS)
        for top, colour in (-25, GOLD), (28, CARNELIAN), (32, LAPIS):
            painter.box(complex(-17.5, top), 35 + 3.5j, colour)
        painter.box(-22 + 38j, 44 + 11j, DARK_STONE, 3)
        painter.box(-22 + 37j, 44 + 5j, SANDSTONE, 2.5)
        painter.stroke([4j, 22j], 6, OUTLINE, 3)
        painter.polygon([-10 + 0j, 10 + 0j, 5 + 9j, -5 + 9j], (92, 58, 40))
        painter.box(-11 - 1j, 22 + 3.5j, DARK_GOLD, 1.5)


@dataclass(frozen=True)
class BrazierFigure(Figure):
    """A bronze bowl on a stone post, whose fire stands on the origin."""

    radius = 48
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the post and the bowl."""
        painter.box(-14 + 22j, 28 + 12j, DARK_STONE, 3)
        painter.box(-8 + 8j, 16 + 19j, SANDSTONE, 2)
        painter.box(-8 + 18j, 16 + 3j, LAPIS)
        painter.polygon(curve(-17 + 0j, 26j, 17 + 0j), DARK_GOLD)
        painter.ellipse(0j, 17, 5, GOLD)
        painter.ellipse(0j, 14, 3.4, (120, 40, 24))


@dataclass(frozen=True)
class UrnFigure(Figure):
    """A clay jar. Its colours are dull, so that no player mistakes it for an item."""

    radius = 26
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the jar and its painted band."""
        painter.ellipse(3j, 13, 15, (150, 88, 64))
        painter.ellipse(2 + 1j, 10, 12, (190, 118, 78))
        painter.stroke(curve(-12 + 0j, 6j, 12 + 0j), 3, mixed(TURQUOISE, DARK_STONE, 0.4))
        painter.box(-6 - 16j, 12 + 7j, (150, 88, 64))
        painter.ellipse(-16j, 9, 3.4, (200, 130, 88))
        painter.ellipse(-16j, 6, 1.8, NIGHT)


@dataclass(frozen=True)
class SandFigure(Figure):
    """A patch of sand and pebbles on the floor."""

    variant: int

    radius = 72

    def draw(self, painter: Painter) -> None:
        """Draw a soft patch of sand with a few stones on it."""
        chance = seeded(self.variant, Stream.LOOKS)
        with painter.placed(squash=0.5):
            painter.glow(0j, 70, faded(PALE_STONE, 0.85))
        for _ in range(6):
            pebble = complex(chance.between(-40, 40), chance.between(-14, 14))
            size = chance.between(1.5, 4.5)
            painter.ellipse(pebble + 1.2j, size * 1.1, size * 0.7, MORTAR)
            painter.ellipse(pebble, size, size * 0.65, mixed(SANDSTONE, PALE_STONE, 0.5))


def _sign_colour(chance: Random) -> Colour:
    """Choose a sign's colour. Half of the signs are bare stone."""
    return mixed(_CARVING, (_CARVING, _CARVING, LAPIS, CARNELIAN)[chance.below(4)], 0.7)


def _eye(painter: Painter, colour: Colour) -> None:
    """Carve an eye."""
    for bend in -7j, 5j:
        painter.stroke(curve(-8 + 0j, bend, 8 + 0j, 6), 1.4, colour)
    painter.circle(-0.5j, 2.3, colour)
    painter.stroke([-2 + 3j, -2 + 8j], 1.4, colour)
    painter.stroke(curve(3j, 4 + 10j, 7 + 6j, 4), 1.2, colour)


def _ankh(painter: Painter, colour: Colour) -> None:
    """Carve an ankh."""
    loop = [cmath.rect(3.4, math.tau * part / 10) - 6j for part in range(11)]
    for line in loop, [-2j, 10j], [-5 - 0.5j, 5 - 0.5j]:
        painter.stroke(line, 1.9, colour)


def _water(painter: Painter, colour: Colour) -> None:
    """Carve ripples."""
    for level in -6, 0, 6:
        painter.stroke([complex(2.5 * x, level + 2.5 * (x % 2)) for x in range(-3, 4)], 1.4, colour)


def _bird(painter: Painter, colour: Colour) -> None:
    """Carve an ibis."""
    painter.polygon([-8 + 4j, -2 - 2j, 4 - 1j, 3 + 3j], colour)
    for line in [3 - 1j, 1 - 7j, 4 - 9j, 8 - 5j], [3j, 10j, 3 + 10j], [-2 + 3j, -4 + 10j]:
        painter.stroke(line, 1.5, colour)


def _scarab(painter: Painter, colour: Colour) -> None:
    """Carve a beetle."""
    painter.ellipse(2j, 4, 5.5, colour)
    painter.circle(-5j, 2.4, colour)
    for side in -1, 1:
        for level in -7, 1, 8:
            painter.stroke([1j, complex(6.5 * side, level)], 1.1, colour)


def _pyramid(painter: Painter, colour: Colour) -> None:
    """Carve the sun over a pyramid."""
    painter.stroke([-8 + 9j, -2j, 8 + 9j, -8 + 9j], 1.6, colour)
    painter.circle(-7j, 2.8, colour)


SIGNS = _eye, _ankh, _water, _bird, _scarab, _pyramid
"""Each carves one sign, about 20 units high, in a colour."""
