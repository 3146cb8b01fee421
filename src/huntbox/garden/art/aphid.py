"""The aphid, which is the ladybird's food."""

import math
from dataclasses import dataclass

from huntbox.drawing.colours import WHITE, faded
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.palette import LEAF
from huntbox.garden.art.shapes import SIDES, arc, draw_dome, polar

_RIM = (160, 204, 64)
_TOP = (244, 255, 176)
_DARK = (20, 40, 22)  # Pale limbs would look like blades of grass.
_LEGS = ((0.3, 58.0), (0.12, 92.0), (-0.1, 118.0))  # each leg's x, and its angle in degrees
_BODY = ((0.58, 0.29, 0.33), (0.26, 0.34, 0.44), (-0.22, 0.64, 0.6))  # x, half length, half width


@dataclass(frozen=True)
class AphidFigure(Figure):
    """A plump, pear-shaped aphid, with swept-back antennae and two small tubes at its rear."""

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
            swing = 10 * math.sin(math.tau * self.stride) * side * (-1) ** index
            knee = forward + polar(0.56 + 0.1 * index, degrees + swing)
            foot = knee + polar(0.17, degrees * 1.35 - 20 + swing)
            painter.stroke([complex(forward, 0), knee, foot], 0.1, _DARK, 0.06)
        painter.stroke(curve(0.75 + 0.08j, 1.02 + 0.22j, 0.8 + 0.48j, 8), 0.06, _DARK, 0.04)
        painter.stroke([-0.6 + 0.3j, -0.81 + 0.43j], 0.13, _DARK, 0.1)

    def _draw_body(self, painter: Painter) -> None:
        """Draw its head, chest and ringed belly inside one dark outline, and then its eyes."""
        for x, length, width in _BODY:
            painter.ellipse(complex(x, 0), length + 0.06, width + 0.06, _DARK)
        for x, length, width in _BODY:
            draw_dome(painter, complex(x, 0), length, width, _RIM, _TOP)
        for ring, width in enumerate((0.5, 0.52, 0.42)):
            line = arc(complex(0.02 - 0.25 * ring, 0), 0.14, width, 105, 255)
            painter.stroke(line[::4], 0.035, faded(LEAF, 0.45))
        for side in SIDES:
            painter.circle(complex(0.66, 0.19 * side), 0.115, _DARK)
            painter.circle(complex(0.69, 0.19 * side - 0.025), 0.04, WHITE)
