"""The small figures that effects, markers and menus are made of."""

import cmath
import math
from dataclasses import dataclass

from huntbox.drawing.colours import WHITE, Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.tomb.art.palette import FLAME, GOLD, PALE_GOLD

FLAME_POSES = 8


@dataclass(frozen=True)
class GlowFigure(Figure):
    """A soft blob, 32 units in radius: a light, a puff of dust or, flattened, a shadow."""

    colour: Colour
    squash: float = 1.0

    radius = 32

    def draw(self, painter: Painter) -> None:
        """Draw the blob."""
        with painter.placed(squash=self.squash):
            painter.glow(0j, self.radius, self.colour)


@dataclass(frozen=True)
class FlameFigure(Figure):
    """A flame that stands on the origin."""

    flicker: int

    radius = 36

    def draw(self, painter: Painter) -> None:
        """Draw four flame shapes, each inside the one before, and a spark."""
        angle = math.tau * self.flicker / FLAME_POSES
        tip = complex(4 * math.sin(angle), -27 + 3.5 * math.sin(3 * angle + 1))
        sides = *curve(-8 - 6j, -7 - 15j, tip, 5), *curve(tip, 6 - 16j - tip.real, 8 - 6j, 5)
        for size, colour in (1.0, (240, 88, 32)), (0.78, FLAME), (0.56, GOLD), (0.34, PALE_GOLD):
            with painter.placed(scale=size):
                painter.circle(-5j, 8, colour)
                painter.polygon(sides, colour)
        painter.circle(complex(-1.5 * tip.real, -22 - 1.5 * self.flicker), 1, GOLD)


@dataclass(frozen=True)
class StarFigure(Figure):
    """A star, 20 units in radius. A prize has five points and a twinkle has four."""

    colour: Colour
    points: int = 5

    radius = 21

    def draw(self, painter: Painter) -> None:
        """Draw the star, with one face of each point lit."""
        waist = 9.5 if self.points == 5 else 5
        corners = [
            cmath.rect(waist if index % 2 else 20, math.pi * (index / self.points - 0.5))
            for index in range(2 * self.points)
        ]
        painter.polygon(corners, self.colour)
        lit = mixed(self.colour, WHITE, 0.2)
        for index in range(0, len(corners), 2):
            painter.polygon([0j, corners[index - 1], corners[index]], lit)


@dataclass(frozen=True)
class RangeFigure(Figure):
    """A dotted circle, 150 units in radius, that shows how far the explorer can shoot."""

    colour: Colour

    radius = 153

    def draw(self, painter: Painter) -> None:
        """Draw the dots."""
        for dot in range(60):
            painter.circle(cmath.rect(150, math.tau * dot / 60), 1.7, self.colour)


@dataclass(frozen=True)
class CrosshairFigure(Figure):
    """Four corners round the thing that is aimed at or selected."""

    colour: Colour

    radius = 44

    def draw(self, painter: Painter) -> None:
        """Draw the corners."""
        for quarter in range(4):
            with painter.placed(degrees=90 * quarter):
                painter.stroke([24 - 38j, 38 - 38j, 38 - 24j], 3, faded(self.colour, 0.95))


@dataclass(frozen=True)
class DotFigure(Figure):
    """A plain dot: a crumb, a spark, a coin or a step of a route."""

    colour: Colour

    radius = 5

    def draw(self, painter: Painter) -> None:
        """Draw the dot."""
        painter.circle(0j, 4, self.colour)
