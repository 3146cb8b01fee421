"""The land: patches of plants on which aphids breed, and shrubs in which animals hide."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from huntbox.core.chance import Random
from huntbox.core.vectors import Vector, scaled, squared_length
from huntbox.garden.rules.constants import LOOK_TICKS
from huntbox.garden.rules.habitat.settings import AphidSettings, GardenSettings
from huntbox.garden.rules.pools.allocator import PLAIN, Allocator
from huntbox.garden.rules.pools.grid import nearest_line

_MOST_STAGGER = 0.75  # the furthest that a row is shifted to the right, in sections
_SECTIONS_PER_PLANT = 1.25  # so that some are left as lawn
USUAL_ODDS = 1000


class Cover(IntEnum):
    """What grows on a section."""

    LAWN = 0
    PATCH = 1
    SHRUB = 2


@dataclass(slots=True)
class Section:
    """One section of the land, and the round patch or shrub that stands somewhere within it."""

    cover: Cover = Cover.LAWN
    position: Vector = 0j
    radius: float = 0.0
    aphids: int = 0
    fertility: float = 1.0
    """How many times as fast as usual aphids multiply here."""
    patch_odds: int = USUAL_ODDS
    """How likely it is to be given a patch, compared with other sections."""
    shrub_odds: int = USUAL_ODDS

    def gains_aphid(self, settings: AphidSettings, random: Random) -> bool:
        """Decide at random whether a patch here has gained an aphid in the last `LOOK_TICKS` ticks.

        Aphids breed, and eggs in the plants hatch, more and more slowly as the plants fill up.
        """
        if self.cover != Cover.PATCH:
            return False
        room_left = 1.0 - self.aphids / settings.room
        rate = (settings.growth * self.aphids + settings.hatching) * room_left
        return random.fraction() < rate * self.fertility * LOOK_TICKS

    def random_spot(self, random: Random) -> Vector:
        """Choose a random place from within the circle."""
        direction = random.direction()
        return self.position + scaled(direction, self.radius * math.sqrt(random.fraction()))


@dataclass(frozen=True, slots=True)
class Land:
    """Equal sections in rows, so that plants never overlap and are quick to find."""

    columns: int
    rows: int
    corner: Vector
    """The top left of the first section."""
    section_size: Vector
    sections: list[Section]

    @classmethod
    def lawn(cls, settings: GardenSettings, plants: float, allocator: Allocator = PLAIN) -> Self:
        """Divide the garden, within its margin, into nearly square sections for so many plants."""
        corner = complex(settings.margin, settings.margin)
        size = settings.extent - corner - corner
        wanted = max(math.ceil(plants * _SECTIONS_PER_PLANT), 1)
        columns = min(max(round(math.sqrt(wanted * size.real / size.imag)), 1), wanted)
        rows = math.ceil(wanted / columns)
        section_size = complex(size.real / (columns + _MOST_STAGGER), size.imag / rows)
        return cls(columns, rows, corner, section_size, allocator.many(Section, columns * rows))

    def plant(self, settings: GardenSettings, random: Random) -> None:
        """Put the patches and the shrubs in sections that are chosen at random, by their odds."""
        patches, shrubs, patch_odds, shrub_odds = settings.patches, settings.shrubs, 0, 0
        for section in self.sections:
            patch_odds += section.patch_odds
            shrub_odds += section.shrub_odds
        for index in range(len(self.sections)):
            section, left = self.sections[index], len(self.sections) - index
            # Of the `left` picks that are possible, so many give a patch, and so many a shrub.
            for_patch = patches * (left * section.patch_odds / max(patch_odds, 1))
            for_shrub = shrubs * (left * section.shrub_odds / max(shrub_odds, 1))
            patch_odds -= section.patch_odds
            shrub_odds -= section.shrub_odds
            section.cover, size, pick = Cover.LAWN, 0.0, random.fraction() * left
            if pick < for_patch:
                section.cover, size, patches = Cover.PATCH, settings.patch_size, patches - 1
            elif pick < for_patch + for_shrub:
                section.cover, size, shrubs = Cover.SHRUB, settings.shrub_size, shrubs - 1
            self._place_circle(index, size * random.between(0.8, 1.2), random)

    def middle_of(self, index: int) -> Vector:
        """Return the middle of a section."""
        row, column = index // self.columns, index % self.columns
        across = (column + _stagger(row) + 0.5) * self.section_size.real
        return self.corner + complex(across, (row + 0.5) * self.section_size.imag)

    def is_in_shrub(self, place: Vector) -> bool:
        """Tell whether a place is within a shrub."""
        row = self._row(place)
        section = self.sections[row * self.columns + self._column(place, row)]
        is_within = squared_length(place - section.position) < section.radius * section.radius
        return is_within & (section.cover == Cover.SHRUB)  # `&` compiles to faster code than `and`.

    def nearest_shrub(self, place: Vector, reach: float) -> Section | None:
        """Return the nearest shrub whose rim is within reach."""
        return self.nearest(Cover.SHRUB, place, reach)

    def nearest(self, cover: Cover, place: Vector, reach: float) -> Section | None:
        """Return the nearest patch, or the nearest shrub, whose rim is within reach."""
        nearest, least, span = None, reach, complex(reach, reach)
        for row in range(self._row(place - span), self._row(place + span) + 1):
            left, right = self._column(place - span, row), self._column(place + span, row)
            for column in range(left, right + 1):
                section = self.sections[row * self.columns + column]
                if section.cover == cover:
                    gap = math.sqrt(squared_length(section.position - place)) - section.radius
                    if gap < least:
                        nearest, least = section, gap
        return nearest

    def _place_circle(self, index: int, radius: float, random: Random) -> None:
        """Put a circle anywhere that it fits within its section, shrinking it if it must."""
        section = self.sections[index]
        width, height = self.section_size.real, self.section_size.imag
        radius = min(radius, width / 2, height / 2)
        row, column = index // self.columns, index % self.columns
        across = (column + _stagger(row)) * width + random.between(radius, width - radius)
        down = row * height + random.between(radius, height - radius)
        section.position = self.corner + complex(across, down)
        section.radius, section.aphids = radius, 0

    def _column(self, place: Vector, row: int) -> int:
        """Return the section of a row that is nearest to a place."""
        along = (place.real - self.corner.real) / self.section_size.real - _stagger(row)
        return nearest_line(along, self.columns)

    def _row(self, place: Vector) -> int:
        """Return the row of sections nearest to a place."""
        return nearest_line((place.imag - self.corner.imag) / self.section_size.imag, self.rows)


def _stagger(row: int) -> float:
    """Return how far a row is shifted, in sections, so that plants do not stand in columns."""
    return row * 3 % 5 * (_MOST_STAGGER / 4)  # 0, 3, 1, 4 and 2 quarters of the most, in turn
