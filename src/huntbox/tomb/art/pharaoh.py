"""The pharaoh, who floats in a gold mask, with his shield and his curses."""

import cmath
import math
from dataclasses import dataclass
from itertools import pairwise

from huntbox.drawing.colours import WHITE, Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.mummy import BEAT_POSES
from huntbox.tomb.art.palette import (
    BONE,
    CARNELIAN,
    CURSE,
    DARK_GOLD,
    GOLD,
    LAPIS,
    OUTLINE,
    PALE_GOLD,
    TURQUOISE,
)
from huntbox.tomb.art.zombie import FALL_POSES
from huntbox.tomb.rules.zombie import Mood

_CLOAK: Colour = (104, 40, 120)
_ROBE_SHADE: Colour = (196, 182, 170)
_HANDS = {Mood.ASLEEP: 7 + 2j, Mood.AIMING: 25 - 18j, Mood.RISING: 26 - 10j, Mood.DAZED: 18 + 13j}


@dataclass(frozen=True)
class PharaohFigure(Figure):
    """He raises his staff to aim, and slumps when dazed. Of a fallen pharaoh the mask is left."""

    looks_left: bool = False
    mood: Mood = Mood.CHASING
    beat: int = 0
    fall: int = 0

    radius = 76
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the body, which shrinks away as he falls, and then the head."""
        swing, fallen = math.sin(math.tau * self.beat / BEAT_POSES), self.fall / FALL_POSES
        is_dazed = self.mood is Mood.DAZED
        height = 2j if is_dazed else 0j if self.mood is Mood.ASLEEP else (2 * swing - 6) * 1j
        with painter.mirrored(self.looks_left):
            if fallen < 1:
                with painter.placed(28j, squash=1 - fallen), painter.placed(height - 28j):
                    self._body(painter, swing)
                    self._staff(painter, swing)
            nod = 22 * fallen + (14 + 6 * swing if is_dazed else 0)
            with painter.placed(1 - 26j + height * (1 - fallen) + 40j * fallen, nod):
                self._headdress(painter)
                self._mask(painter)

    def _body(self, painter: Painter, swing: float) -> None:
        """Draw the cloak, the robe, the belt, the near arm and the broad collar."""
        hem = [complex(8 * x - 2 * swing, 25 - 5 * (x % 2) - abs(x)) for x in range(3, -4, -1)]
        painter.polygon([-17 - 12j, 17 - 12j, *hem], _CLOAK)
        painter.polygon([-13 - 12j, 13 - 12j, 11 + 16j, 29j - 3 * swing, -11 + 16j], _ROBE_SHADE)
        painter.polygon([-8 - 12j, 13 - 12j, 11 + 16j, 29j - 3 * swing, -5 + 16j], BONE)
        painter.polygon([-3 + 8j, 5 + 8j, 7 + 21j, -5 + 21j], GOLD)
        for stripe in 13j, 17.5j:
            painter.stroke([stripe - 3, stripe + 5], 1.6, LAPIS)
        painter.box(-12.5 + 5j, 25 + 4.6j, CARNELIAN, 1.5)
        hand = {Mood.AIMING: -26 - 16j, Mood.RISING: -26 - 10j, Mood.DAZED: -16 + 15j}
        arm = [-14 - 8j, -19 + 1j, hand.get(self.mood, -5 + 2j)]
        painter.stroke(arm, 6, _ROBE_SHADE)
        painter.circle(arm[-1], 3.6, GOLD)
        for size, colour in (18, GOLD), (15.5, TURQUOISE), (12.5, CARNELIAN), (10, GOLD):
            painter.polygon(curve(-size - 13j, (1.6 * size - 13) * 1j, size - 13j), colour)

    def _staff(self, painter: Painter, swing: float) -> None:
        """Draw the far arm and the staff, whose stone blazes while he aims."""
        hand = _HANDS.get(self.mood, 25 + 1j)
        painter.stroke([15 - 8j, 19 + 0j, hand], 6, BONE)
        tilt = {Mood.AIMING: 12 + 3 * swing, Mood.DAZED: 58, Mood.ASLEEP: 42}.get(self.mood, 4)
        with painter.placed(hand, tilt):
            painter.stroke([20j, -26j], 3.4, GOLD)
            for band in -18j, -9j, 9j:
                painter.stroke([band, band + 2j], 3.6, LAPIS)
            painter.stroke(curve(-7 - 36j, -14j, 7 - 36j), 2.8, GOLD)
            is_lit = self.mood not in (Mood.ASLEEP, Mood.DAZED)
            size = 7 + swing if self.mood is Mood.AIMING else 4.6
            painter.circle(-34j, size, CURSE if is_lit else _CLOAK)
            painter.circle(-34.5j, size * 0.45, WHITE if is_lit else CURSE)
            painter.circle(0j, 3.8, DARK_GOLD)

    def _headdress(self, painter: Painter) -> None:
        """Draw the striped cloth, which widens to the shoulders."""
        rows = enumerate((8, 14, 17, 19, 21, 22.5, 23.5, 23, 18, 14, 13))  # half of each width
        for (number, upper), (_, lower) in pairwise(rows):
            top, bottom = 3.8 * number - 20, 3.8 * number - 16.2
            right = [complex(upper, top), complex(lower, bottom + 0.3)]
            left = [-corner.conjugate() for corner in reversed(right)]
            painter.polygon([*right, *left], LAPIS if number % 2 else GOLD)

    def _mask(self, painter: Painter) -> None:
        """Draw the gold face, the beard and the cobra."""
        painter.box(-11.5 - 11j, 25 + 25j, OUTLINE, 10)
        painter.box(-10.5 - 10j, 23 + 23j, DARK_GOLD, 9.5)
        painter.box(-7.5 - 10j, 20 + 22j, GOLD, 9)
        painter.box(-12 - 12j, 26 + 4.4j, PALE_GOLD, 2)
        painter.stroke([2 + 13j, 2 + 20j], 4.6, LAPIS)
        painter.stroke([2 - 10j, 2 - 21j], 3, TURQUOISE, 6)
        painter.circle(2 - 21j, 1.6, CARNELIAN)
        painter.stroke([2.5 + 0j, 3.5 + 4.5j, 1.5 + 5j], 1, DARK_GOLD)
        is_speaking = self.mood in (Mood.AIMING, Mood.RISING, Mood.DAZED)
        painter.ellipse(2 + 8.4j, 3.2, 2.2 if is_speaking else 0.7, OUTLINE)
        for side in -1, 1:
            eye = complex(2 + 5.4 * side, -2)
            lid = [eye - 3.6 * side + 1j, eye - 2.4j, eye + 5.4 * side - 2j, eye + side + 2.6j]
            if self.mood is Mood.ASLEEP:
                painter.stroke(curve(eye - 3.4, eye + 3j, eye + 3.4, 4), 1.4, OUTLINE)
                continue
            painter.polygon(lid, OUTLINE)
            if not self.fall and self.mood is not Mood.DAZED:
                painter.glow(eye, 5.5, faded(CURSE, 0.8))
                painter.circle(eye, 1.5, WHITE)
        if self.fall:
            painter.stroke([-2 - 8j, -4j, -2 + 2j, 6j], 1, OUTLINE)


@dataclass(frozen=True)
class ShieldFigure(Figure):
    """A bubble that bullets cannot pass, 48 units in radius. Its sparks turn with `beat`."""

    beat: int = 0

    radius = 53

    def draw(self, painter: Painter) -> None:
        """Draw the bubble, its rim and the sparks on the rim."""
        pale = mixed(CURSE, WHITE, 0.55)
        rim = [cmath.rect(48, math.tau * part / 40) for part in range(41)]
        painter.circle(0j, 48, faded(CURSE, 0.08))
        painter.stroke(rim, 1.8, faded(pale, 0.75))
        painter.stroke([point * 0.88 for point in rim[23:29]], 2.6, faded(WHITE, 0.45))
        for spark in range(6):
            with painter.placed(degrees=60 * (spark + self.beat / BEAT_POSES)):
                painter.polygon([45 + 0j, 48 - 5j, 51 + 0j, 48 + 5j], pale)


@dataclass(frozen=True)
class CurseFigure(Figure):
    """A small skull in violet fire."""

    beat: int = 0

    radius = 28

    def draw(self, painter: Painter) -> None:
        """Draw the glow, the turning flames and the skull."""
        painter.glow(0j, 28, faded(CURSE, 0.85))
        for flame in range(5):
            with painter.placed(degrees=72 * (flame + self.beat / BEAT_POSES)):
                painter.stroke(curve(8 + 0j, 15 + 2j, 15 + 11j, 4), 8, CURSE, 1)
        pale = mixed(CURSE, WHITE, 0.85)
        painter.circle(-1.5j, 8.5, pale)
        painter.box(-5 + 3j, 10 + 6.5j, pale, 2)
        for side in -1, 1:
            painter.ellipse(3.5 * side - 0.5j, 2.4, 2.8, _CLOAK)
            painter.stroke([1.7 * side + 6j, 1.7 * side + 9j], 1, _CLOAK)
