"""The aphid, which is the ladybird's food."""

import math
from dataclasses import dataclass

from huntbox.drawing.colours import WHITE, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.palette import APHID, DEEP_LEAF
from huntbox.garden.art.shapes import SIDES, arc, draw_dome, polar

_RIM = (112, 164, 56)
_LIMB = (190, 218, 120)
_LEGS = ((0.24, 52.0), (0.1, 92.0), (-0.06, 126.0))  # each leg's x, and its angle in degrees


@dataclass(frozen=True)
class AphidFigure(Figure):
    """A pear-shaped aphid, with swept-back antennae and two small tubes at its rear."""

    stride: float = 0.0  # how far through a pair of steps it is, from 0 to 1

    lift = 0.07  # The aphid stands close to the ground.

    def draw(self, painter: Painter) -> None:
        """Draw its limbs, then its body over them."""
        for side in SIDES:
            with painter.placed(squash=side):
                self._draw_limbs(painter, side)
        self._draw_body(painter)

    def _draw_limbs(self, painter: Painter, side: int) -> None:
        """Draw the three legs, the antenna and the tube of one side."""
        for index, (forward, degrees) in enumerate(_LEGS):
            swing = 14 * math.sin(math.tau * self.stride) * side * (-1) ** index
            knee = forward + polar(0.55, degrees + swing)
            foot = knee + polar(0.24, degrees * 1.35 - 20 + swing)
            painter.stroke([complex(forward, 0), knee, foot], 0.07, _LIMB, 0.035)
        painter.stroke(curve(0.55 + 0.06j, 0.98 + 0.2j, 0.62 + 0.58j, 8), 0.045, _LIMB, 0.025)
        painter.stroke([-0.5 + 0.2j, -0.76 + 0.36j], 0.085, _LIMB, 0.06)
        painter.circle(-0.76 + 0.36j, 0.04, DEEP_LEAF)

    def _draw_body(self, painter: Painter) -> None:
        """Draw its tail, ringed belly, chest, head and eyes."""
        painter.polygon([-0.6 + 0.1j, -0.84 + 0j, -0.6 - 0.1j], _RIM)
        draw_dome(painter, 0.46 + 0j, 0.18, 0.19, _RIM, APHID)
        draw_dome(painter, 0.2 + 0j, 0.25, 0.28, _RIM, APHID)
        draw_dome(painter, -0.22 + 0j, 0.5, 0.42, _RIM, mixed(APHID, WHITE, 0.15))
        for ring, width in enumerate((0.3, 0.36, 0.34, 0.26)):
            line = arc(complex(0.12 - 0.18 * ring, 0), 0.1, width, 105, 255)
            painter.stroke(line[::4], 0.022, faded(_RIM, 0.5))
        painter.ellipse(-0.18 - 0.16j, 0.2, 0.07, faded(WHITE, 0.5))
        for side in SIDES:
            painter.circle(complex(0.51, 0.135 * side), 0.062, (84, 24, 30))
            painter.circle(complex(0.525, 0.135 * side - 0.015), 0.018, WHITE)
