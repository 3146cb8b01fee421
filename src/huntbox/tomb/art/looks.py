"""The four looks of a labyrinth: the colours of each, and its squares of floor and wall."""

import cmath
import math
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from huntbox.core.chance import Random, Stream, seeded
from huntbox.drawing.colours import WHITE, Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.palette import BONE, CARNELIAN, DARK_GOLD, GOLD, LAPIS, NIGHT, TURQUOISE
from huntbox.tomb.art.scenery import SIGNS
from huntbox.tomb.rules.labyrinth.layout import Look

SQUARE = 64  # the side of one piece of floor or wall
FACE_HEIGHT = 26  # how much of a thick wall's rectangle shows its front
VARIANTS = 12

_CORNER = -SQUARE / 2 * (1 + 1j)


class Scheme(NamedTuple):
    """The colours of one look."""

    floor: Colour
    joint: Colour
    top: Colour
    """The top of a wall."""
    face: Colour
    """The front of a wall."""
    trim: Colour
    """The line along a wall's edges."""


SCHEMES = {
    Look.SANDSTONE: Scheme(
        (214, 178, 128), (156, 120, 88), (134, 88, 62), (196, 142, 92), (250, 218, 160)
    ),
    Look.CRYPT: Scheme(
        (162, 174, 208), (96, 102, 134), (76, 80, 116), (128, 134, 172), (206, 218, 246)
    ),
    Look.JADE: Scheme(
        (140, 178, 150), (76, 114, 98), (26, 94, 84), (52, 142, 118), (156, 236, 196)
    ),
    Look.ROYAL: Scheme((214, 200, 196), (150, 120, 96), (40, 52, 128), (150, 42, 58), GOLD),
}


@dataclass(frozen=True)
class _Square(Figure):
    """A piece that is `SQUARE` wide, centred on the origin, and joins up with any other variant."""

    look: Look
    variant: int

    radius = 34  # A sprite is square, so this holds the corners too.


class FloorFigure(_Square):
    """A square of floor. What lies on it is dull, so that no player mistakes it for an item."""

    def draw(self, painter: Painter) -> None:
        """Draw the stones of this look."""
        scheme, chance = SCHEMES[self.look], seeded(self.variant, Stream.LOOKS)
        painter.box(_CORNER - 1 - 1j, (SQUARE + 2) * (1 + 1j), scheme.joint)
        paving = {
            Look.SANDSTONE: self._flagstones,
            Look.CRYPT: self._cobbles,
            Look.JADE: self._mossy_tiles,
            Look.ROYAL: self._marble,
        }
        paving[self.look](painter, scheme, chance)

    def _flagstones(self, painter: Painter, scheme: Scheme, chance: Random) -> None:
        """Draw large slabs, with cracks and blown sand."""
        size = (64 + 64j, 64 + 32j, 32 + 64j)[self.variant % 3]
        for x, y in product(range(0, SQUARE, int(size.real)), range(0, SQUARE, int(size.imag))):
            _stone(painter, _CORNER + complex(x, y), size, scheme.floor, chance, 3)
        for _ in range(9):
            painter.circle(_somewhere(chance), chance.between(0.5, 1.3), faded(scheme.joint, 0.5))
        if self.variant % 4 == 1:
            crack = [complex(-31 + 8 * step, chance.between(4, 16)) for step in range(5)]
            painter.stroke(crack, 1.4, scheme.joint, 0.4)
        elif self.variant == 6:
            with painter.placed(scale=1.9):
                SIGNS[0](painter, mixed(scheme.floor, scheme.joint, 0.55))
        elif self.variant % 4 == 3:
            painter.glow(_somewhere(chance) / 4, 25, (226, 196, 144, 170))

    def _cobbles(self, painter: Painter, scheme: Scheme, chance: Random) -> None:
        """Draw round cobbles, with a bone here and there."""
        for row in range(3):
            left, widths = 0, ((22, 20, 22), (30, 34), (16, 28, 20), (36, 28))[chance.below(4)]
            for width in widths:
                corner = _CORNER + complex(left, row * SQUARE / 3)
                _stone(painter, corner, complex(width, SQUARE / 3), scheme.floor, chance, 7)
                left += width
        if self.variant == 0:
            with painter.placed(degrees=-30):
                pale = mixed(BONE, scheme.floor, 0.5)
                painter.stroke([-8 + 0j, 8 + 0j], 3, pale)
                for x, y in product((-9, 9), (-2, 2)):
                    painter.circle(complex(x, y), 2.4, pale)

    def _mossy_tiles(self, painter: Painter, scheme: Scheme, chance: Random) -> None:
        """Draw eight-sided tiles, with moss and puddles."""
        for x, y in product((-16, 16), repeat=2):
            rim = [cmath.rect(16.4, math.tau * (n + 0.5) / 8) + complex(x, y) for n in range(8)]
            colour = mixed(scheme.floor, scheme.joint, chance.between(0, 0.3))
            painter.polygon(rim, mixed(colour, WHITE, 0.14))
            painter.polygon([complex(p.real, max(p.imag, y - 13.6)) for p in rim], colour)
        for x, y in product((-32, 0, 32), repeat=2):
            diamond = [complex(x, y) + 7.4 * 1j**n for n in range(4)]
            painter.polygon(diamond, mixed(scheme.face, scheme.floor, 0.4))
        if self.variant % 4 == 0:
            for _ in range(14):
                moss = faded((86, 132, 70), chance.between(0.4, 0.8))
                painter.circle(_somewhere(chance) * 0.6, chance.between(2, 5), moss)
        elif self.variant == 1:
            painter.ellipse(0j, 24, 13, (70, 140, 156, 150))
            painter.stroke(curve(-14 - 3j, -6 - 9j, 5 - 7j), 1.2, faded(WHITE, 0.4))

    def _marble(self, painter: Painter, scheme: Scheme, chance: Random) -> None:
        """Draw a chequer of veined marble, with gold studs."""
        for x, y in product((0, 1), repeat=2):
            colour = scheme.floor if x == y else mixed(scheme.floor, (112, 92, 150), 0.42)
            corner = _CORNER + 32 * complex(x, y)
            painter.box(corner + 0.5 + 0.5j, 31 + 31j, colour)
            ends = [corner + complex(across, chance.between(2, 30)) for across in (2, 16, 30)]
            painter.stroke(curve(ends[0], ends[1], ends[2], 5), 0.9, faded(WHITE, 0.25))
        painter.polygon([5.5 * 1j**n for n in range(4)], DARK_GOLD)
        painter.polygon([3.2 * 1j**n for n in range(4)], GOLD)


