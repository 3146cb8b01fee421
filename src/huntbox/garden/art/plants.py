"""The green plants. Each takes a `variety`, the seed from which its leaves are placed."""

from dataclasses import dataclass

from huntbox.core.chance import Random, Stream, seeded
from huntbox.drawing.colours import faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.painter import Painter, curve
from huntbox.garden.art.palette import CREAM, DEEP_LEAF, LEAF, POLLEN, SHADE, YOUNG_LEAF
from huntbox.garden.art.shapes import SIDES, draw_leaf, leaf_edge, polar, spiral


@dataclass(frozen=True)
class Decoration(Figure):
    """Something that grows or lies in the garden, in one of a few varieties."""

    variety: int = 0

    lift = 0.07  # Most decorations stand a little above the ground.

    def _chance(self) -> Random:
        """Return a random generator that is always the same for this variety."""
        return seeded(self.variety, Stream.LOOKS)


class LawnFigure(Decoration):
    """Faint blades of grass and specks of earth, which give the ground its texture."""

    lift = 0.0  # The lawn is flat, so it has no shadow.

    def draw(self, painter: Painter) -> None:
        """Scatter little fans of blades, light and dark."""
        chance = self._chance()
        for place in spiral(26):
            root = place * 0.74 + chance.direction() * 0.08
            colour = faded(SHADE, 0.13) if chance.below(2) else faded(YOUNG_LEAF, 0.15)
            lean = chance.between(0, 360)
            for blade in range(3):
                tip = root + polar(chance.between(0.09, 0.17), lean + 32 * blade)
                painter.stroke([root, tip], 0.032, colour, 0.008)
            speck = place * 0.8 + chance.direction() * 0.15
            painter.circle(speck, chance.between(0.008, 0.018), faded(CREAM, 0.1))


class FernFigure(Decoration):
    """A fern, with curved fronds all round its centre."""

    def draw(self, painter: Painter) -> None:
        """Draw a ring of long dark fronds, and shorter, younger ones over them."""
        chance = self._chance()
        for count, length, youth in (7, 0.88, 0.0), (5, 0.58, 0.45):
            first = chance.between(0, 360)
            for frond in range(count):
                degrees = first + 360 * frond / count + chance.between(-12, 12)
                with painter.placed(0j, degrees, length * chance.between(0.82, 1.0)):
                    self._draw_frond(painter, youth + chance.between(0, 0.25))

    def _draw_frond(self, painter: Painter, youth: float) -> None:
        """Draw a curved stem, with pairs of leaflets that shorten toward its tip."""
        stem = curve(0j, 0.55 - 0.12j, 0.95 + 0.14j, 13)
        for index in range(2, 13):
            share = index / 13
            along = (stem[index + 1] - stem[index]) / abs(stem[index + 1] - stem[index])
            length = 0.03 + 0.75 * share**0.7 * (1 - share)
            colour = mixed(LEAF, YOUNG_LEAF, youth + 0.35 * share)
            for side in SIDES:
                tip = stem[index] + along * polar(length, 62 * side)
                edges = leaf_edge(stem[index], tip, 0.15, 4), leaf_edge(tip, stem[index], 0.15, 4)
                leaflet = edges[0] + edges[1]
                painter.polygon([point + 0.012j * side - 0.012 for point in leaflet], DEEP_LEAF)
                painter.polygon(leaflet, mixed(colour, SHADE, 0.1 * (side > 0)))
        painter.stroke(stem, 0.022, mixed(YOUNG_LEAF, LEAF, 0.3), 0.008)


class HostaFigure(Decoration):
    """A plant with large, pale-edged leaves. It grows along the garden's edges."""

    def draw(self, painter: Painter) -> None:
        """Draw leaves from the outside in, each ribbed from stalk to tip."""
        chance = self._chance()
        for leaf in range(14):
            tip = polar(chance.between(0.82, 0.9) - leaf / 30, 137.5 * leaf + 50 * self.variety)
            colour = mixed(DEEP_LEAF, (84, 156, 124), 0.2 + leaf / 24 + chance.between(0, 0.12))
            draw_leaf(painter, tip * 0.08, tip, 0.3, mixed(colour, (196, 220, 150), 0.4))
            painter.polygon(leaf_edge(tip * 0.08, tip * 0.96, 0.26), colour)
            painter.polygon(leaf_edge(tip * 0.08, tip * 0.96, -0.26), mixed(colour, SHADE, 0.14))
            for width in -0.17, -0.09, 0.0, 0.09, 0.17:
                left, right = (leaf_edge(tip * 0.08, tip * 0.95, width + w) for w in (0, 0.012))
                painter.polygon(left + right[::-1], mixed(colour, SHADE, 0.28))


