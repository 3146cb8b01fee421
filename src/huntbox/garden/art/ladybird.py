"""The ladybird: six legs, a spotted shell, wings, a head, eyes and antennae."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from huntbox.drawing.colours import Colour, faded, from_hue, mixed
from huntbox.drawing.figure import Figure, JointedFigure
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.animal import AnimalFigure
from huntbox.garden.art.palette import CREAM, LADYBIRD, SOOT, paled_if_sick, shaded
from huntbox.garden.art.shapes import SIDES, Highlight, arc, draw_dome, draw_eye, polar

_CENTRE = -0.17 + 0j  # of her shell
_HALF_LENGTH = 0.52  # of her shell
_HALF_DISC = arc(0j, 1, 1, 0, 180)
_HINGE = 0.24 + 0j  # where the shell's two halves swing open
_OPEN_ANGLE = 50.0  # degrees
_LEGS = ((0.2, 50.0), (-0.02, 92.0), (-0.24, 132.0))  # each leg's x, and its angle in degrees
_SPOTS = (  # on one half of the shell, as shares of its length and width, with each one's size
    ((-0.05 + 0.52j, 0.24),),
    ((0.28 + 0.55j, 0.19), (-0.42 + 0.44j, 0.2)),
    ((0.36 + 0.6j, 0.14), (-0.05 + 0.32j, 0.19), (-0.52 + 0.52j, 0.15)),
    ((0.42 + 0.52j, 0.14), (0.06 + 0.25j, 0.14), (-0.14 + 0.7j, 0.15), (-0.58 + 0.32j, 0.15)),
    (
        (0.44 + 0.56j, 0.12),
        (0.17 + 0.25j, 0.12),
        (-0.04 + 0.72j, 0.13),
        (-0.28 + 0.3j, 0.13),
        (-0.64 + 0.42j, 0.11),
    ),
)


@dataclass(frozen=True)
class LadybirdFigure(AnimalFigure, JointedFigure):
    """A ladybird, which walks like a beetle. She opens her shell and her wings to sprint."""

    hue: float = 0.2

    own_colours = LADYBIRD, SOOT

    @property
    def lift(self) -> float:
        """She rises a little when she sprints."""
        return 0.1 if self.is_sprinting else 0.06

    def parts(self) -> Sequence[Figure]:
        """Return her legs, antennae, head, wings if they are out, and shell."""
        width = 0.49 - 0.12 * self.slimness
        shell = _Shell(self.spots, width, *_colours_of(self), self.is_sprinting, self.is_sick)
        front = (
            _Legs(self.stride),
            _Antennae(self.antenna, self.wave, self.is_sick),
            _Head(self.gaze, self.is_sick),
        )
        if self.is_sprinting:
            return *front, _Wings(self.stride), shell
        highlight = Highlight(_CENTRE, _HALF_LENGTH, width, self.heading)
        return (*front, shell) if self.is_sick else (*front, shell, highlight)


class FarLadybirdFigure(AnimalFigure):
    """A distant ladybird. She has no legs, and a larger shell so that she is easy to see."""

    own_colours = LadybirdFigure.own_colours
    lift = 0.12  # A short shadow makes her stand out from the ground.

    def draw(self, painter: Painter) -> None:
        """Draw her wings if they are out, her head, and her shell with a seam and two spots."""
        shell, _, spot = _colours_of(self)
        if self.is_sprinting:
            for side in SIDES:
                painter.ellipse(complex(-0.25, 0.5 * side), 0.5, 0.28, faded(CREAM, 0.85))
        painter.circle(0.48 + 0j, 0.34, SOOT)
        width = 0.5 if self.is_sprinting else 0.64
        painter.ellipse(-0.12 + 0j, 0.7, width, shell)
        painter.stroke([0.5 + 0j, -0.78 + 0j], 0.07, faded(SOOT, 0.6))
        for side in SIDES:
            painter.circle(complex(-0.12, width / 2 * side), 0.13, spot)


def _colours_of(ladybird: AnimalFigure) -> tuple[Colour, Colour, Colour]:
    """Return the colours of her shell, its rim and her spots.

    Her own shell runs from crimson, which is commonest, through orange to amber.
    """
    spot = ladybird.accent if len(ladybird.colours) > 1 else SOOT
    if ladybird.colours:
        return ladybird.main, shaded(ladybird.main, 0.62), spot
    shell = ladybird.paled(from_hue(-2 + 42 * ladybird.hue**1.8, 0.84, 1.0))
    return shell, mixed(shell, (40, 56, 44) if ladybird.is_sick else (70, 0, 24), 0.62), spot


@dataclass(frozen=True)
class _Legs(Figure):
    """Six legs that walk like a beetle's: three swing forward while the other three push."""

    stride: float

    def draw(self, painter: Painter) -> None:
        """Draw each leg as a thigh, a shin and a foot."""
        for side in SIDES:
            for index, (forward, degrees) in enumerate(_LEGS):
                swing = 15 * math.sin(math.tau * self.stride) * side * (-1) ** index
                bend = (degrees - 80) * 0.45
                hip = complex(forward, 0.14)
                knee = hip + polar(0.38, degrees - bend / 2 + swing)
                ankle = knee + polar(0.15, degrees + bend + swing * 1.4)
                toe = ankle + polar(0.08, degrees + swing * 1.8)
                with painter.placed(squash=side):
                    painter.stroke([hip, knee], 0.08, SOOT, 0.06)
                    painter.stroke([knee, ankle, toe], 0.052, SOOT, 0.026)
                    painter.stroke([hip, knee], 0.016, (92, 86, 100))


