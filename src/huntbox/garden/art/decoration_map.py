"""Where the decorations stand. Each square cell of the map depends only on the seed."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise, product, starmap
from typing import NamedTuple

from huntbox.core.chance import Random, Stream, derived_seed, seeded
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.garden.art.grounds import Choices, ground_at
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
)
from huntbox.garden.art.shapes import polar
from huntbox.garden.rules.body.steering import clearance
from huntbox.garden.scene import Circle, Scene

_CELL = 200  # units along a side. A cell has four spots, each for one decoration.
_OVERHANG = 105  # the furthest that a decoration reaches out of its cell
_EDGE_ZONE = 100  # Within this many units of an edge, more plants grow.
_VARIETIES = 4

_EDGE_CHOICES: Choices = (
    (FernFigure, 84, 24),
    (FoliageFigure, 60, 34),
    (GrassFigure, 52, 10),
    (ToadstoolFigure, 34, 10),
    (StoneFigure, 42, 10),
    (CloverFigure, 52, 10),
    (None, 0, 4),
)


class Placement(NamedTuple):
    """A decoration, with its position and size."""

    figure: Decoration
    position: Vector
    radius: float

    @property
    def sways(self) -> bool:
        """Whether the wind moves it."""
        return isinstance(self.figure, FlowerFigure | GrassFigure)

    @property
    def looks_like_animal(self) -> bool:
        """Whether it is bright enough to be mistaken for an animal at a distance."""
        bright = FlowerFigure, StoneFigure, ToadstoolFigure, FallenLeafFigure
        return isinstance(self.figure, bright)


class DecorationMap:
    """Finds the decorations, patches and shrubs of any area. It fills a cell when first asked."""

    def __init__(self, scene: Scene) -> None:
        self._seed, self._width, self._height = scene.decor_seed, scene.width, scene.height
        self._ground = scene.ground
        self._patches, self._shrubs = _index_by_cell(scene.patches), _index_by_cell(scene.shrubs)
        # Where animals are small and many, the decorations are smaller so that the animals show.
        self._size_factor = 0.62 if scene.patches else 1.0
        self._cell_decorations = lru_cache(maxsize=4096)(self._fill_cell)
        self._edge_plants = list(self._plant_edges(seeded(self._seed, Stream.LOOKS)))

    def decorations(self, area: Box) -> list[Placement]:
        """List the decorations in and near an area, in the order to draw them."""
        around = area.inset(-_OVERHANG)
        edge_plants = [plant for plant in self._edge_plants if around.contains(plant.position)]
        cells = starmap(self._cell_decorations, _cells_in(around))
        return list(chain(edge_plants, *cells))

    def lawn(self, area: Box) -> Iterator[Placement]:
        """Yield the overlapping circles of grass, grit or old leaves that cover an area."""
        for column, row in _cells_in(area.inset(-64), 64):
            scatter = hash((column, row, self._seed % 1000))
            middle = complex(column * 64 + scatter % 41 + 12, row * 64 + scatter % 37 + 14)
            texture = ground_at(self._ground, middle, scatter).texture
            yield Placement(texture(scatter % 5), middle, 56)

    def patches(self, area: Box) -> list[Circle]:
        """List the patches of plants in and near an area."""
        return _circles_near(self._patches, area)

    def shrubs(self, area: Box) -> list[Circle]:
        """List the shrubs in and near an area."""
        return _circles_near(self._shrubs, area)

    def _plant_edges(self, chance: Random) -> Iterator[Placement]:
        """Yield the leafy plants that grow out from under the border, all the way round."""
        corners = 0j, complex(self._width, 0), complex(self._width, self._height), self._height * 1j
        for start, end in pairwise((*corners, 0j)):
            count = math.ceil(abs(end - start) / (100 * self._size_factor))
            for step in range(count):
                spot = start + (end - start) * (step + chance.between(-0.3, 0.3)) / count
                kind = HostaFigure if chance.below(3) else FernFigure
                radius = self._size_factor * (104 if step == 0 or chance.below(3) == 0 else 78)
                yield Placement(kind(chance.below(_VARIETIES)), spot, radius)

    def _fill_cell(self, column: int, row: int) -> list[Placement]:
        """Choose the decorations of one cell, keeping clear of patches and shrubs."""
        chance = seeded(derived_seed(self._seed, column, row), Stream.LOOKS)
        taken = self._patches.get((column, row), []) + self._shrubs.get((column, row), [])
        chosen: list[Placement] = []
        for down, across in product((0.25, 0.75), repeat=2):
            spot = complex(column + across, row + down) * _CELL
            spot += chance.direction() * chance.between(8, 40)
            to_edge = clearance(spot, complex(self._width, self._height))
            if to_edge > 0 and all(abs(spot - c.position) > c.radius + 24 for c in taken):
                chosen += self._fill_spot(spot, to_edge < _EDGE_ZONE, chance)
        return chosen

    def _fill_spot(self, spot: Vector, is_near_edge: bool, chance: Random) -> Iterator[Placement]:
        """Yield what stands on one spot: nothing, one thing, or foliage with its flowers."""
        ground = ground_at(self._ground, spot, hash(spot))
        choices = _EDGE_CHOICES if is_near_edge else ground.choices
        kind, radius = chance.choice([choice[:2] for choice in choices for _ in range(choice[2])])
        if kind is None:
            return
        radius *= self._size_factor * (1.0 if is_near_edge and chance.below(3) else 0.78)
        yield Placement(kind(chance.below(_VARIETIES)), spot, radius)
        if kind is FoliageFigure:
            flower, first = FlowerFigure(chance.below(4)), chance.between(0, 360)
            for index, size in enumerate((0.48, 0.38, 0.3)[: 2 + is_near_edge]):
                offset = polar(radius * 0.42, first + 130 * index)
                yield Placement(flower, spot + offset, radius * size)


def _cells_in(area: Box, side: int = _CELL) -> Iterator[tuple[int, int]]:
    """Yield the column and row of each cell that an area touches."""
    for row in range(int(area.top // side), int((area.top + area.height) // side) + 1):
        for column in range(int(area.left // side), int((area.left + area.width) // side) + 1):
            yield column, row


def _index_by_cell(circles: tuple[Circle, ...]) -> dict[tuple[int, int], list[Circle]]:
    """List each circle under every cell that the circle or its shadow reaches."""
    index = defaultdict(list)
    for circle in circles:
        side = 2.5 * circle.radius + 48
        for cell in _cells_in(Box.around(circle.position, side, side)):
            index[cell].append(circle)
    return dict(index)


def _circles_near(index: dict[tuple[int, int], list[Circle]], area: Box) -> list[Circle]:
    """List the circles of an area's cells, once each and from the top down."""
    found = {circle for cell in _cells_in(area) for circle in index.get(cell, ())}
    return sorted(found, key=lambda circle: (circle.position.imag, circle.position.real))
