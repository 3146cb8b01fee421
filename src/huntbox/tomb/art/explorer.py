"""The explorer: a wide hat, a red scarf, a long plait and a pistol."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from huntbox.drawing.colours import WHITE, Colour
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.palette import BULLET_GREEN, CARNELIAN, GOLD, OUTLINE

STRIDE_POSES = 8  # poses in two steps, one with each leg

_SKIN: Colour = (240, 184, 138)
_SKIN_SHADE: Colour = (208, 144, 108)
_HAIR: Colour = (112, 50, 34)
_SHIRT: Colour = (64, 176, 184)
_SHIRT_SHADE: Colour = (40, 126, 146)
_KHAKI: Colour = (236, 208, 146)
_KHAKI_SHADE: Colour = (196, 158, 102)
_LEATHER: Colour = (118, 72, 44)
_STEEL: Colour = (186, 196, 210)
_TORCH_HAND, _TORCH_TIP = -21 + 8j, -28 - 7j


class Emotion(Enum):
    """Chooses the pose of the explorer's face and arms."""

    ALERT = auto()
    EATING = auto()
    HURT = auto()
    HAPPY = auto()
    EXHAUSTED = auto()


@dataclass(frozen=True)
class ExplorerFigure(Figure):
    """`stride` is None when she stands. `aim` is in degrees downward, or None when not aiming."""

    looks_left: bool = False
    stride: int | None = None
    aim: int | None = None
    emotion: Emotion = Emotion.ALERT
    has_torch: bool = False

    radius = 48
    outline = OUTLINE

    @property
    def torch_tip(self) -> complex:
        """Where the flame of her torch stands, near enough in any pose."""
        tip = _TORCH_TIP + (10j if self.emotion is Emotion.EXHAUSTED else 0j)
        return -tip.conjugate() if self.looks_left else tip

    def draw(self, painter: Painter) -> None:
        """Draw the explorer's parts, the farthest first."""
        angle = math.tau * (self.stride or 0) / STRIDE_POSES
        swing, lift = math.sin(angle), 0.0 if self.stride is None else math.cos(angle)
        is_exhausted = self.emotion is Emotion.EXHAUSTED
        drop = 10j if is_exhausted else -2j * abs(lift)
        lean = -12 if self.emotion is Emotion.HURT else 0 if self.stride is None else 4
        with painter.mirrored(self.looks_left):
            self._legs(painter, swing, lift)
            with painter.placed(14j + drop, lean), painter.placed(-14j):
                self._plait(painter, swing)
                self._pistol_arm(painter, swing)
                self._body(painter, swing)
                with painter.placed(1 - 13j, 14 if is_exhausted else 0):
                    self._head(painter)
                    self._hat(painter)
                self._free_arm(painter, swing)

    def _legs(self, painter: Painter, swing: float, lift: float) -> None:
        """Draw two legs, with one lifted as it swings forward. An exhausted explorer sits down."""
        for side, skin in (1, _SKIN_SHADE), (-1, _SKIN):
            hip = complex(3.5 * side, 16)
            foot = hip + complex(8 * swing * side, 12 - 4 * max(lift * side, 0))
            toe = foot + 3.5 + 0.5j
            if self.emotion is Emotion.EXHAUSTED:
                hip, foot = hip + 11j, complex(15 + 3 * side, 28 - 1.5 * side)
                toe = foot + 1 - 4j
            painter.stroke([hip, foot], 5.5, skin)
            painter.stroke([foot + (hip - foot) * 0.25, foot, toe], 6.5, _LEATHER)

    def _plait(self, painter: Painter, swing: float) -> None:
        """Draw the plait of hair, which bounces as the explorer walks."""
        knots = curve(-10 - 13j, -19 - 9j, complex(-19 - 2 * swing, 4 - 2 * abs(swing)), 4)
        for index, knot in enumerate(knots):
            painter.circle(knot, 4.6 - 0.45 * index, _HAIR)
        painter.circle(knots[-1] + 2.5j, 2, GOLD)
        painter.stroke([knots[-1] + 5j, knots[-1] - 1 + 8j], 4, _HAIR, 1.5)

    def _body(self, painter: Painter, swing: float) -> None:
        """Draw the pack, shorts, shirt, belt and scarf."""
        painter.box(-15 + 0j, 10 + 14j, _LEATHER, 3.5)
        painter.box(-8 + 11j, 16.5 + 9.5j, _KHAKI_SHADE, 3)
        painter.box(-8.5 - 2j, 17 + 16j, _SHIRT_SHADE, 5)
        painter.box(-5 - 2j, 13.5 + 15j, _SHIRT, 5)
        painter.box(-8.5 + 11j, 17 + 3.4j, _LEATHER, 1)
        painter.box(1.5 + 10.6j, 4 + 4.2j, GOLD, 1)
        painter.stroke([-6 + 0j, complex(-14, 1 + 2 * swing)], 4, CARNELIAN, 2)
        painter.ellipse(0.5 + 0.5j, 9, 3.4, CARNELIAN)
        painter.polygon([-1 + 2j, 8 + 1j, 4.5 + 8j], CARNELIAN)

    def _pistol_arm(self, painter: Painter, swing: float) -> None:
        """Draw the far arm and the pistol: aimed, raised in joy, or swinging."""
        resting_angle = -30 if self.emotion is Emotion.HAPPY else 38 - 14 * swing
        reach = 1.3 if self.emotion is Emotion.HAPPY else 1.0
        with painter.placed(6 + 4j, resting_angle if self.aim is None else self.aim, reach):
            painter.stroke([0j, 12 + 0j], 4.6, _SKIN_SHADE)
            painter.stroke([0j, 3 + 0j], 6, _SHIRT_SHADE)
            if self.emotion not in (Emotion.EXHAUSTED, Emotion.HAPPY):
                painter.stroke([13 - 2j, 12 + 3j], 3.4, _LEATHER)
                painter.box(11 - 5j, 12.5 + 4.4j, _STEEL, 1.4)
                painter.box(15 - 3.6j, 5 + 1.6j, BULLET_GREEN, 0.8)
            painter.circle(12 + 0.5j, 3, _SKIN)

    def _free_arm(self, painter: Painter, swing: float) -> None:
        """Draw the near arm, which waves, lifts food, holds the torch, or swings."""
        shoulder = -5 + 4j
        hands = {Emotion.HAPPY: -19 - 7j, Emotion.EATING: 4 - 1j, Emotion.HURT: -16 + 0j}
        hand = hands.get(self.emotion, complex(-6 + 6 * swing, 13.5 - abs(swing)))
        if self.has_torch:
            hand = _TORCH_HAND
            painter.stroke([hand + 2.5 + 5j, _TORCH_TIP], 3, _LEATHER, 5)
            painter.stroke([_TORCH_TIP + 0.5 + 1j, _TORCH_TIP], 7, _KHAKI_SHADE)
        painter.stroke([shoulder, hand], 4.6, _SKIN)
        painter.stroke([shoulder, shoulder + (hand - shoulder) * 0.25], 6.4, _SHIRT)
        painter.circle(hand, 3, _SKIN)

    def _head(self, painter: Painter) -> None:
        """Draw the hair and the face."""
        painter.ellipse(-1.5 - 1j, 14, 12.5, _HAIR)
        painter.ellipse(2 + 1j, 12, 11, _SKIN)
        painter.circle(-9 + 2.5j, 2.6, _SKIN)
        fringe = *curve(-9 + 1j, -2 - 2j, 2 - 7j), *curve(2 - 7j, 9 - 4j, 14 - 4j)
        painter.polygon([*fringe, 11 - 10j, -10 - 10j], _HAIR)
        for cheek in -3 + 5.5j, 11 + 5j:
            painter.ellipse(cheek, 2.5, 1.6, (240, 110, 100, 130))
        for eye in 0.2 + 1j, 8.6 + 1j:
            self._eye(painter, eye)
        self._mouth(painter, 4.6 + 6.6j)

    def _eye(self, painter: Painter, at: complex) -> None:
        """Draw one eye: open, closed in a smile, or tired."""
        if self.emotion in (Emotion.ALERT, Emotion.HURT):
            if self.emotion is Emotion.HURT:
                painter.circle(at, 3.6, WHITE)
            painter.ellipse(at, 1.9, 2.8 if self.emotion is Emotion.ALERT else 1.9, OUTLINE)
            painter.circle(at + 0.6 - 1j, 0.8, WHITE)
        else:
            bend = 3j if self.emotion is Emotion.EXHAUSTED else -4j
            painter.stroke(curve(at - 2.3 + 0.5j, at + bend, at + 2.3 + 0.5j, 4), 1.4, OUTLINE)

    def _mouth(self, painter: Painter, at: complex) -> None:
        """Draw a smile, a frown or an open mouth."""
        if self.emotion in (Emotion.ALERT, Emotion.EXHAUSTED):
            bend = 2.4j if self.emotion is Emotion.ALERT else -1.6j
            painter.stroke(curve(at - 2.2, at + bend, at + 2.2, 4), 1.1, _HAIR)
        else:
            painter.ellipse(at + 0.6j, 2.8, 2.4, (120, 30, 40))
            painter.ellipse(at + 1.8j, 1.8, 1.1, (240, 120, 120))

    def _hat(self, painter: Painter) -> None:
        """Draw the hat, tipped back so that the face shows."""
        with painter.placed(-0.5 - 9.5j, -8):
            painter.ellipse(1j, 21, 4.8, _KHAKI_SHADE)
            painter.ellipse(-0.3j, 21, 4.2, _KHAKI)
            painter.box(-11.5 - 13j, 23 + 13j, _KHAKI_SHADE, 6)
            painter.box(-8 - 13j, 19.5 + 12j, _KHAKI, 6)
            painter.stroke(curve(-10 - 3j, 0j, 10 - 3j), 3.6, CARNELIAN)
            painter.stroke(curve(-3 - 11.5j, 1 - 9j, 5 - 11.5j, 4), 1.2, _KHAKI_SHADE)
