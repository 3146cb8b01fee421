"""The spider: eight banded legs, a patterned abdomen, palps, fangs and eyes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from huntbox.core.vectors import Vector, unit
from huntbox.drawing.colours import WHITE, Colour, mixed
from huntbox.drawing.figure import Figure, JointedFigure
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.animal import AnimalFigure, foot_reach
from huntbox.garden.art.palette import CREAM, SOOT, SPIDER, shaded
from huntbox.garden.art.shapes import SIDES, Highlight, draw_dome, draw_eye, polar

_REACH = 0.14  # how far a foot goes forward, and back
_CHEST = 0.24 + 0j
_ABDOMEN, _HALF_LENGTH = -0.28 + 0j, 0.38
# The legs of one side: the hip's direction, the foot's usual place, and the knee's bend.
_LEGS = (
    (46, 0.68 + 0.4j, 0.15),
    (74, 0.4 + 0.74j, 0.06),
    (108, -0.17 + 0.8j, -0.05),
    (136, -0.56 + 0.57j, -0.11),
)


class SpiderFigure(AnimalFigure, JointedFigure):
    """A spider, which walks on four legs at a time. It sprints with its front legs raised."""

    own_colours = SPIDER, CREAM
    lift = 0.08

    def parts(self) -> Sequence[Figure]:
        """Return its legs, its palps, its abdomen with any highlight, and its head."""
        main, accent, width = self.main, self.accent, 0.35 - 0.09 * self.slimness
        highlight = Highlight(_ABDOMEN, _HALF_LENGTH, width, self.heading)
        return (
            _Legs(self.stride, main, accent, self.is_sprinting, self.is_sick),
            _Palps(self.antenna, self.wave, main, accent, self.is_sprinting),
            _Abdomen(self.spots, width, main, accent),
            *(() if self.is_sick else (highlight,)),
            _Head(self.gaze, main, self.is_sick),
        )


class FarSpiderFigure(AnimalFigure):
    """A distant spider: two discs and eight plain legs."""

    own_colours = SpiderFigure.own_colours
    lift = 0.1

    def draw(self, painter: Painter) -> None:
        """Draw its legs, its head, and its abdomen with one stripe."""
        main = self.main
        for side in SIDES:
            for leg in _leg_joints(self.stride, side, self.is_sprinting, self.is_sick):
                painter.stroke(leg, 0.11, main, 0.07)
        painter.circle(0.32 + 0j, 0.28, shaded(main, 0.3))
        painter.ellipse(-0.28 + 0j, 0.48, 0.44, shaded(main, 0.5))
        painter.ellipse(-0.28 + 0j, 0.44, 0.39, main)
        painter.ellipse(-0.28 + 0j, 0.28, 0.09, self.accent)


def _leg_joints(
    stride: float, side: int, is_sprinting: bool, is_sick: bool
) -> Iterator[list[Vector]]:
    """Yield the hip, knee, ankle and foot of each leg on one side. Neighbours step in turn."""
    for index, (degrees, place, bend) in enumerate(_LEGS):
        reach = foot_reach(stride + index / 2 + (1 - side) / 4) * _REACH
        hip, foot = _CHEST + polar(0.15, degrees), place + reach
        if is_sprinting and index == 0:
            foot, bend = complex(0.9, 0.24 + reach / 4), 0.26
        elif is_sick:
            foot, bend = hip + (foot - hip) * 0.74, bend * 1.5
        out = unit(foot - hip) * 1j * bend
        knee, ankle = hip + (foot - hip) * 0.42 + out, hip + (foot - hip) * 0.76 + out * 0.72
        yield [joint if side > 0 else joint.conjugate() for joint in (hip, knee, ankle, foot)]


@dataclass(frozen=True)
class _Legs(Figure):
    """Eight legs, which are drawn in when the spider is sick."""

    stride: float
    main: Colour
    accent: Colour
    is_sprinting: bool
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw each leg dark, then lighter along its top, with a pale band below each joint."""
        dark, light = shaded(self.main, 0.72), shaded(self.main, 0.18)
        for side in SIDES:
            for leg in _leg_joints(self.stride, side, self.is_sprinting, self.is_sick):
                _, knee, ankle, foot = leg
                painter.stroke(leg, 0.1, dark, 0.03)
                painter.stroke(leg[:3], 0.058, light, 0.028)
                painter.stroke([knee, knee + (ankle - knee) * 0.16], 0.052, self.accent, 0.044)
                painter.stroke([ankle, ankle + (foot - ankle) * 0.22], 0.036, self.accent, 0.028)


