"""The frog: a blotched back, bulging eyes, and long legs that kick."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from huntbox.core.vectors import Vector, degrees_of
from huntbox.drawing.colours import WHITE, Colour, faded, mixed
from huntbox.drawing.figure import Figure, JointedFigure
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.animal import AnimalFigure
from huntbox.garden.art.palette import CREAM, FROG, POLLEN, SOOT, paled_if_sick, shaded
from huntbox.garden.art.shapes import (
    SIDES,
    Highlight,
    arc,
    draw_dome,
    draw_rounded,
    mirrored,
    polar,
)

_AMBER = (255, 190, 84)
# The joints of a right leg, from the body outward: first crouched, then at full stretch.
_HIND_LEG = (
    (-0.24 + 0.09j, 0.0 + 0.5j, -0.42 + 0.3j, -0.3 + 0.54j),
    (-0.22 + 0.08j, -0.44 + 0.3j, -0.66 + 0.14j, -0.77 + 0.19j),
)
_FRONT_LEG = (
    (0.27 + 0.17j, 0.25 + 0.38j, 0.44 + 0.42j),
    (0.27 + 0.17j, 0.17 + 0.34j, 0.04 + 0.43j),
)
_BLOTCHES = (  # each one's place and size. The more spots a frog inherits, the more it shows.
    (0.1 + 0.11j, 0.052),
    (-0.08 - 0.1j, 0.056),
    (0.2 - 0.1j, 0.04),
    (-0.14 + 0.09j, 0.042),
    (0.05 - 0.22j, 0.034),
    (-0.02 + 0.22j, 0.032),
    (0.27 + 0.07j, 0.028),
    (-0.24 - 0.06j, 0.028),
    (0.06 - 0.07j, 0.026),
    (-0.02 + 0.07j, 0.022),
    (0.16 + 0.23j, 0.024),
    (-0.1 - 0.21j, 0.022),
)


class FrogFigure(AnimalFigure, JointedFigure):
    """A frog, which hops. When it sprints, it leaps higher and stays longer in the air."""

    own_colours = FROG, _AMBER

    @property
    def lift(self) -> float:
        """Its shadow falls further away at the top of a hop."""
        return 0.05 + (0.14 if self.is_sprinting else 0.08) * _stretch(self)

    def parts(self) -> Sequence[Figure]:
        """Return its legs, its throat, its back with any highlight, and its eyes."""
        main, accent, width = self.main, self.accent, 0.35 - 0.08 * self.slimness
        breath = 0.0 if self.is_sprinting else round(2 + 2 * math.sin(math.tau * self.wave)) / 4
        highlight = Highlight(0.06 + 0j, 0.34, width * 0.9, self.heading)
        return (
            _Legs(_stretch(self), self.antenna, main, accent, self.is_sprinting),
            _Throat(breath, accent),
            _Back(self.spots, width, main, accent),
            *(() if self.is_sick else (highlight,)),
            _Eyes(self.gaze, main, self.is_sick),
        )


class FarFrogFigure(AnimalFigure):
    """A distant frog: a body, two eyes and four plain legs."""

    own_colours = FrogFigure.own_colours
    lift = 0.12

    def draw(self, painter: Painter) -> None:
        """Draw its legs, and then its body and eyes."""
        main, stretch = self.main, _stretch(self)
        for side in SIDES:
            with painter.placed(scale=1.1, squash=side):
                for leg, width in (_HIND_LEG, 0.2), (_FRONT_LEG, 0.11):
                    joints = [at + 0.06j for at in _between(leg, stretch)]
                    painter.stroke(joints, width, shaded(main, 0.28), 0.08)
                    painter.circle(joints[-1], 0.075, self.accent)
        painter.ellipse(0.16 + 0j, 0.58, 0.38, shaded(main, 0.55))
        painter.ellipse(0.17 + 0j, 0.53, 0.32, shaded(main, 0.08))
        for side in SIDES:
            painter.circle(complex(0.5, 0.25 * side), 0.15, self.paled(CREAM))
            painter.circle(complex(0.53, 0.26 * side), 0.08, SOOT)


def _stretch(frog: AnimalFigure) -> float:
    """Return how far the legs are stretched, from 0 to 1: a quick kick, a glide, and a fold."""
    landing = 0.95 if frog.is_sprinting else 0.75
    share = min(max(min(frog.stride / 0.25, (landing - frog.stride) / 0.3), 0.0), 1.0)
    most = 0.5 if frog.is_sick else 1.0 if frog.is_sprinting else 0.9
    return round(most * share * share * (3 - 2 * share), 2)


def _between(leg: Sequence[Sequence[Vector]], stretch: float) -> list[Vector]:
    """Return a leg's joints, part of the way from crouched to stretched."""
    return [bent + (straight - bent) * stretch for bent, straight in zip(*leg, strict=True)]


def _toes(foot: Vector, length: float, degrees: float, spread: float) -> list[Vector]:
    """Return the tips of three toes, `spread` degrees apart."""
    return [foot + polar(length, degrees + spread * index) for index in (-1, 0, 1)]


