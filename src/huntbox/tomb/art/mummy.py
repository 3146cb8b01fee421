"""The mummy: tall, broad and wrapped from head to foot, with eyes that glow."""

import math
from dataclasses import dataclass

from huntbox.drawing.colours import Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.palette import BONE, DARK_GOLD, GOLD, OUTLINE, TURQUOISE
from huntbox.tomb.art.zombie import FALL_POSES
from huntbox.tomb.rules.zombie import Mood

BEAT_POSES = 8  # poses in one cycle of a mummy's, jackal's or pharaoh's movement

_LINEN_SHADE: Colour = (200, 184, 156)
_SEAM: Colour = (150, 130, 112)
_EYE: Colour = (255, 190, 60)


@dataclass(frozen=True)
class MummyFigure(Figure):
    """It sleeps with crossed arms. It sinks into a heap as `fall` rises to `FALL_POSES`."""

    looks_left: bool = False
    mood: Mood = Mood.CHASING
    beat: int = 0
    fall: int = 0

    radius = 54
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the mummy, which rocks from one stiff leg to the other."""
        angle, fallen = math.tau * self.beat / BEAT_POSES, self.fall / FALL_POSES
        swing = math.sin(angle)
        lean = {Mood.CHASING: 4 + 4 * swing, Mood.DAZED: 7 * swing - 8, Mood.RISING: 3 * swing}
        with painter.mirrored(self.looks_left):
            if fallen < 1:
                with painter.placed(30j, squash=1 - 0.9 * fallen):
                    self._legs(painter, swing if self.mood is Mood.CHASING else 0.0)
                    with painter.placed(-12j, lean.get(self.mood, 0)), painter.placed(-18j):
                        self._upper_body(painter, swing)
            if fallen:
                with painter.placed(28j, scale=0.5 + fallen / 2):
                    self._heap(painter)

    def _legs(self, painter: Painter, swing: float) -> None:
        """Draw two thick legs."""
        for side, colour in (1, _LINEN_SHADE), (-1, BONE):
            foot = complex(side * (6 + 4 * swing), -3.5 - 2 * max(side * swing, 0))
            painter.stroke([complex(5.5 * side, -16), foot, foot + 3], 9, colour)
            for up in 2j, 6.5j:
                painter.stroke([foot - 4 - up, foot + 3.6 - up - 1.4j], 1, _SEAM)

    def _upper_body(self, painter: Painter, swing: float) -> None:
        """Draw loose bandages, the chest, the amulet, the head and the arms."""
        is_asleep = self.mood is Mood.ASLEEP
        raised = {Mood.DAZED: 72.0, Mood.RISING: -35.0}.get(self.mood, -6.0)
        for start in -12 + 12j, -9 - 26j:
            end = start + complex(-10 - 2.5 * swing, 15)
            painter.stroke(curve(start, start - 9 + 1j, end, 6), 4, _LINEN_SHADE, 2)
        if not is_asleep:
            self._arm(painter, 8 - 7j, raised - 6 + 5 * swing, _LINEN_SHADE)
        painter.polygon([-16 - 8j, 16 - 8j, 12 + 19j, -12 + 19j], _LINEN_SHADE)
        painter.box(-17 - 14j, 34 + 18j, _LINEN_SHADE, 8)
        painter.polygon([-10 - 13j, 13 - 13j, 16 - 6j, 12 + 18j, -7 + 18j], BONE)
        for row in range(5):
            y, tilt, half = 5.2 * row - 6, 1.8 * (-1) ** row, 15 - 0.7 * row
            painter.stroke([complex(-half, y + tilt), complex(half, y - tilt)], 1, _SEAM)
        painter.stroke(curve(-8 - 12j, 3 + 2j, 12 - 12j), 2, DARK_GOLD)
        painter.circle(2.5 - 3j, 4.4, GOLD)
        painter.ellipse(2.5 - 3j, 2.4, 3, TURQUOISE)
        with painter.placed(2 - 24j, 10 * swing if self.mood is Mood.DAZED else 0):
            self._head(painter)
        if is_asleep:
            for side, colour in (1, _LINEN_SHADE), (-1, BONE):
                arm = [complex(14 * side, -7), complex(13 * side, 7), complex(-6 * side, -1)]
                painter.stroke(arm, 8.6, _SEAM)
                painter.stroke(arm, 6.8, colour)
        else:
            self._arm(painter, -8 - 3j, raised + 6 - 5 * swing, BONE)

    def _arm(self, painter: Painter, shoulder: complex, degrees: float, colour: Colour) -> None:
        """Draw one stiff arm, from which a bandage hangs."""
        with painter.placed(shoulder, degrees):
            painter.stroke(curve(15 + 0j, 13 + 7j, 16 + 12j, 4), 3, _LINEN_SHADE, 2)
            painter.stroke([0j, 23 + 0j, 26 + 2.5j], 9.4, _SEAM)
            painter.stroke([0j, 23 + 0j, 26 + 2.5j], 7.6, colour)
            for along in 5, 10, 15, 20:
                painter.stroke([along - 3.4j, along + 1.6 + 3.4j], 1, _SEAM)

    def _head(self, painter: Painter) -> None:
        """Draw the wrapped head, with a gap for the eyes."""
        painter.box(-13 - 14j, 26 + 27j, _LINEN_SHADE, 11)
        painter.box(-9 - 14j, 22 + 25.5j, BONE, 10)
        for start, end in (-10 - 7j, 8 - 11j), (-7 - 11j, 12 - 6j), (-11 + 5j, 10 + 8j):
            painter.stroke([start, end], 1, _SEAM)
        painter.polygon([-7 - 4.5j, 13 - 3j, 13 + 3.4j, -7 + 3.4j], OUTLINE)
        for eye in -1 + 0j, 8.5 + 0.2j:
            if self.mood is Mood.ASLEEP or self.fall:
                painter.stroke([eye - 2, eye + 2], 1, _SEAM)
            elif self.mood is Mood.DAZED:
                painter.circle(eye + (1j if eye.real > 0 else -1j), 1.4, BONE)
            else:
                painter.glow(eye, 6, faded(_EYE, 0.8))
                painter.ellipse(eye, 2.6, 2.1, _EYE)

    def _heap(self, painter: Painter) -> None:
        """Draw the bandages that are left when it is destroyed."""
        painter.stroke(curve(-26 + 1j, -8 + 8j, 27 + 0j), 3, _LINEN_SHADE)
        for number, left in enumerate((-20, -15, -19, -9)):
            strip = curve(left + 0j, complex(9 - 6 * number, -22 + 4 * number), left + 32 - 1j)
            painter.stroke(strip, 6.4, _SEAM)
            painter.stroke(strip, 4.6, BONE if number % 2 else _LINEN_SHADE)
        painter.circle(9 - 2j, 3.6, GOLD)
        painter.circle(9 - 2j, 2, TURQUOISE)
