"""Small signs: crumbs, rings, and the specks that stand for animals too far off to make out."""

from dataclasses import dataclass

from huntbox.core.chance import Stream, seeded
from huntbox.drawing.colours import Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter
from huntbox.garden.art.palette import CREAM
from huntbox.garden.art.shapes import arc, polar


@dataclass(frozen=True)
class CrumbsFigure(Figure):
    """The splash of a meal."""

    colour: Colour
    progress: float  # from 0, at the bite, to 1, when the crumbs are gone

    def draw(self, painter: Painter) -> None:
        """Draw crumbs that fly out fast, slow down and dwindle."""
        chance, flown = seeded(0, Stream.LOOKS), 1 - (1 - self.progress) ** 3
        for crumb in range(16):
            at = polar(chance.between(0.35, 0.88) * (0.2 + 0.8 * flown), 137.5 * crumb)
            size = chance.between(0.045, 0.1) * (1 - self.progress**2)
            painter.circle(at, size, mixed(self.colour, CREAM, chance.between(0, 0.6)))


@dataclass(frozen=True)
class RingFigure(Figure):
    """A ring round something to be noticed."""

    colour: Colour
    width: float = 0.1
    opacity: float = 1.0

    def draw(self, painter: Painter) -> None:
        """Draw the ring just inside its circle."""
        outer, inner = 0.97, 0.97 - self.width
        band = arc(0j, outer, outer, 0, 180) + arc(0j, outer, outer, 180, 360)
        band += arc(0j, inner, inner, 360, 180) + arc(0j, inner, inner, 180, 0)
        painter.polygon(band, faded(self.colour, self.opacity))


@dataclass(frozen=True)
class SpeckFigure(Figure):
    """An animal a few pixels long, drawn bolder than life so that it still shows."""

    colour: Colour

    def draw(self, painter: Painter) -> None:
        """Draw an oval."""
        painter.ellipse(0j, 0.85, 0.66, self.colour)
