"""The decorations that belong to one kind of ground, and are found only in regions."""

from huntbox.drawing.colours import faded, mixed
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.palette import CREAM, DEEP_LEAF, SHADE
from huntbox.garden.art.plants import Decoration
from huntbox.garden.art.shapes import arc, draw_leaf, polar, spiral


class GritFigure(Decoration):
    """Grains and chips of stone, which give bare ground its texture."""

    lift = 0.0

    def draw(self, painter: Painter) -> None:
        """Scatter pale grains, each with its shadow."""
        chance = self._chance()
        for place in spiral(44):
            at, size = place * 0.8 + chance.direction() * 0.12, 0.01 + 0.03 * chance.fraction() ** 3
            painter.circle(at + size * (0.5 + 0.7j), size, faded(SHADE, 0.2))
            painter.circle(at, size, faded(CREAM, chance.between(0.1, 0.26)))


class LitterFigure(Decoration):
    """Old leaves, which give the floor of a wood its texture."""

    lift = 0.0

    def draw(self, painter: Painter) -> None:
        """Scatter small leaves in dull browns."""
        chance = self._chance()
        for place in spiral(15):
            stalk = place * 0.62 + chance.direction() * 0.12
            colour = faded(mixed((70, 84, 48), (132, 98, 52), chance.fraction()), 0.42)
            draw_leaf(painter, stalk, stalk + chance.direction() * 0.19, 0.26, colour)


class HeatherFigure(Decoration):
    """A cushion of heather in flower."""

    lift = 0.04

    def draw(self, painter: Painter) -> None:
        """Draw sprigs from the rim inward, each with bells that grow paler toward its tip."""
        chance = self._chance()
        bloom = mixed((158, 104, 168), (184, 112, 154), self.variety / 3)
        for place in spiral(38):
            root = place * 0.55
            sprig = (place * 0.26 + chance.direction() * 0.1) * polar(1, chance.between(-25, 25))
            painter.stroke([root * 0.7, root + sprig * 0.8], 0.11, (74, 84, 70), 0.05)
            for bell in range(5):
                at = root + sprig * bell / 4.4 + chance.direction() * 0.025
                colour = mixed(mixed(bloom, SHADE, 0.3 * abs(place)), CREAM, 0.05 * bell)
                painter.circle(at, 0.044 - 0.004 * bell, colour)


class DryGrassFigure(Decoration):
    """A tussock that has gone to seed."""

    def draw(self, painter: Painter) -> None:
        """Draw thin stalks that lean with the wind, some with an ear."""
        chance = self._chance()
        for stalk in range(34):
            tip = polar(chance.between(0.6, 0.76) - stalk / 110, 137.5 * stalk) + 0.1 - 0.04j
            colour = mixed((124, 112, 60), (198, 178, 112), stalk / 40 + chance.between(0, 0.15))
            points = curve(0j, tip * polar(0.6, chance.between(-26, 10)), tip, 6)
            painter.stroke(points, 0.05, colour, 0.012)
            if stalk % 3 == 0:
                painter.stroke(points[-2:], 0.065, mixed(colour, CREAM, 0.2), 0.025)


class ReedFigure(Decoration):
    """A clump of bulrushes."""

    lift = 0.13

    def draw(self, painter: Painter) -> None:
        """Draw straight, blue-green blades, and a few brown heads above them."""
        chance = self._chance()
        for blade in range(24):
            root, way = chance.direction() * 0.12, polar(1, 137.5 * blade + 30 * self.variety)
            colour = mixed(DEEP_LEAF, (136, 184, 132), 0.4 + blade / 36)
            draw_leaf(painter, root, root + way * (0.76 - blade / 70), 0.05, colour)
        for _ in range(4):
            way = chance.direction() * chance.between(0.7, 1)
            painter.stroke([0j, way * 0.7], 0.022, (150, 164, 104))
            painter.stroke([way * 0.42, way * 0.62], 0.085, (98, 64, 42))


class PuddleFigure(Decoration):
    """A gleam of shallow water, with lily pads on it."""

    lift = 0.0

    def draw(self, painter: Painter) -> None:
        """Draw water that fades into the mud, its ripples, and then the pads."""
        chance = self._chance()
        painter.glow(0j, 1.0, faded((96, 164, 178), 0.6))
        centre = chance.direction() * 0.3
        for radius in 0.14, 0.26, 0.4:
            ripple = arc(centre, radius, radius, 150, 300)
            painter.stroke(ripple, 0.02, faded(CREAM, 0.3 - radius / 2), 0.006)
        for place in spiral(2 + self.variety):
            at = place * 0.36 - centre * 0.8 + chance.direction() * 0.05
            size, notch = chance.between(0.11, 0.18), chance.between(0, 360)
            pad = [at, *arc(at, size, size, notch + 16, notch + 344)]
            painter.polygon([point + 0.015 + 0.02j for point in pad], faded(SHADE, 0.3))
            painter.polygon(pad, mixed((64, 132, 92), (104, 162, 100), chance.fraction()))
