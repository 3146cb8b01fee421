"""The terrain: what a scenario's regions make of each small square of its land.

It is the same for every seed, so that repeated runs share one map. It decides results, so it keeps
to the arithmetic of the rules, and any change to it would break recordings.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from huntbox.core.chance import Random, Stream, seeded
from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector, distance, scaled
from huntbox.garden.files.regions import Region
from huntbox.garden.rules.pools.grid import nearest_line
from huntbox.garden.scene import GROUNDS, GroundMap

_MOST_CELLS, _SMALLEST_CELL = 240, 25.0  # along the longer side; and in units
# The waves that bend a region's edge: each one's length, and the furthest that it shifts the edge
# along either axis, in cells. Short waves are steep, so that edges are ragged.
_WAVES = {2: 0.8, 3: 1.2, 7: 2.8, 13: 4.0, 29: 7.0, 61: 11.0}
_MOST_PLANTS = 100_000
_LEAST_ROOM = 1600  # square units for a plant, where the regions crowd them most


class Terrain:
    """Lists with a number for each square cell, row by row. Later regions cover earlier ones."""

    def __init__(self, regions: Sequence[Region], extent: Vector) -> None:
        self._area = extent.real * extent.imag
        self._cell = max(max(extent.real, extent.imag) / _MOST_CELLS, _SMALLEST_CELL)
        self._columns = math.ceil(extent.real / self._cell)
        self._rows = math.ceil(extent.imag / self._cell)
        count = self._columns * self._rows
        self.patches, self.shrubs, self.fertility = ([1.0] * count for _ in range(3))
        self._grounds = {GROUNDS[0]: [1.0] * count}
        self._shifts = self._shifts_by_wavelength()
        for number, region in enumerate(regions, 1):
            for point in region.at:
                if point.real > extent.real or point.imag > extent.imag:
                    raise BadInput(
                        f"region {number} has the point [{point.real:g}, {point.imag:g}], outside "
                        f"a garden of {extent.real:g} by {extent.imag:g}",
                        "Move it, enlarge the garden, or write region = [] to have no regions.",
                    )
            self._add(region)

    def cell_at(self, place: Vector) -> int:
        """Return the index of the cell that is nearest to a place."""
        row = nearest_line(place.imag / self._cell, self._rows)
        return row * self._columns + nearest_line(place.real / self._cell, self._columns)

    def ground_map(self) -> GroundMap:
        """Return how the ground looks."""
        shares = {
            name: bytes([round(255 * share) for share in layer])
            for name, layer in self._grounds.items()
        }
        return GroundMap(self._cell, self._columns, self._rows, shares)

    def peak_plants(self, patches: float, shrubs: float) -> float:
        """Return how many plants there would be if all the land were like its most crowded cell.

        Raise `BadInput` if the regions leave too little land for so many patches and shrubs.
        """
        per_patch = _per_weight(patches, self.patches, "patches")
        per_shrub = _per_weight(shrubs, self.shrubs, "shrubs")
        weights = zip(self.patches, self.shrubs, strict=True)
        peak = max(patch * per_patch + shrub * per_shrub for patch, shrub in weights)
        if peak > max(min(_MOST_PLANTS, self._area / _LEAST_ROOM), patches + shrubs + 1):
            raise BadInput(
                f"the regions crowd {patches + shrubs:,} patches and shrubs onto too little land",
                "Enlarge the regions that have them, or lower garden.patches and garden.shrubs.",
            )
        return peak

    def _add(self, region: Region) -> None:
        """Move each cell toward what a region says, as far as the region covers it."""
        targets = [
            (self.patches, region.patches),
            (self.shrubs, region.shrubs),
            (self.fertility, region.fertility),
        ]
        if region.ground:
            self._grounds.setdefault(region.ground, [0.0] * len(self.patches))
            targets += [
                (layer, float(name == region.ground)) for name, layer in self._grounds.items()
            ]
        cover = self._cover(region) if region.at else dict.fromkeys(range(len(self.patches)), 1.0)
        for layer, target in targets:
            if target is not None:
                for index, share in cover.items():
                    layer[index] = layer[index] * (1 - share) + target * share

    def _cover(self, region: Region) -> dict[int, float]:
        """Return how strong a region is, up to 1, in each cell that it reaches. Lengths are cells.

        Every cell is shifted by waves before its distance from the path is measured, which bends
        the edge. The path's own points shift too, so each stays in the middle of the region.
        """
        points = [scaled(point, 1 / self._cell) - (0.5 + 0.5j) for point in region.at]
        fade = region.fade / self._cell + 1  # Even a sharp edge fades across one cell.
        reach = region.radius / self._cell + fade - 0.5
        longest = max((distance(start, end) for start, end in pairwise(points)), default=0.0)
        waves = sum(wavelength <= max(2 * reach, longest) for wavelength in _WAVES)
        shifts, roughness = self._shifts[waves], region.roughness
        furthest = reach + roughness * math.fsum(list(_WAVES.values())[:waves])
        path = [
            point + scaled(shifts[self.cell_at(place)], roughness)
            for point, place in zip(points, region.at, strict=True)
        ]
        cover: dict[int, float] = {}
        for start, end in pairwise(path if len(path) > 1 else path * 2):
            # This loop runs for every cell, so the vector functions are written out in it.
            across, down = (end - start).real, (end - start).imag
            squared = across * across + down * down or 1.0
            for row in _lines(start.imag, end.imag, furthest, self._rows):
                for column in _lines(start.real, end.real, furthest, self._columns):
                    shift = shifts[index := row * self._columns + column]
                    x = column + shift.real * roughness - start.real
                    y = row + shift.imag * roughness - start.imag
                    along = (x * across + y * down) / squared
                    along = 0.0 if along < 0 else 1.0 if along > 1 else along
                    x, y = x - along * across, y - along * down
                    share = (reach - math.sqrt(x * x + y * y)) / fade
                    if share > 0 and share > cover.get(index, 0.0):
                        cover[index] = min(share, 1.0)
        return cover

    def _shifts_by_wavelength(self) -> list[list[Vector]]:
        """Return how far each cell is shifted by no waves, by the shortest, by two, and so on."""
        shifts = [[0j] * len(self.patches)]
        for wavelength in _WAVES:
            wave = self._wave(wavelength, seeded(wavelength, Stream.LEVEL))
            shifts.append([sum_ + more for sum_, more in zip(shifts[-1], wave, strict=True)])
        return shifts

    def _wave(self, wavelength: int, random: Random) -> Iterator[Vector]:
        """Yield a shift for each cell, which runs smoothly between random ones on a wider grid."""
        bend = _WAVES[wavelength]
        knots = [
            [
                complex(random.between(-bend, bend), random.between(-bend, bend))
                for _ in range(self._rows // wavelength + 2)
            ]
            for _ in range(self._columns // wavelength + 2)
        ]
        columns = [_eased(column, wavelength)[: self._rows] for column in knots]
        for row in zip(*columns, strict=True):
            yield from _eased(row, wavelength)[: self._columns]


terrain_of = lru_cache(8)(Terrain)
"""Return the terrain of a tuple of regions in a garden of some extent. Do not change it."""


def _per_weight(count: float, weights: list[float], plants: str) -> float:
    """Return how many plants the garden would have if all its cells had a weight of 1."""
    total = math.fsum(weights)  # Unlike `sum`, this rounds alike in every version of Python.
    if count and total < 1:
        cure = f"Give some region {plants} above 0, or set garden.{plants} to 0."
        raise BadInput(f"the regions leave no land for the {plants}", cure)
    return count and count * len(weights) / total


def _eased(knots: Sequence[Vector], steps: int) -> list[Vector]:
    """Go from each knot to the next in so many steps, slowly at both ends."""
    shares = [step * step * (3 - 2 * step / steps) / (steps * steps) for step in range(steps)]
    return [
        start + scaled(end - start, share) for start, end in pairwise(knots) for share in shares
    ]


def _lines(start: float, end: float, margin: float, count: int) -> range:
    """Return the rows or columns that lie between two places, or within a margin of them."""
    first, last = min(start, end) - margin, max(start, end) + margin
    return range(nearest_line(first, count), nearest_line(last, count) + 1)
