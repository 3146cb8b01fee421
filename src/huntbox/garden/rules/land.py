"""The land: patches of plants on which aphids breed, and shrubs in which ladybirds hide."""

import math
from dataclasses import dataclass
from enum import IntEnum

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector, scaled, squared_length
from huntbox.garden.rules.constants import GLANCE_TICKS
from huntbox.garden.rules.grid import nearest_line
from huntbox.garden.rules.laws import AphidLaws, Laws

NO_PLOT = -1
MOST_STAGGER = 0.75
"""The furthest that a row is shifted to the right, in plots."""


class Cover(IntEnum):
    """What grows on a plot."""

    LAWN = 0
    PATCH = 1
    SHRUB = 2


@dataclass(slots=True)
class Plot:
    """One plot of the land, and the round patch or shrub that stands somewhere within it."""

    cover: Cover = Cover.LAWN
    position: Vector = 0j
    radius: float = 0.0
    aphids: int = 0

    def breeds(self, laws: AphidLaws, random: Random) -> bool:
        """Draw whether this patch has gained an aphid in the time of one glance.

        Aphids breed, and eggs in the plants hatch, ever more slowly as the plants fill up.
        """
        rate = (laws.growth * self.aphids + laws.hatching) * (1.0 - self.aphids / laws.room)
        return random.fraction() < rate * GLANCE_TICKS

    def random_spot(self, random: Random) -> Vector:
        """Draw a place evenly from within the circle."""
        direction = random.direction()
        return self.position + scaled(direction, self.radius * math.sqrt(random.fraction()))


@dataclass(frozen=True, slots=True)
class Land:
    """Equal plots in rows, so that what grows at a place is found at once, and nothing overlaps."""

    columns: int
    rows: int
    corner: Vector
    """The top left of the first plot."""
    plot_size: Vector
    plots: list[Plot]

    def plant(self, laws: Laws, random: Random) -> None:
        """Share the patches and shrubs out among the plots, every way being as likely."""
        patches, shrubs = laws.patches, laws.shrubs
        for index in range(len(self.plots)):
            plot, draw = self.plots[index], random.below(len(self.plots) - index)
            plot.cover, size = Cover.LAWN, 0.0
            if draw < patches:
                plot.cover, size, patches = Cover.PATCH, laws.patch_size, patches - 1
            elif draw < patches + shrubs:
                plot.cover, size, shrubs = Cover.SHRUB, laws.shrub_size, shrubs - 1
            self._set_out(index, size * random.between(0.8, 1.2), random)

    def hides(self, place: Vector) -> bool:
        """Tell whether a place is within a shrub."""
        row = self._row(place)
        plot = self.plots[row * self.columns + self._column(place, row)]
        if plot.cover != Cover.SHRUB:
            return False
        return squared_length(place - plot.position) < plot.radius * plot.radius

    def nearest_shrub(self, place: Vector, reach: float) -> int:
        """Return the plot of the nearest shrub whose rim is within reach, or `NO_PLOT`."""
        nearest, least, span = NO_PLOT, reach, complex(reach, reach)
        for row in range(self._row(place - span), self._row(place + span) + 1):
            left, right = self._column(place - span, row), self._column(place + span, row)
            for column in range(left, right + 1):
                plot = self.plots[row * self.columns + column]
                if plot.cover == Cover.SHRUB:
                    gap = math.sqrt(squared_length(plot.position - place)) - plot.radius
                    if gap < least:
                        nearest, least = row * self.columns + column, gap
        return nearest

    def _set_out(self, index: int, radius: float, random: Random) -> None:
        """Put a circle anywhere that it fits within its plot, shrinking it if it must."""
        plot, width, height = self.plots[index], self.plot_size.real, self.plot_size.imag
        plot.radius, plot.aphids = min(radius, width / 2, height / 2), 0
        row, column = index // self.columns, index % self.columns
        across = (column + _stagger(row)) * width + random.between(plot.radius, width - plot.radius)
        down = row * height + random.between(plot.radius, height - plot.radius)
        plot.position = self.corner + complex(across, down)

    def _column(self, place: Vector, row: int) -> int:
        """Return the plot of a row that is nearest to a place."""
        along = (place.real - self.corner.real) / self.plot_size.real - _stagger(row)
        return nearest_line(along, self.columns)

    def _row(self, place: Vector) -> int:
        """Return the row of plots nearest to a place."""
        return nearest_line((place.imag - self.corner.imag) / self.plot_size.imag, self.rows)


def _stagger(row: int) -> float:
    """Return how far a row is shifted, in plots, so that plants do not stand in columns."""
    return row * 3 % 5 * (MOST_STAGGER / 4)
