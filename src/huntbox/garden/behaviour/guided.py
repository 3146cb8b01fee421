"""What a creature does for a user's behaviour: it tells what it senses, and acts on the answers.

Both engines run this code, so it keeps to the rules that compile.
"""

import math
from typing import NamedTuple

from huntbox.core.vectors import Vector, distance, rotated, rotation
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.habitat.land import Cover
from huntbox.garden.rules.living_thing import LivingThing, Things
from huntbox.garden.rules.pools.group import Group
from huntbox.garden.rules.surroundings import Surroundings

# The square of a direction's length must neither overflow nor lose digits.
_SHORTEST, _LONGEST = 1e-100, 1e100


class Sighting(NamedTuple):
    """A copy of what a creature saw of another living thing, which outlasts that thing."""

    id: int
    species: int
    slot: int
    position: Vector
    heading: Vector
    size: float
    speed: float
    distance: float


def turned(vector: Vector, degrees: float) -> Vector:
    """Return a vector turned to the right, which is clockwise on the screen."""
    return rotated(vector, rotation(degrees % 360.0))


class Guided(Creature):
    """A creature whose subclass leaves some of its choices to a behaviour."""

    __slots__ = ()

    usual_meal = Creature.choose_meal
    usual_flee_distance = Creature.flee_distance
    usual_way = Creature.way_to_roam

    @property
    def size(self) -> float:
        """Its radius just now."""
        return self._radius

    @property
    def sight(self) -> float:
        """How far it sees."""
        return self._genes.sight

    @property
    def fullness(self) -> float:
        """Its energy as a share of the most that it can store."""
        return self._metabolism.fullness

    @property
    def age(self) -> int:
        """The ticks since its birth."""
        return self._metabolism.age

    def group(self, species_bits: int, around: Surroundings) -> Things:
        """Return the living things of some species."""
        return Group(species_bits, around.kin.aphids, around.kin.animals)

    def sighting(self, thing: LivingThing) -> Sighting:
        """Note what it sees of another living thing."""
        place, gap = thing.position, distance(self._position, thing.position)
        return Sighting(
            thing.id,
            thing.species,
            thing.slot,
            place,
            thing.heading,
            thing.radius,
            thing.speed,
            gap,
        )

    def nearest_plant(self, is_shrub: bool, around: Surroundings) -> tuple[bool, Vector]:
        """Tell whether the garden has a shrub, or else a patch, and where the nearest one is."""
        settings, reach = around.habitat.settings, self._genes.sight
        cover = Cover.SHRUB if is_shrub else Cover.PATCH
        while settings.shrubs if is_shrub else settings.patches:
            section = around.habitat.land.nearest(cover, self._position, reach)
            if section is not None:
                return True, section.position
            reach = 2 * reach + 1
        return False, 0j

    def accepts_meal(self, seen: Sighting, around: Surroundings) -> bool:
        """Tell whether it eats such a thing."""
        return around.food.species_bits >> seen.species & 1 == 1

    def meal_of(self, seen: Sighting, around: Surroundings) -> LivingThing | None:
        """Return the thing that it saw, unless that has died since."""
        meal = around.food.member(seen.species, seen.slot)
        return meal if meal.id == seen.id and seen.id != self._id else None

    def accepts_flee_distance(self, reach: float, around: Surroundings) -> bool:
        """Tell whether a distance is a number."""
        return not math.isnan(reach)

    def flee_distance_of(self, reach: float, around: Surroundings) -> float:
        """Return the nearest distance that is within its sight."""
        return min(max(reach, 0.0), self._genes.sight)

    def accepts_way(self, way: Vector, around: Surroundings) -> bool:
        """Tell whether a direction is finite."""
        return math.isfinite(way.real) and math.isfinite(way.imag)

    def way_of(self, way: Vector, around: Surroundings) -> Vector:
        """Return a direction that is safe to steer by. Zero means straight on."""
        longer = max(abs(way.real), abs(way.imag))
        if longer == 0:
            return self.heading
        if not _SHORTEST < longer < _LONGEST:
            way = complex(way.real / longer, way.imag / longer)
        return way + 0j  # The engines may disagree on the sign of a zero, and this drops it.
