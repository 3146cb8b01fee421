"""What wild animals decide: flee first, then give way, then go for a meal, or else roam."""

from huntbox.core.vectors import Vector, scaled, squared_length, unit
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.grid import NOBODY
from huntbox.garden.rules.land import NO_PLOT, Land
from huntbox.garden.rules.laws import Laws, Species
from huntbox.garden.rules.pool import Member, Pool
from huntbox.garden.rules.senses import best_meal, nearest_senior, nearest_threat

_FAR = 1000.0  # A place this far off serves as a direction.
_BREATHER_TICKS = TICKS_PER_SECOND


def watch_for_birds(ladybird: Creature, birds: Pool[Creature], land: Land, laws: Laws) -> None:
    """Flee from a bird that she sees come near: into a shrub if one is as near, or else away."""
    here, reach = ladybird.position, laws.wariness * ladybird.genes.sight
    slot = nearest_threat(here, ladybird.heading, reach, laws.ladybirds.view_cosine, birds)
    if slot == NOBODY:
        return
    shrub = land.nearest_shrub(here, reach)
    if shrub == NO_PLOT:
        ladybird.mind.flee_to(here + scaled(unit(here - birds.members[slot].position), _FAR))
    else:
        ladybird.mind.flee_to(land.plots[shrub].position)


def give_way(creature: Creature, kin: Pool[Creature], species: Species) -> None:
    """Steer round a larger neighbour: bear away from it, without turning back."""
    slot = nearest_senior(creature, kin, species)
    if slot != NOBODY:
        away = unit(creature.position - kin.members[slot].position)
        creature.mind.step_aside_to(creature.position + scaled(creature.heading + away, _FAR))


def choose_target(hunter: Creature, quarry: Pool[Member], species: Species) -> None:
    """Pick the best meal in view, unless it has a target already or is not ready to hunt."""
    if hunter.mind.target_id == 0 and hunter.metabolism.is_ready:
        slot = best_meal(hunter, quarry, species)
        if slot != NOBODY:
            hunter.mind.fix_on(slot, quarry.members[slot].id)


def tire_of_chase(bird: Creature, ladybirds: Pool[Creature], laws: Laws) -> None:
    """Give up a ladybird that hides or holds out too long, or when a larger bird is in the way."""
    mind = bird.mind
    if ladybirds.holds(mind.target_slot, mind.target_id) and (
        ladybirds.members[mind.target_slot].is_hidden
        or mind.pursuit_ticks > laws.patience
        or mind.has_detour
    ):
        mind.forget_target()
        bird.metabolism.rest(_BREATHER_TICKS)


def go(creature: Creature, quarry: Pool[Member], species: Species, extent: Vector) -> bool:
    """Take a step toward whatever matters most. Tell whether it can now eat its target."""
    mind = creature.mind
    has_target = quarry.holds(mind.target_slot, mind.target_id)
    if not has_target:
        mind.forget_target()
    target = quarry.members[mind.target_slot]
    if mind.has_detour:
        wish, sprints = mind.detour - creature.position, mind.is_fleeing and not creature.is_hidden
    elif has_target:
        gap = squared_length(target.position - creature.position)
        wish = creature.way_to(target.position)
        sprints = gap < species.sprint_range * species.sprint_range
    else:
        wish, sprints = creature.way_to_roam(extent), False
    creature.move(wish, sprints, species, extent)
    return has_target and creature.can_eat(target.position, target.radius)