class CloverFigure(Decoration):
    """A low mat of clover."""

    def draw(self, painter: Painter) -> None:
        """Draw sprigs of three heart-shaped leaves."""
        chance = self._chance()
        for place in spiral(8):
            colour = mixed((58, 128, 88), (108, 170, 104), chance.fraction())
            at, first = place * 0.55 + chance.direction() * 0.1, chance.between(0, 120)
            size = chance.between(0.17, 0.25)
            for leaf in range(3):
                with painter.placed(at, first + 120 * leaf, size):
                    for side in SIDES:
                        half = mixed(colour, SHADE, 0.1 * (side > 0))
                        painter.circle(complex(0.68, 0.24 * side), 0.33, half)
                        painter.polygon([0j, complex(0.52, 0.52 * side), 0.85 + 0j], half)
                    painter.stroke([0.4 - 0.24j, 0.58 + 0j, 0.4 + 0.24j], 0.08, faded(CREAM, 0.3))


class GrassFigure(Decoration):
    """A tuft of long grass."""

    def draw(self, painter: Painter) -> None:
        """Draw curved blades from one root, the later ones paler, but never an aphid's lime."""
        chance = self._chance()
        for blade in range(26):
            tip = polar(chance.between(0.75, 0.88) - blade / 60, 137.5 * blade)
            pull = tip * polar(0.6, chance.between(-30, 8))
            colour = mixed(mixed(LEAF, DEEP_LEAF, 0.2), (92, 160, 108), blade / 28)
            painter.stroke(curve(0j, pull, tip, 7), 0.085, colour, 0.01)


class SoilFigure(Decoration):
    """The dark earth under a patch of plants."""

    lift = 0.0  # The soil is flat, so it has no shadow.

    def draw(self, painter: Painter) -> None:
        """Draw earth that fades into the moss round it."""
        for _ in range(3):
            painter.glow(0j, 1.0, faded((66, 50, 36), 0.9))


class RosetteFigure(Decoration):
    """A plant with broad leaves. A patch, where aphids breed, is drawn as several of these."""

    def draw(self, painter: Painter) -> None:
        """Draw rings of veined leaves, kept dark enough for a pale aphid to show on them."""
        chance = self._chance()
        for count, length, youth in (7, 0.88, 0.0), (5, 0.62, 0.2), (3, 0.33, 0.4):
            first = chance.between(0, 360)
            for leaf in range(count):
                tip = polar(length * chance.between(0.88, 1), first + 360 * leaf / count)
                colour = mixed((58, 122, 58), YOUNG_LEAF, 0.8 * youth + chance.between(0, 0.14))
                vein = mixed(colour, CREAM, 0.16)
                draw_leaf(painter, 0j, tip, 0.29, colour)
                painter.stroke([0j, tip * 0.88], 0.024, vein, 0.006)
                for share in 0.35, 0.52, 0.68:
                    for side in SIDES:
                        end = tip * complex(share + 0.14, (0.3 - 0.22 * share) * side)
                        painter.polygon([tip * (share - 0.015), end, tip * (share + 0.015)], vein)


class BushFigure(Decoration):
    """A dark bush in blossom. A shrub, which hides animals, is drawn as several of these."""

    lift = 0.13  # A bush stands taller than the other plants.

    def draw(self, painter: Painter) -> None:
        """Draw small leaves from the rim inward, paler where they face the sun."""
        chance = self._chance()
        painter.circle(0j, 0.66, mixed(DEEP_LEAF, SHADE, 0.35))
        for place in spiral(64):
            sunlit = 0.55 - 0.3 * abs(place) - 0.25 * (place.real + place.imag)
            colour = mixed(DEEP_LEAF, (66, 146, 122), sunlit + chance.between(-0.1, 0.1))
            outward = (place / abs(place) if place else 1) * polar(0.29, chance.between(-40, 40))
            draw_leaf(painter, place * 0.54, place * 0.54 + outward, 0.3, colour)
        for _ in range(1 + self.variety % 3):
            at = chance.direction() * chance.between(0.15, 0.55)
            for petal in range(5):
                painter.circle(at + polar(0.04, 72 * petal), 0.03, (226, 208, 240))
            painter.circle(at, 0.02, POLLEN)
