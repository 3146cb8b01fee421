"""The small figures that show where an enemy aims, and that it sleeps."""

from dataclasses import dataclass

from huntbox.drawing.colours import PAPER, Colour
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter
from huntbox.tomb.art.palette import OUTLINE


@dataclass(frozen=True)
class ChevronFigure(Figure):
    """An arrowhead on the floor, which points so many degrees clockwise from east."""

    colour: Colour
    degrees: int

    radius = 15
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the arrowhead."""
        with painter.placed(degrees=self.degrees):
            painter.polygon([-8 - 9j, -1 - 9j, 7 + 0j, -1 + 9j, -8 + 9j, 0j], self.colour)


@dataclass(frozen=True)
class SnoreFigure(Figure):
    """The letter Z."""

    radius = 8
    outline = OUTLINE

    def draw(self, painter: Painter) -> None:
        """Draw the letter."""
        painter.stroke([-4 - 4j, 4 - 4j, -4 + 4j, 4 + 4j], 2.4, PAPER)
