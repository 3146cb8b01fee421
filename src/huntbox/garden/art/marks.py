"""Small marks: crumbs, rings, and the specks that stand for distant animals."""

from dataclasses import dataclass

from huntbox.core.chance import Stream, seeded
from huntbox.drawing.colours import Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter
from huntbox.garden.art.palette import CREAM
from huntbox.garden.art.shapes import long_arc, polar


@dataclass(frozen=True)
class CrumbsFigure(Figure):
    """The crumbs that fly out when something is eaten."""

    colour: Colour
    elapsed: float  # from 0, at the bite, to 1, when the crumbs are gone

    def draw(self, painter: Painter) -> None:
        """Draw crumbs that fly out fast, slow down and shrink."""
        chance, flown = seeded(0, Stream.LOOKS), 1 - (1 - self.elapsed) ** 3
        for crumb in range(16):
            at = polar(chance.between(0.35, 0.88) * (0.2 + 0.8 * flown), 137.5 * crumb)
            size = chance.between(0.045, 0.1) * (1 - self.elapsed**2)
            painter.circle(at, size, mixed(self.colour, CREAM, chance.between(0, 0.6)))


@dataclass(frozen=True)
class RingFigure(Figure):
    """A ring that draws attention to a place."""

    colour: Colour
    width: float = 0.1
    opacity: float = 1.0

    def draw(self, painter: Painter) -> None:
        """Draw it inside its circle. Thick rings are drawn tiny, and need a wider margin."""
        edge = 1 - 0.7 * self.width
        outer, inner = long_arc(0j, edge), long_arc(0j, edge - self.width, span=-360)
        painter.polygon(outer + inner, faded(self.colour, self.opacity))


@dataclass(frozen=True)
class HaloFigure(Figure):
    """A pool of light with a bright rim, which makes a small thing easy to find."""

    def draw(self, painter: Painter) -> None:
        """Draw the light, and then the rim."""
        painter.circle(0j, 0.95, faded(CREAM, 0.2))
        RingFigure(CREAM, 0.06, 0.8).draw(painter)


@dataclass(frozen=True)
class DiscFigure(Figure):
    """A plain disc, which stands for a patch, a shrub or an animal on the minimap."""

    colour: Colour

    def draw(self, painter: Painter) -> None:
        """Fill its circle."""
        painter.circle(0j, 1, self.colour)


@dataclass(frozen=True)
class SpeckFigure(Figure):
    """An animal a few pixels long, drawn as a solid shape so that it still shows."""

    colour: Colour

    def draw(self, painter: Painter) -> None:
        """Draw an oval."""
        painter.ellipse(0j, 0.85, 0.66, self.colour)