class WallTopFigure(_Square):
    """A square of masonry, seen from above."""

    def draw(self, painter: Painter) -> None:
        """Draw courses of blocks, with each course shifted by half a block."""
        top, chance = SCHEMES[self.look].top, seeded(self.variant, Stream.LOOKS)
        painter.box(_CORNER - 1 - 1j, (SQUARE + 2) * (1 + 1j), mixed(top, NIGHT, 0.4))
        height = 32 if self.look in (Look.JADE, Look.ROYAL) else 16
        for row, y in enumerate(range(0, SQUARE, height)):
            for x in range(-16 * (row % 2), SQUARE, 32):
                corner = _CORNER + complex(x, y)
                # A block that two squares share must have the same shade in both.
                shade = chance if 0 <= x <= 32 else seeded(row, Stream.LOOKS)
                _stone(painter, corner, complex(32, height), top, shade, 2)
                if self.look is Look.ROYAL:
                    star = [cmath.rect(1.4 if n % 2 else 5, math.tau * n / 8) for n in range(8)]
                    painter.polygon([corner + 16 + 16j + point for point in star], DARK_GOLD)
                elif self.look is Look.JADE:
                    coil = 8 + 24j, 8 + 8j, 24 + 8j, 24 + 24j, 15 + 24j, 15 + 16j
                    painter.stroke([corner + p for p in coil], 1.6, mixed(top, TURQUOISE, 0.3))


class WallFaceFigure(_Square):
    """A length of a wall's front, which stands on the origin."""

    def draw(self, painter: Painter) -> None:
        """Draw the blocks, the ornament of this look, and the dark foot of the wall."""
        face, chance = SCHEMES[self.look].face, seeded(self.variant, Stream.LOOKS)
        corner, size = complex(-SQUARE / 2, -FACE_HEIGHT), complex(SQUARE, FACE_HEIGHT)
        painter.box(corner - 1, size + 2, mixed(face, NIGHT, 0.45))
        for half in 0, 1:
            _stone(painter, corner + 32 * half, size - 32, face, chance, 1.5)
            with painter.placed(complex(32 * half - 16, -13), scale=0.8):
                self._ornament(painter, face, chance)
        painter.box(corner.real - 1 - 3j, SQUARE + 2 + 3j, faded(NIGHT, 0.35))

    def _ornament(self, painter: Painter, face: Colour, chance: Random) -> None:
        """Draw a painted sign, a niche with a skull, a hanging vine or a gold sign."""
        sign, dark = SIGNS[chance.below(len(SIGNS))], mixed(face, NIGHT, 0.65)
        if self.look is Look.SANDSTONE:
            sign(painter, mixed(dark, (dark, LAPIS, CARNELIAN)[chance.below(3)], 0.6))
        elif self.look is Look.ROYAL:
            sign(painter, GOLD)
        elif self.look is Look.JADE:
            for x in range(-15, 16, 10):
                length = chance.below(5)
                for leaf in range(length):
                    green = (132, 200, 92) if leaf % 2 else (88, 160, 72)
                    painter.ellipse(complex(x + 3 * (leaf % 2), 5.5 * leaf - 12), 3.6, 3, green)
                painter.stroke([complex(x, 6 * length - 10), complex(x, 11)], 1.2, faded(dark, 0.4))
        else:
            painter.box(-11 - 11j, 22 + 22j, dark, 8)
            if chance.below(3):
                pale = mixed(BONE, face, 0.3)
                painter.circle(1j, 6.4, pale)
                painter.box(-3.6 + 4j, 7.2 + 6j, pale, 1.5)
                for side in -1, 1:
                    painter.circle(2.6 * side + 1.6j, 1.8, dark)


def _stone(
    painter: Painter,
    corner: complex,
    size: complex,
    colour: Colour,
    chance: Random,
    rounding: float,
) -> None:
    """Draw one stone in a shade of its own, with a lit upper edge."""
    colour = mixed(colour, NIGHT, chance.between(0, 0.13))
    painter.box(corner + 0.8 + 0.8j, size - 1.6 - 1.6j, mixed(colour, WHITE, 0.16), rounding)
    painter.box(corner + 0.8 + 2.2j, size - 1.6 - 3j, colour, rounding)


def _somewhere(chance: Random) -> complex:
    """Choose a point well inside a square."""
    return complex(chance.between(-27, 27), chance.between(-27, 27))