@dataclass(frozen=True)
class _Antennae(Figure):
    """Two antennae that wave out of step with each other, and droop when she is sick."""

    length: float
    wave: float
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw each antenna as a curve with a knob at its end."""
        reach = 0.21 + 0.12 * self.length
        for side in SIDES:
            degrees = 40 + 15 * math.sin(math.tau * self.wave + side) + 50 * self.is_sick
            root = 0.58 + 0.05j
            tip = root + polar(reach, degrees)
            with painter.placed(squash=side):
                pull = root + polar(reach * 0.65, degrees - 32)
                painter.stroke(curve(root, pull, tip, 6), 0.028, SOOT, 0.02)
                painter.circle(tip, 0.033, SOOT)


@dataclass(frozen=True)
class _Head(Figure):
    """Her head, with eyes that look at her target."""

    gaze: float
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw the head and both eyes, half shut if she is sick."""
        draw_dome(painter, 0.46 + 0j, 0.17, 0.21, SOOT, (58, 54, 68))
        for side in SIDES:
            draw_eye(painter, complex(0.535, 0.108 * side), 0.094, self.gaze, self.is_sick)


@dataclass(frozen=True)
class _Wings(Figure):
    """The clear wings, and the bare back, that show when her shell is open."""

    beat: float

    def draw(self, painter: Painter) -> None:
        """Draw her ribbed back, then each wing twice so that it looks blurred."""
        draw_dome(painter, _CENTRE + 0.04, 0.45, 0.3, SOOT, (74, 56, 54))
        for rib in range(4):
            painter.stroke(arc(-0.13 * rib + 0j, 0.12, 0.26 - 0.03 * rib, 110, 250), 0.014, SOOT)
        degrees = -30 + 9 * math.sin(2 * math.tau * self.beat + 1)
        for side in SIDES:
            for lag, opacity in (11, 0.22), (0, 0.55):
                with painter.placed(squash=side), painter.placed(_HINGE, degrees + lag):
                    painter.ellipse(-0.54 + 0j, 0.49, 0.15, faded((226, 242, 255), opacity))
                    for spread in -0.08, 0.0, 0.08:
                        vein = curve(-0.1 + 0j, complex(-0.5, spread), complex(-0.95, spread), 4)
                        painter.stroke(vein, 0.01, faded((130, 104, 84), opacity))


@dataclass(frozen=True)
class _Shell(Figure):
    """The two spotted halves of her shell, and the collar that they hang from."""

    spots: float
    width: float
    colour: Colour
    rim: Colour
    spot_colour: Colour
    is_open: bool
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw one half and its mirror image, then the collar with its two pale marks."""
        for side in SIDES:
            with painter.placed(squash=side), painter.placed(_HINGE, -_OPEN_ANGLE * self.is_open):
                self._draw_half(painter)
        draw_dome(painter, 0.29 + 0j, 0.15, self.width * 0.68, SOOT, (56, 52, 66))
        for side in SIDES:
            with painter.placed(complex(0.33, self.width * 0.43 * side), 24 * side):
                painter.ellipse(0j, 0.055, 0.08, paled_if_sick(CREAM, self.is_sick))

    def _draw_half(self, painter: Painter) -> None:
        """Draw the right half about its hinge: darker toward the rim, so that it looks domed."""
        middle, colour, rim = _CENTRE - _HINGE, self.colour, self.rim
        for ring in range(12):
            scale = _HALF_LENGTH * math.cos(ring / 12 * math.pi / 2)
            with painter.placed(middle, scale=scale, squash=self.width / _HALF_LENGTH):
                painter.polygon(_HALF_DISC, mixed(rim, colour, (ring / 8) ** 0.8))
        for place, size in _SPOTS[min(int(self.spots * len(_SPOTS)), len(_SPOTS) - 1)]:
            centre = middle + complex(place.real * _HALF_LENGTH, place.imag * self.width)
            painter.ellipse(centre, size * _HALF_LENGTH, size * self.width * 1.05, self.spot_colour)
        painter.polygon(arc(middle + 0.3, 0.11, 0.085, 0, 180), SOOT)
        painter.stroke([middle + 0.4, middle - _HALF_LENGTH + 0.01], 0.016, mixed(rim, SOOT, 0.6))