@dataclass(frozen=True)
class _Palps(Figure):
    """Two short feelers that tap in turn, and the fangs, which open when the spider sprints."""

    length: float
    wave: float
    main: Colour
    accent: Colour
    is_open: bool

    def draw(self, painter: Painter) -> None:
        """Draw each palp with its pale tip, and each jaw with its fang."""
        dark = shaded(self.main, 0.72)
        for side in SIDES:
            degrees = 18 + 12 * math.sin(math.tau * self.wave + side) + 14 * self.is_open
            root, reach = 0.42 + 0.11j, 0.17 + 0.12 * self.length
            tip, jaw = root + polar(reach, degrees), complex(0.56, 0.045 + 0.03 * self.is_open)
            with painter.placed(squash=side):
                palp = curve(root, root + polar(reach * 0.6, degrees + 34), tip, 5)
                painter.stroke(palp, 0.055, dark, 0.04)
                painter.circle(tip, 0.028, self.accent)
                fang = curve(jaw, jaw + 0.07 + 0.015j, jaw + 0.09 - 0.03j, 4)
                painter.stroke(fang, 0.036, CREAM, 0.008)
                painter.stroke([0.44 + 0.04j, jaw], 0.085, dark, 0.06)


@dataclass(frozen=True)
class _Abdomen(Figure):
    """The round abdomen, with an inherited pattern: a stripe, a cross, chevrons or dots."""

    spots: float
    width: float
    main: Colour
    accent: Colour

    def draw(self, painter: Painter) -> None:
        """Draw the spinnerets, the dome, a dark leaf shape, and the pattern on that."""
        rim = shaded(self.main, 0.62)
        for side in SIDES:
            painter.ellipse(_ABDOMEN + complex(-_HALF_LENGTH, 0.025 * side), 0.05, 0.026, rim)
        draw_dome(painter, _ABDOMEN, _HALF_LENGTH, self.width, rim, self.main)
        with painter.placed(_ABDOMEN, scale=_HALF_LENGTH, squash=self.width / _HALF_LENGTH):
            for x, size in (0.38, 0.44), (-0.02, 0.46), (-0.38, 0.34), (-0.66, 0.2):
                painter.ellipse(complex(x, 0), size * 0.72, size * 1.1, shaded(self.main, 0.34))
            self._draw_pattern(painter, min(int(self.spots * 5), 4))

    def _draw_pattern(self, painter: Painter, pattern: int) -> None:
        """Draw one of five patterns, on an abdomen whose radius is 1."""
        for row, x in enumerate((0.5, 0.2, -0.1, -0.38, -0.62)):
            size, at = 0.12 - 0.016 * row, complex(x, 0)
            if pattern in (0, 1, 2):
                painter.ellipse(at, size * (1.9 if pattern == 0 else 1.1), size * 0.85, self.accent)
            for side in SIDES:
                if pattern in (1, 2) and row == 1:
                    painter.ellipse(at + 0.28j * side, 0.075, 0.14, self.accent)
                if pattern in (2, 4) and row != pattern - 1:
                    painter.circle(at + 2.6j * size * side, size * pattern / 4.6, self.accent)
                if pattern == 3:
                    tip = at + complex(-1.2, 3.4 * side) * size
                    painter.stroke([at + 0.06, tip], size * 1.1, self.accent, size * 0.4)


@dataclass(frozen=True)
class _Head(Figure):
    """The head and chest, with two large eyes that look at the target, and four small ones."""

    gaze: float
    main: Colour
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw the chest with its pale mark, and then the eyes."""
        rim = shaded(self.main, 0.72)
        draw_dome(painter, _CHEST + 0.03, 0.24, 0.2, rim, shaded(self.main, 0.14))
        painter.ellipse(0.19 + 0j, 0.1, 0.03, mixed(self.main, CREAM, 0.35))
        for side in SIDES:
            for eye in complex(0.385, 0.155 * side), complex(0.335, 0.145 * side):
                painter.circle(eye, 0.022, SOOT)
                painter.circle(eye + 0.006, 0.008, WHITE)
            draw_eye(painter, complex(0.44, 0.072 * side), 0.076, self.gaze, self.is_sick)
