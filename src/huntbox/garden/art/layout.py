"""Where the decorations stand. Each plot follows from the seed alone, so any can be laid out."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from huntbox.core.chance import Random, Stream, derived_seed, seeded
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.garden.art.ornaments import (
    FallenLeafFigure,
    FlowerFigure,
    FoliageFigure,
    StoneFigure,
    ToadstoolFigure,
)
from huntbox.garden.art.plants import (
    CloverFigure,
    Decoration,
    FernFigure,
    GrassFigure,
    HostaFigure,
    LawnFigure,
)
from huntbox.garden.art.shapes import polar
from huntbox.garden.scene import Circle, Scene

_PLOT = 200  # units along a side; it has four spots, each for one decoration
_OVERHANG = 105  # the furthest that a decoration reaches out of its plot
_BORDER = 100  # so near an edge, the planting is lush
_VARIETIES = 4

_KINDS: tuple[tuple[type[Decoration] | None, float, int, int], ...] = (
    # What may stand on a spot, its radius, and its odds in the border and in the open.
    (FernFigure, 84, 24, 2),
    (FoliageFigure, 60, 34, 5),
    (GrassFigure, 52, 10, 8),
    (ToadstoolFigure, 34, 10, 2),
    (StoneFigure, 42, 10, 6),
    (CloverFigure, 52, 10, 16),
    (FallenLeafFigure, 26, 0, 7),
    (None, 0, 4, 55),
)


class Placed(NamedTuple):
    """A decoration in its place."""

    figure: Decoration
    position: Vector
    radius: float

    @property
    def sways(self) -> bool:
        """Whether the wind moves it."""
        return isinstance(self.figure, FlowerFigure | GrassFigure)

    @property
    def passes_for_animal(self) -> bool:
        """Whether from afar it is a speck of colour, as an animal is."""
        bright = FlowerFigure, StoneFigure, ToadstoolFigure, FallenLeafFigure
        return isinstance(self.figure, bright)


class Layout:
    """The decorations of one garden, and its patches and shrubs sorted by plot."""

    def __init__(self, scene: Scene) -> None:
        self._seed, self._width, self._height = scene.decor_seed, scene.width, scene.height
        self._patches, self._shrubs = _by_plot(scene.patches), _by_plot(scene.shrubs)
        # Where animals are small and many, the decorations must not outshine them.
        self._boldness = 0.62 if scene.patches else 1.0
        self._plot = lru_cache(maxsize=4096)(self._lay_out)
        self._hedge = list(self._along_edges(seeded(self._seed, Stream.LOOKS)))

    def decorations(self, area: Box) -> list[Placed]:
        """List the decorations in and about an area, in the order to draw them."""
        around = area.inset(-_OVERHANG)
        hedge = [placed for placed in self._hedge if around.contains(placed.position)]
        return hedge + [placed for plot in _plots(around) for placed in self._plot(*plot)]

    def lawn(self, area: Box) -> Iterator[Placed]:
        """Yield the overlapping rounds of grass that cover an area."""
        for column, row in _plots(area.inset(-64), 64):
            scatter = hash((column, row, self._seed % 1000))
            middle = complex(column * 64 + scatter % 41 + 12, row * 64 + scatter % 37 + 14)
            yield Placed(LawnFigure(scatter % 5), middle, 56)

    def patches(self, area: Box) -> list[Circle]:
        """List the patches of plants in and about an area."""
        return _among(self._patches, area)

    def shrubs(self, area: Box) -> list[Circle]:
        """List the shrubs in and about an area."""
        return _among(self._shrubs, area)

    def _along_edges(self, chance: Random) -> Iterator[Placed]:
        """Yield the leafy plants that grow out from under the frame, all the way round."""
        corners = 0j, complex(self._width, 0), complex(self._width, self._height), self._height * 1j
        for start, end in pairwise((*corners, 0j)):
            count = math.ceil(abs(end - start) / (100 * self._boldness))
            for step in range(count):
                spot = start + (end - start) * (step + chance.between(-0.3, 0.3)) / count
                kind = HostaFigure if chance.below(3) else FernFigure
                radius = self._boldness * (104 if step == 0 or chance.below(3) == 0 else 78)
                yield Placed(kind(chance.below(_VARIETIES)), spot, radius)

    def _lay_out(self, column: int, row: int) -> list[Placed]:
        """Choose the decorations of one plot, keeping clear of patches and shrubs."""
        chance = seeded(derived_seed(self._seed, column, row), Stream.LOOKS)
        taken = self._patches.get((column, row), []) + self._shrubs.get((column, row), [])
        chosen: list[Placed] = []
        for down, across in product((0.25, 0.75), repeat=2):
            spot = complex(column + across, row + down) * _PLOT
            spot += chance.direction() * chance.between(8, 40)
            inside = min(spot.real, spot.imag, self._width - spot.real, self._height - spot.imag)
            if inside > 0 and all(abs(spot - c.position) > c.radius + 24 for c in taken):
                chosen += self._planted(spot, inside < _BORDER, chance)
        return chosen

    def _planted(self, spot: Vector, is_border: bool, chance: Random) -> Iterator[Placed]:
        """Yield what stands on one spot: nothing, one thing, or foliage with its flowers."""
        lots = [
            (kind, radius)
            for kind, radius, in_border, in_open in _KINDS
            for _ in range(in_border if is_border else in_open)
        ]
        kind, radius = lots[chance.below(len(lots))]
        if kind is None:
            return
        radius *= self._boldness * (1.0 if is_border and chance.below(3) else 0.78)
        yield Placed(kind(chance.below(_VARIETIES)), spot, radius)
        if kind is FoliageFigure:
            flower, first = FlowerFigure(chance.below(4)), chance.between(0, 360)
            for index, size in enumerate((0.48, 0.38, 0.3)[: 2 + is_border]):
                yield Placed(
                    flower, spot + polar(radius * 0.42, first + 130 * index), radius * size
                )


def _plots(area: Box, side: int = _PLOT) -> Iterator[tuple[int, int]]:
    """Yield the column and row of each square that an area touches."""
    for row in range(int(area.top // side), int((area.top + area.height) // side) + 1):
        for column in range(int(area.left // side), int((area.left + area.width) // side) + 1):
            yield column, row


def _by_plot(circles: tuple[Circle, ...]) -> dict[tuple[int, int], list[Circle]]:
    """File each circle under every plot that it, or its shadow, reaches."""
    filed = defaultdict(list)
    for circle in circles:
        around = Box(circle.position.real, circle.position.imag, 0, 0)
        for plot in _plots(around.inset(-1.25 * circle.radius - 24)):
            filed[plot].append(circle)
    return dict(filed)


def _among(filed: dict[tuple[int, int], list[Circle]], area: Box) -> list[Circle]:
    """List once each, from the top down, the circles filed under an area's plots."""
    found = {circle for plot in _plots(area) for circle in filed.get(plot, ())}
    return sorted(found, key=lambda circle: (circle.position.imag, circle.position.real))
