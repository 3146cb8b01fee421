"""The zombie: green, with big eyes and loose bandages."""

import math
from dataclasses import dataclass

from huntbox.drawing.colours import Colour, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.palette import BONE, CARNELIAN, OUTLINE

SWAY_POSES = 16  # poses in one sway forward and back
FALL_POSES = 8  # poses from standing to lying
_FEET = 30j

_SKIN: Colour = (140, 192, 104)
_SKIN_SHADE: Colour = (92, 146, 92)
_WRAP_SHADE: Colour = (186, 172, 150)
_RAGS: Colour = (124, 84, 160)
_RAGS_SHADE: Colour = (88, 58, 126)
_EYE: Colour = (255, 244, 176)


@dataclass(frozen=True)
class ZombieFigure(Figure):
    """A zombie sleeps, sways or chases. It falls backward as `fall` rises to `FALL_POSES`."""

    looks_left: bool = False
    sway: int = 0
    fall: int = 0
    is_asleep: bool = False
    is_chasing: bool = False

    radius = 60
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the zombie, turned about its heels if it is falling."""
        angle = math.tau * self.sway / SWAY_POSES
        swing, fallen = math.sin(angle), (self.fall / FALL_POSES) ** 2
        heels = _FEET + complex(28, -10) * fallen
        with painter.mirrored(self.looks_left), painter.placed(heels, -88 * fallen):
            self._legs(painter, swing if self.is_chasing else 0.0)
            lean = 5 * swing + (8 if self.is_chasing else 0)
            with painter.placed(-12j, lean), painter.placed(12j - _FEET):
                self._arm(painter, 5 + 1j, -8 + 8 * math.cos(angle), _SKIN_SHADE)
                self._body(painter, swing)
                nod = 16 if self.is_asleep else 7 * math.sin(angle - 1) - 4
                with painter.placed(2 - 3j, nod), painter.placed(-13j):
                    self._head(painter, swing)
                self._arm(painter, -3 + 5j, 4 - 8 * math.cos(angle), _SKIN)

    def _legs(self, painter: Painter, swing: float) -> None:
        """Draw one bare leg and one bandaged."""
        for side, colour in (1, _SKIN_SHADE), (-1, BONE):
            foot = complex(side * (5 + 5 * swing), -2)
            painter.stroke([complex(4 * side, -14), foot, foot + 3.5], 6.4, colour)
            painter.stroke([foot - 2.4 - 3.5j, foot + 2.6 - 2.5j], 1, _WRAP_SHADE)

    def _body(self, painter: Painter, swing: float) -> None:
        """Draw a torn tunic with a bandage across it."""
        hem = [10.5 + 21j, 7 + 17j, 4 + 22j, 0.5 + 17.5j, -3 + 22j, -6.5 + 17j, -10.5 + 21j]
        painter.polygon([-8.5 - 3j, 8.5 - 3j, *hem], _RAGS)
        painter.polygon([-8.5 - 3j, -4 - 3j, *hem[-2:]], _RAGS_SHADE)
        painter.stroke([-8 + 13j, 8 + 10.5j], 3.6, BONE)
        painter.stroke(curve(-8 + 13j, -14 + 14j, complex(-14 - 2 * swing, 23), 5), 3, BONE, 2)

    def _arm(self, painter: Painter, shoulder: complex, degrees: float, skin: Colour) -> None:
        """Draw an arm held out in front with a limp hand, or hanging while it sleeps."""
        with painter.placed(shoulder, 70 if self.is_asleep else degrees):
            painter.stroke([0j, 17 + 0j], 5.4, skin)
            painter.stroke([0j, 3 + 0j], 7, _RAGS)
            painter.box(8 - 3j, 5 + 6j, mixed(BONE, skin, 0.15), 1)
            for finger in 22.5 + 1.5j, 21 + 4.5j, 17.5 + 5.5j:
                painter.stroke([17.5 + 0j, finger], 2.6, skin)

    def _head(self, painter: Painter, swing: float) -> None:
        """Draw a big square head under a slipping bandage."""
        painter.stroke(curve(-12 - 6j, -20 - 6j, complex(-19 - 2 * swing, 6), 5), 3.6, BONE, 2)
        painter.box(-14 - 14j, 28 + 27j, _SKIN_SHADE, 10)
        painter.box(-10 - 14j, 24 + 25.5j, _SKIN, 10)
        painter.stroke([-10.5 - 7j, -3 - 11.5j, 7 - 12.5j], 7, _WRAP_SHADE)
        painter.stroke([-10 - 8.5j, -3 - 12.5j, 7 - 13j], 5.6, BONE)
        painter.stroke([-5 - 13.5j, 11.5 - 8j], 4.4, _WRAP_SHADE)
        painter.stroke([-5 - 14.2j, 11.5 - 8.8j], 3.6, BONE)
        for eye, size in (-1.5 - 1j, 4.8), (9 - 0.5j, 3.3):
            self._eye(painter, eye, size)
        if self.is_asleep:
            painter.ellipse(5 + 7.5j, 2, 2.2, OUTLINE)
            return
        painter.box(-1.5 + 5.5j, 11.5 + (6j if self.is_chasing else 4.2j), OUTLINE, 2)
        painter.box(0.8 + 5.4j, 2.6 + 2.6j, BONE)
        painter.box(5.6 + 5.4j, 2.4 + 2j, BONE)

    def _eye(self, painter: Painter, at: complex, size: float) -> None:
        """Draw one eye: crossed out, shut or staring. It is red during a chase."""
        if self.fall:
            for corner in 1 + 1j, 1 - 1j:
                painter.stroke([at - corner * size / 1.7, at + corner * size / 1.7], 1.7, OUTLINE)
        elif self.is_asleep:
            painter.stroke(curve(at - size * 0.8, at + 3.5j, at + size * 0.8, 4), 1.5, OUTLINE)
        else:
            painter.circle(at, size + 1, (52, 84, 66))
            painter.circle(at, size, _EYE)
            pupil, colour = (0.6, CARNELIAN) if self.is_chasing else (0.36, OUTLINE)
            painter.circle(at + size / 4, size * pupil, colour)