@dataclass(frozen=True)
class _Legs(Figure):
    """Two long, barred hind legs with webbed feet, and two short front legs."""

    stretch: float
    toes: float
    main: Colour
    accent: Colour
    is_sprinting: bool

    def draw(self, painter: Painter) -> None:
        """Draw one side and its mirror image, each leg from the foot up."""
        hip, knee, heel, foot = _between(_HIND_LEG, self.stretch)
        shoulder, elbow, hand = _between(_FRONT_LEG, self.stretch)
        toe, spread = 0.12 + 0.05 * self.toes, 40 if self.is_sprinting else 30
        for side in SIDES:
            with painter.placed(squash=side):
                toes = _toes(foot, toe, 62 + 104 * self.stretch, spread)
                web = [foot, *(foot + (tip - foot) * 0.85 for tip in toes)]
                painter.polygon(web, faded(self.accent, 0.6))
                self._draw_toes(painter, foot, toes)
                self._draw_limb(painter, heel, foot, 0.045)
                self._draw_limb(painter, knee, heel, 0.075)
                self._draw_limb(painter, hip, knee, 0.11)
                fingers = _toes(hand, toe * 0.75, degrees_of(hand - elbow), spread + 12)
                self._draw_toes(painter, hand, fingers)
                self._draw_limb(painter, elbow, hand, 0.042)
                self._draw_limb(painter, shoulder, elbow, 0.055)

    def _draw_limb(self, painter: Painter, start: Vector, end: Vector, width: float) -> None:
        """Draw a rounded piece of leg, `width` to each side, with dark bars if it is thick."""
        length, rim = abs(end - start) / 2, shaded(self.main, 0.55)
        painter.stroke([start, end], width * 1.25, rim)
        with painter.placed((start + end) / 2, degrees_of(end - start)):
            draw_dome(painter, 0j, length + width * 0.55, width, rim, self.main)
            for along in (-0.45, 0.0, 0.45) if width > 0.06 else ():
                bar = width * (0.85 - 0.4 * abs(along))
                painter.ellipse(complex(along * length, 0), 0.02, bar, shaded(self.main, 0.42))

    def _draw_toes(self, painter: Painter, at: Vector, tips: Sequence[Vector]) -> None:
        """Draw toes, each with a round pad."""
        for tip in tips:
            painter.stroke([at, tip], 0.036, mixed(self.main, self.accent, 0.5), 0.024)
            painter.circle(tip, 0.026, self.accent)


@dataclass(frozen=True)
class _Throat(Figure):
    """The throat, which swells at each side as the frog breathes."""

    breath: float
    accent: Colour

    def draw(self, painter: Painter) -> None:
        """Draw it, to be mostly covered by the head."""
        pale = mixed(self.accent, CREAM, 0.6)
        draw_dome(painter, 0.35 + 0j, 0.14, 0.26 + 0.07 * self.breath, shaded(pale, 0.15), pale)


@dataclass(frozen=True)
class _Back(Figure):
    """The head and back, with a stripe down the middle and inherited blotches."""

    spots: float
    width: float
    main: Colour
    accent: Colour

    def draw(self, painter: Painter) -> None:
        """Draw the rounded body, its markings and the nostrils."""
        waist = complex(0.04, self.width)
        side = curve(0.66 + 0j, 0.65 + 0.17j, 0.44 + 0.245j, 8)
        side += curve(0.44 + 0.245j, 0.36 + 0.27j, 0.28 + 0.265j, 3)
        side += curve(0.28 + 0.265j, waist + 0.14, waist, 5)
        side += curve(waist, waist - 0.22, -0.33 + 0.12j, 8)
        side += curve(-0.33 + 0.12j, -0.39 + 0.04j, -0.39 + 0j, 3)
        draw_rounded(painter, mirrored(side), 0.16 + 0j, shaded(self.main, 0.55), self.main)
        stripe = mixed(self.main, self.accent, 0.7)
        painter.polygon(arc(0.1 + 0j, 0.44, 0.018, 0, 360), stripe)
        for place, size in _BLOTCHES[: round(2 + 10 * self.spots)]:
            at = complex(place.real, place.imag * self.width / 0.33)
            painter.ellipse(at, size * 1.25 + 0.011, size + 0.011, faded(CREAM, 0.3))
            painter.ellipse(at, size * 1.25, size, shaded(self.main, 0.58))
        for y in -0.045, 0.045:
            painter.circle(complex(0.605, y), 0.012, shaded(self.main, 0.8))


@dataclass(frozen=True)
class _Eyes(Figure):
    """Two golden eyes on bumps, which look at the target and are half shut if the frog is sick."""

    gaze: float
    main: Colour
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw each bump, its eye, and any eyelid."""
        rim = shaded(self.main, 0.55)
        for side in SIDES:
            eye = complex(0.47, 0.185 * side)
            pupil = eye + polar(0.026, self.gaze)
            draw_dome(painter, eye - complex(0.022, 0.016 * side), 0.12, 0.115, rim, self.main)
            painter.circle(eye, 0.09, SOOT)
            draw_dome(painter, eye, 0.08, 0.08, paled_if_sick(POLLEN, self.is_sick), CREAM)
            painter.ellipse(pupil, 0.052, 0.042, SOOT)
            painter.circle(pupil + 0.014 - 0.014j, 0.014, WHITE)
            if self.is_sick:
                painter.polygon(arc(eye, 0.086, 0.086, 70, 290), shaded(self.main, 0.3))
