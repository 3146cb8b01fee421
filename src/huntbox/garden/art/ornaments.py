"""The colourful decorations: flowers with their leaves, stones, toadstools and fallen leaves."""

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import WHITE, faded, mixed
from huntbox.drawing.painter import Painter
from huntbox.garden.art.palette import CREAM, DEEP_LEAF, LEAF, POLLEN, SHADE, YOUNG_LEAF
from huntbox.garden.art.plants import Decoration
from huntbox.garden.art.shapes import SIDES, draw_dome, draw_leaf, polar, spiral

# No flower is red, so that none is mistaken for a ladybird.
_FLOWERS = (  # petals, their width, the colour at their tips and at their roots
    (15, 0.095, CREAM, (214, 214, 206)),
    (8, 0.2, (248, 176, 204), (214, 104, 160)),
    (5, 0.3, (176, 160, 240), (112, 96, 200)),
    (5, 0.3, (252, 222, 104), (232, 168, 48)),
)


class FlowerFigure(Decoration):
    """The head of a daisy, cosmos, cranesbill or buttercup, high on its stem."""

    lift = 0.2  # A flower stands well above its leaves.

    def draw(self, painter: Painter) -> None:
        """Draw a ring of petals round a centre of pollen."""
        count, width, tip, root = _FLOWERS[self.variety % len(_FLOWERS)]
        for petal in range(count):
            with painter.placed(0j, 360 * petal / count + 20):
                painter.ellipse(0.43 + 0j, 0.34, width + 0.012, mixed(root, tip, 0.3))
                painter.ellipse(0.44 + 0j, 0.32, width - 0.008, tip)
                painter.ellipse(0.28 + 0j, 0.2, width * 0.5, faded(root, 0.55))
        painter.circle(0.02 + 0.03j, 0.21, faded(SHADE, 0.25))
        draw_dome(painter, 0j, 0.19, 0.19, (206, 132, 30), POLLEN)
        for grain in spiral(14):
            painter.circle(grain * 0.14, 0.016, mixed(POLLEN, WHITE, 0.5))


class FoliageFigure(Decoration):
    """The leaves that lie under a cluster of flowers."""

    def draw(self, painter: Painter) -> None:
        """Draw narrow leaves all round one root."""
        chance = self._chance()
        for leaf in range(13):
            colour = mixed(mixed(LEAF, DEEP_LEAF, 0.35), YOUNG_LEAF, leaf / 36)
            tip = polar(chance.between(0.78, 0.88) - leaf / 50, 137.5 * leaf + 40 * self.variety)
            draw_leaf(painter, 0j, tip, 0.15, colour)


class StoneFigure(Decoration):
    """A worn stone with a little lichen, and pebbles beside it."""

    def draw(self, painter: Painter) -> None:
        """Draw the pebbles, then the stone."""
        chance = self._chance()
        for size in 0.13, 0.18, 0.1:
            self._draw_stone(painter, chance.direction() * 0.7, size, chance.between(0, 180))
        self._draw_stone(painter, 0j, 0.6, 70 * self.variety)
        for _ in range(9):
            at = 0.14 + 0.1j + chance.direction() * chance.between(0, 0.2)
            painter.circle(at, chance.between(0.02, 0.06), faded((168, 186, 110), 0.55))

    def _draw_stone(self, painter: Painter, at: Vector, size: float, degrees: float) -> None:
        """Draw a lumpy outline in layers, each smaller, paler and nearer the sun."""
        top = mixed((178, 180, 178), (190, 176, 156), self.variety % 3 / 2)
        outline = [
            polar(0.86 + 0.1 * polar(1, 2 * turn).real + 0.04 * polar(1, 3 * turn).imag, turn)
            for turn in range(0, 360, 8)
        ]
        for layer in range(12):
            shrink = (layer / 12) ** 1.8
            middle = at - (0.2 + 0.26j) * size * shrink
            with painter.placed(middle, degrees, size * (1 - 0.7 * shrink)):
                painter.polygon(outline, mixed((78, 88, 94), top, (layer / 11) ** 0.8))


class ToadstoolFigure(Decoration):
    """Three toadstools. They are brown, so that none is mistaken for a ladybird."""

    lift = 0.13  # Toadstools stand on stalks.

    def draw(self, painter: Painter) -> None:
        """Draw three flecked caps, the largest last."""
        chance = self._chance()
        first = 97 * self.variety
        for reach, degrees, size in (0.6, 70, 0.2), (0.52, 0, 0.3), (0.3, 200, 0.48):
            with painter.placed(polar(reach, first + degrees), scale=size):
                painter.circle(0j, 1.0, (238, 220, 184))
                draw_dome(painter, -0.02 - 0.03j, 0.94, 0.94, (150, 88, 52), (222, 166, 102))
                painter.glow(-0.25 - 0.3j, 0.55, faded(CREAM, 0.4))
                for fleck in spiral(11):
                    at = fleck * 0.68 + chance.direction() * 0.07
                    painter.circle(at, chance.between(0.05, 0.1), CREAM)


class FallenLeafFigure(Decoration):
    """A dry leaf."""

    def draw(self, painter: Painter) -> None:
        """Draw the blade, its stalk and its veins."""
        chance = self._chance()
        colour = mixed((146, 110, 58), (190, 162, 78), chance.fraction())
        vein = mixed(colour, SHADE, 0.35)
        with painter.placed(0j, chance.between(0, 360)):
            draw_leaf(painter, -0.6 + 0j, 0.82 + 0j, 0.25, colour)
            painter.stroke([-0.85 + 0.08j, -0.6 + 0j, 0.7 + 0j], 0.05, vein, 0.012)
            for along in -0.4, -0.12, 0.16:
                for side in SIDES:
                    painter.stroke([along + 0j, complex(along + 0.26, 0.24 * side)], 0.018, vein)
