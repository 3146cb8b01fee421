"""What an animal notices when it looks round: a meal, a threat, or a neighbour in its way."""

from huntbox.core.vectors import Vector, distance, dot, length, squared_length
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.grid import NOBODY
from huntbox.garden.rules.laws import Species
from huntbox.garden.rules.pool import Member, Pool

ALL_ROUND = -1.0
"""The view cosine of something that has no blind side."""


def is_in_view(offset: Vector, heading: Vector, reach: float, view_cosine: float) -> bool:
    """Tell whether a place, given from the eye, is within the field of view."""
    if squared_length(offset) > reach * reach:
        return False
    return view_cosine <= ALL_ROUND or dot(heading, offset) >= view_cosine * length(offset)


def best_meal(hunter: Creature, quarry: Pool[Member], species: Species) -> int:
    """Return the slot of the meal in view with the best size over distance, or `NOBODY`."""
    eye, heading, sight = hunter.position, hunter.heading, hunter.genes.sight
    best, best_size, best_distance = NOBODY, 0.0, 1.0
    for index in range(quarry.grid.gather(eye, sight)):
        slot = quarry.grid.found[index]
        meal = quarry.members[slot]
        offset = meal.position - eye
        if is_in_view(offset, heading, sight, species.view_cosine) and not meal.is_hidden:
            gap = length(offset)
            if meal.radius * best_distance > best_size * gap:  # The gap may be 0: never divide.
                best, best_size, best_distance = slot, meal.radius, gap
    return best


def nearest_threat(
    eye: Vector, heading: Vector, reach: float, view_cosine: float, hunters: Pool[Creature]
) -> int:
    """Return the slot of the nearest hunter in a field of view, or `NOBODY`."""
    nearest = NOBODY
    for index in range(hunters.grid.gather(eye, reach)):
        slot = hunters.grid.found[index]
        offset = hunters.members[slot].position - eye
        if is_in_view(offset, heading, reach, view_cosine):
            nearest, reach = slot, length(offset)
    return nearest


def nearest_senior(creature: Creature, kin: Pool[Creature], species: Species) -> int:
    """Return the slot of the nearest of its kind that it must give way to, or `NOBODY`.

    That is one within its space, and larger. Between equals, the later arrival gives way.
    """
    nearest, least, radius = NOBODY, species.space, creature.radius
    for index in range(kin.grid.gather(creature.position, least)):
        slot = kin.grid.found[index]
        other = kin.members[slot]
        gap = distance(creature.position, other.position)
        if gap < least and (
            other.radius > radius or (other.radius == radius and other.id < creature.id)
        ):
            nearest, least = slot, gap
    return nearest


def meal_in_reach(eater: Creature, aphids: Pool[Member], largest: float) -> int:
    """Return the slot of any aphid that a mouth can take just now, or `NOBODY`."""
    for index in range(aphids.grid.gather(eater.position, eater.radius + largest)):
        slot = aphids.grid.found[index]
        aphid = aphids.members[slot]
        if eater.can_eat(aphid.position, aphid.radius):
            return slot
    return NOBODY
