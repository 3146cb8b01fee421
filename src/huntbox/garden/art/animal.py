"""What the figures of all the animals share: their looks, their pose and their colours."""

import colorsys
import math
from dataclasses import dataclass
from typing import ClassVar

from huntbox.drawing.colours import Colour, from_hue
from huntbox.drawing.figure import Figure
from huntbox.garden.art.palette import paled_if_sick

MIDDLE_HUE = 0.5
"""An animal with this hue has exactly the main colour of its species."""


@dataclass(frozen=True)
class AnimalFigure(Figure):
    """One animal in one pose. The first four fields are its inherited looks, each from 0 to 1."""

    spots: float = 0.5
    slimness: float = 0.3
    hue: float = MIDDLE_HUE
    antenna: float = 0.6
    stride: float = 0.0  # how far through a pair of steps, a hop or a wingbeat it is, from 0 to 1
    wave: float = 0.0  # how far through a wave of its antennae, a sniff or a breath, from 0 to 1
    gaze: float = 0.0  # degrees to its right
    heading: float = 0.0  # degrees; only a highlight depends on it
    is_sprinting: bool = False
    is_sick: bool = False
    colours: tuple[Colour, ...] = ()  # main and accent. Any that is left out is the body's own.

    own_colours: ClassVar[tuple[Colour, Colour]]

    @property
    def main(self) -> Colour:
        """Its main colour: that of its species, changed a little by its hue."""
        red, green, blue = (self.colours or self.own_colours)[0][:3]
        turn, saturation, brightness = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
        shift = self.hue - MIDDLE_HUE
        brightness = min(brightness * (1 + 0.18 * shift), 1)
        return self.paled(from_hue(360 * turn + 24 * shift, saturation, brightness))

    @property
    def accent(self) -> Colour:
        """The colour of its markings."""
        return self.paled(self.colours[1] if len(self.colours) > 1 else self.own_colours[1])

    def paled(self, colour: Colour) -> Colour:
        """Return a colour, faded if the animal is sick."""
        return paled_if_sick(colour, self.is_sick)

    def stand_in(self) -> Figure:
        """Return an ordinary animal of about its colour."""
        return type(self)(hue=round(self.hue * 2) / 2, is_sick=self.is_sick, colours=self.colours)


def foot_reach(stride: float) -> float:
    """Return where a walking foot is, from 1 (forward) to -1 (back).

    For half of the stride it is on the ground, and goes back at a steady speed. Then it swings.
    """
    stride %= 1
    return 1 - 4 * stride if stride < 0.5 else math.cos(math.tau * stride)
