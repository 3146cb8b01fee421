"""The bird, which hunts ladybirds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import WHITE, Colour, faded, mixed
from huntbox.drawing.figure import Figure, JointedFigure
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.animal import AnimalFigure
from huntbox.garden.art.palette import BIRD, CREAM, POLLEN, SOOT, paled_if_sick, shaded
from huntbox.garden.art.shapes import SIDES, draw_dome, leaf_edge, polar

_BLUES = BIRD, (44, 84, 176)  # its own main colour, and that of its long feathers
_RUST = (236, 140, 76)


class BirdFigure(AnimalFigure, JointedFigure):
    """A bird in flight, seen from above. Its stride is a wingbeat, and it shows no looks."""

    own_colours = BIRD, _RUST
    lift = 0.2  # The bird flies high, so its shadow falls far aside. Both still fit in its circle.

    def parts(self) -> Sequence[Figure]:
        """Return its wings and its body."""
        main, dark = (self.colours[0], shaded(self.colours[0], 0.48)) if self.colours else _BLUES
        throat, bar = (self.colours[1],) * 2 if len(self.colours) > 1 else (_RUST, CREAM)
        wings = _Wings(self.stride, main, dark, bar, self.is_sick)
        return wings, _Body(main, dark, throat, self.is_sick)


@dataclass(frozen=True)
class _Wings(Figure):
    """Two wings, which look shorter and more swept back at the top of their beat."""

    flap: float
    main: Colour
    dark: Colour
    bar: Colour
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw one wing and its mirror image."""
        span = 0.8 + 0.2 * math.cos(math.tau * self.flap)
        sweep = 5 + 9 * math.sin(math.tau * self.flap)
        for side in SIDES:
            with painter.placed(squash=side), painter.placed(0.12 + 0j, sweep, squash=span):
                self._draw_wing(painter)

    def _draw_wing(self, painter: Painter) -> None:
        """Draw the right wing: long dark feathers, a pale bar, and the bright shoulder."""
        bone = curve(0.05 + 0.05j, 0.22 + 0.22j, 0.13 + 0.36j, 9)
        main, dark = self.main, self.dark
        rows = (1.0, dark), (0.68, self.bar), (0.58, mixed(main, dark, 0.3)), (0.34, main)
        for reach, colour in rows:
            for index, root in enumerate(bone):
                share = index / 9
                shaft = polar(reach * 0.39, 178 - 76 * share**2)
                tint = mixed(colour, main, 0.22 * (index % 2))
                _draw_feather(painter, root, root + shaft, 0.056, paled_if_sick(tint, self.is_sick))
        painter.stroke(bone, 0.09, paled_if_sick(mixed(main, WHITE, 0.18), self.is_sick), 0.04)


@dataclass(frozen=True)
class _Body(Figure):
    """The bird's tail, back, head and beak."""

    main: Colour
    dark: Colour
    throat: Colour
    is_sick: bool

    def draw(self, painter: Painter) -> None:
        """Draw the parts from the tail to the head."""
        colours = self.dark, self.main, self.throat, CREAM
        dark, main, throat, cream = (paled_if_sick(colour, self.is_sick) for colour in colours)
        for degrees, length in (17, 0.54), (9, 0.49), (2, 0.44):
            for side in SIDES:
                tip = -0.2 - polar(length, degrees * side)
                _draw_feather(painter, -0.2 + 0j, tip, 0.05, mixed(dark, main, 0.5 - degrees / 40))
        painter.ellipse(0.24 + 0j, 0.2, 0.155, throat)
        _draw_feather(painter, 0.36 + 0j, -0.44 + 0j, 0.14, mixed(dark, main, 0.45))
        draw_dome(painter, 0.08 + 0j, 0.3, 0.125, mixed(dark, main, 0.5), main)
        painter.polygon([0.5 + 0.05j, 0.66 + 0j, 0.5 - 0.05j], POLLEN)
        painter.polygon([0.5 + 0.05j, 0.66 + 0j, 0.5 + 0j], mixed(POLLEN, SOOT, 0.25))
        painter.ellipse(0.41 + 0j, 0.125, 0.128, cream)
        draw_dome(painter, 0.405 + 0j, 0.135, 0.092, mixed(dark, main, 0.3), main)
        painter.ellipse(0.4 - 0.025j, 0.06, 0.028, faded(WHITE, 0.3))
        for side in SIDES:
            painter.circle(complex(0.465, 0.088 * side), 0.026, SOOT)


def _draw_feather(painter: Painter, root: Vector, tip: Vector, width: float, fill: Colour) -> None:
    """Draw a feather that reaches `width` to each side of its centre line."""
    share = width / abs(tip - root)
    painter.polygon(leaf_edge(tip, root, share) + leaf_edge(tip, root, -share)[::-1], fill)
