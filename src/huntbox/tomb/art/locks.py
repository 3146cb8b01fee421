"""Keys, the locks of doors, and traps. Each colour of key has a symbol too."""

import cmath
import math
from dataclasses import dataclass

from huntbox.drawing.colours import WHITE, Colour, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.palette import BONE, CARNELIAN, CURSE, OUTLINE
from huntbox.tomb.rules.labyrinth.layout import KeyColour

KEY_COLOURS: dict[KeyColour, Colour] = {
    KeyColour.RED: (244, 78, 70),
    KeyColour.GREEN: (84, 214, 104),
    KeyColour.BLUE: (84, 156, 255),
    KeyColour.GOLD: (255, 208, 64),
}
SPIKE_POSES = 4  # poses of a trap's spikes, from hidden to fully out

_SYMBOLS: dict[KeyColour, list[complex]] = {  # a triangle, a square, a disc and a star
    KeyColour.RED: [-11j, 10.5 + 7.5j, -10.5 + 7.5j],
    KeyColour.GREEN: [-8 - 8j, 8 - 8j, 8 + 8j, -8 + 8j],
    KeyColour.BLUE: [cmath.rect(9.2, math.tau * part / 24) for part in range(24)],
    KeyColour.GOLD: [cmath.rect(5.6 if n % 2 else 12, math.tau * n / 10) * -1j for n in range(10)],
}
_IRON: Colour = (74, 70, 84)
_STEEL: Colour = (214, 220, 232)


@dataclass(frozen=True)
class KeyFigure(Figure):
    """A key whose handle has the shape of its colour's symbol."""

    colour: KeyColour

    radius = 32
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the shaft, the teeth and the handle."""
        colour = KEY_COLOURS[self.colour]
        shade = mixed(colour, OUTLINE, 0.25)
        for tooth in 13, 20:
            painter.box(complex(tooth, 0), 4.6 + 10j, shade, 1)
        painter.stroke([-8 + 0j, 23 + 0j], 5.4, colour)
        painter.stroke([2 - 1.2j, 22 - 1.2j], 1.3, mixed(colour, WHITE, 0.6))
        for size, ink in (1.35, colour), (0.95, mixed(colour, WHITE, 0.45)), (0.55, OUTLINE):
            with painter.placed(-12 + 0j, scale=size):
                painter.polygon(_SYMBOLS[self.colour], ink)


@dataclass(frozen=True)
class LockFigure(Figure):
    """The plate on a door, with the symbol of the key that opens it."""

    colour: KeyColour

    radius = 22
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the plate, the symbol and the keyhole."""
        painter.box(-16 - 16j, 32 + 32j, BONE, 8)
        painter.box(-14 - 14j, 28 + 28j, OUTLINE, 6.5)
        with painter.placed(scale=1.1):
            painter.polygon(_SYMBOLS[self.colour], KEY_COLOURS[self.colour])
        painter.circle(-0.6j, 2.3, OUTLINE)
        painter.stroke([0j, 4j], 2, OUTLINE)


@dataclass(frozen=True)
class SealFigure(Figure):
    """The chains that lie over the chest while the pharaoh stands."""

    radius = 44

    def draw(self, painter: Painter) -> None:
        """Draw two crossed chains, and an eye where they meet."""
        for slope in 6 + 4.4j, 6 - 4.4j:
            for link in range(-5, 6):
                painter.circle(link * slope, 3.9, OUTLINE)
            for link in range(-5, 6):
                painter.circle(link * slope, 2.7, mixed(CURSE, WHITE, 0.4 * (link % 2)))
        painter.circle(0j, 12.5, OUTLINE)
        painter.circle(0j, 11, CURSE)
        painter.polygon([*curve(-9 + 0j, -10j, 9 + 0j), *curve(9 + 0j, 10j, -9 + 0j)], WHITE)
        painter.circle(0j, 3.4, OUTLINE)


@dataclass(frozen=True)
class TrapFigure(Figure):
    """A round plate, as wide as the trap's reach. Its rim is red while it is set.

    Once it has sprung, the rim turns red again as `readiness` rises from 0 to 8.
    """

    spikes: int = 0
    readiness: int = 8

    radius = 42

    def draw(self, painter: Painter) -> None:
        """Draw the plate, its rim, the holes and the spikes."""
        is_set = self.readiness == 8
        painter.circle(0j, 30, OUTLINE)
        for part in range(8):
            arc = [cmath.rect(26, math.tau * (part + n / 5) / 8) * -1j for n in range(1, 5)]
            red = (255, 92, 64) if is_set else mixed(CARNELIAN, _IRON, 0.3)
            painter.stroke(arc, 4.4, red if part < self.readiness else _IRON)
        painter.circle(0j, 22, mixed(_IRON, BONE, 0.3 if is_set else 0.1))
        painter.circle(1j, 20.5, _IRON)
        holes = [0j, *(cmath.rect(13.5, math.tau * hole / 6) for hole in range(6))]
        height = 22 * self.spikes / SPIKE_POSES or (5 if is_set else 0)
        for hole in sorted(holes, key=lambda hole: hole.imag):
            painter.ellipse(hole + 1j, 4.8, 3.8, OUTLINE)
            if height:
                base, width = hole + 2j, 2.2 + height / 14
                tip = base - height * 1j
                painter.polygon([base - width - 1, tip - 2j, base + width + 1], OUTLINE)
                painter.polygon([base - width, tip, base + width], _STEEL)
                painter.polygon([base, tip, base + width], mixed(_STEEL, _IRON, 0.4))
