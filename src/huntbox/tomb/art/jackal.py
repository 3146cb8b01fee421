"""The jackal: lean and dark, with tall ears and a gold collar."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from huntbox.drawing.colours import WHITE, Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.mummy import BEAT_POSES
from huntbox.tomb.art.palette import CARNELIAN, GOLD, OUTLINE, TURQUOISE
from huntbox.tomb.art.zombie import FALL_POSES
from huntbox.tomb.rules.zombie import Mood

_COAT: Colour = (78, 72, 116)
_COAT_SHADE: Colour = (50, 44, 82)
_SHEEN: Colour = (134, 130, 186)
_ANGRY: Colour = (255, 70, 56)


class _Stance(NamedTuple):
    """Where the parts of the body are. The floor is at y = 29."""

    hips: complex
    chest: complex
    head: complex
    nod: float  # degrees
    tail: complex


_LYING = _Stance(-14 + 22j, 7 + 21j, 17 + 17j, 12, -30 + 27j)
_STANDING = _Stance(-15 + 9j, 8 + 8j, 17 - 7j, 0, -35 + 8j)
_STANCES = {
    Mood.ASLEEP: _LYING,
    Mood.RISING: _Stance(-14 + 20j, 6 + 9j, 12 - 9j, -28, -32 + 22j),
    Mood.AIMING: _Stance(-15 + 4j, 7 + 17j, 19 + 12j, -4, -27 - 16j),
    Mood.CHARGING: _Stance(-17 + 8j, 9 + 9j, 23 + 4j, 4, -41 + 3j),
    Mood.DAZED: _Stance(-13 + 21j, 5 + 12j, 13 - 2j, 18, -32 + 27j),
}


@dataclass(frozen=True)
class JackalFigure(Figure):
    """It lies asleep, howls as it rises, crouches to aim, and flattens itself under a bullet."""

    looks_left: bool = False
    mood: Mood = Mood.CHASING
    beat: int = 0
    fall: int = 0
    is_ducking: bool = False

    radius = 54
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the far legs, the tail, the body, the near legs and the head."""
        angle, fallen = math.tau * self.beat / BEAT_POSES, self.fall / FALL_POSES
        swing = math.sin(angle)
        is_down = self.fall > FALL_POSES / 2
        hips, chest, head, nod, tail = _LYING if is_down else _STANCES.get(self.mood, _STANDING)
        bob = (1.6j if self._is_running else 0.6j) * swing
        hips, chest, head = hips - bob, chest + bob, head + bob
        nod += 12 * swing if self.mood is Mood.DAZED else 0
        squash = 0.55 if self.is_ducking else 1 - 0.15 * fallen
        with (
            painter.mirrored(self.looks_left),
            painter.placed(29j - 14j * math.sin(math.pi * fallen), squash=squash),
            painter.placed(-29j),
        ):
            self._legs(painter, hips + 3, chest + 3, angle + 1, _COAT_SHADE)
            brush = curve(hips - 3, (hips + tail) / 2 + 4j, tail + 3j * swing, 5)
            painter.stroke(brush, 4, _COAT_SHADE, 7.5)
            painter.circle(brush[-1], 3.4, _SHEEN)
            painter.stroke([hips, chest], 12, _COAT, 18)
            painter.circle(hips + 1j, 8, _COAT)
            painter.stroke([hips - 4.5j, chest - 6.5j], 2.4, _SHEEN)
            self._legs(painter, hips, chest, angle, _COAT)
            painter.stroke([chest, head], 14, _COAT, 10)
            collar, across = (chest + head) / 2 - 1, (head - chest) / abs(head - chest) * 6j
            painter.stroke([collar - across, collar + across], 5, GOLD)
            painter.stroke([collar - across, collar + across], 1.6, TURQUOISE)
            with painter.placed(head, nod):
                self._head(painter)

    @property
    def _is_running(self) -> bool:
        """Whether its legs move."""
        return self.mood in (Mood.CHASING, Mood.CHARGING) and not self.fall

    def _legs(
        self, painter: Painter, hips: complex, chest: complex, angle: float, colour: Colour
    ) -> None:
        """Draw one hind leg and one foreleg. They are folded when the body is low."""
        reach = (15 if self.mood is Mood.CHARGING else 9) if self._is_running else 0
        for top, side in (hips, -1), (chest, 1):
            folded = max(top.imag - 12, 0) * 1.3
            lift = reach * 0.45 * max(side * math.cos(angle), 0)
            paw = complex(top.real + side * reach * math.sin(angle) + folded, 27.5 - lift)
            knee = (top + paw) / 2 + complex(-3 if side < 0 else 0, folded / 4)
            painter.stroke([top + 2j, knee, paw, paw + 2.5], 7, colour, 3.4)

    def _head(self, painter: Painter) -> None:
        """Draw the ears, the long muzzle, the jaw and the eye."""
        is_fierce = self.mood in (Mood.AIMING, Mood.CHARGING) and not self.fall
        sweep = -10 + 5j if is_fierce or self.is_ducking or self.fall else 0j
        painter.polygon([-1 - 5j, 5 - 24j + sweep, 7 - 4j], _COAT_SHADE)
        painter.polygon([-8 - 2j, -5 - 25j + sweep, 3 - 6j], _COAT)
        painter.polygon([-5.4 - 6j, -4.4 - 19j + sweep * 0.75, -0.4 - 7j], GOLD)
        if is_fierce or self.mood is Mood.RISING:
            painter.polygon([3 + 2j, 17 + 3j, 14 + 9j], CARNELIAN)
            painter.stroke([2 + 5j, 14 + 10j], 5, _COAT, 3)
            for tooth in 9 + 3.5j, 14 + 3j:
                painter.polygon([tooth - 1.4, tooth + 1.4, tooth + 3.8j], WHITE)
        elif self.mood is Mood.DAZED or self.fall:
            painter.stroke([11 + 4j, 11 + 10j], 3.6, (240, 120, 130))
        painter.ellipse(0j, 9.5, 8.4, _COAT)
        painter.stroke([4 + 0.5j, 18 + 1.5j], 9, _COAT, 4.4)
        painter.stroke([7 - 3j, 16 - 0.2j], 1.3, _SHEEN)
        painter.circle(19 + 0.8j, 2.2, OUTLINE)
        self._eye(painter, 3 - 2j, _ANGRY if is_fierce else GOLD)

    def _eye(self, painter: Painter, at: complex, colour: Colour) -> None:
        """Draw the eye: crossed out, shut, rolling or glaring."""
        if self.fall:
            for corner in 2.2 + 2.2j, 2.2 - 2.2j:
                painter.stroke([at - corner, at + corner], 1.4, GOLD)
        elif self.mood is Mood.ASLEEP:
            painter.stroke(curve(at - 3.4, at + 3j, at + 3.4, 4), 1.3, GOLD)
        elif self.mood is Mood.DAZED:
            painter.circle(at, 3.4, WHITE)
            painter.circle(at - 1j, 1.2, OUTLINE)
        else:
            painter.glow(at, 7, faded(colour, 0.6))
            painter.polygon([at - 5 - 2j, at + 1 - 2.4j, at + 4.4 + 1.6j, at - 1 + 2j], colour)
            painter.ellipse(at + 0.6, 0.9, 1.8, OUTLINE)
