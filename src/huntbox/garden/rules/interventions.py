"""What an onlooker, or a scenario's schedule, may do to a garden between two ticks."""

from huntbox.core.vectors import Vector
from huntbox.garden.rules import setup
from huntbox.garden.rules.body.steering import kept_from_edges, random_place
from huntbox.garden.rules.food import NO_PATCH
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.kinds import APHIDS, LADYBIRDS, EventKind, InterventionKind
from huntbox.garden.rules.living_thing import NO_ID, AnyPopulation, Things


def intervene(garden: Garden, kind: int, species: int, place: Vector, number: int) -> None:
    """Carry out an `InterventionKind` on a species. `number` is an id, or how many to cull."""
    around = garden.around(max(species, LADYBIRDS))
    habitat, settings = around.habitat, around.habitat.settings
    if kind == InterventionKind.ADD_ANYWHERE:
        kind, place = (
            InterventionKind.ADD_HERE.value,
            random_place(habitat.random, 0.0, settings.extent),
        )
    if kind == InterventionKind.ADD_HERE and species == APHIDS:
        place = kept_from_edges(place, settings.margin, settings.extent)
        setup.add_aphid(place, NO_PATCH, garden.aphids, habitat)
    elif kind == InterventionKind.ADD_HERE:
        setup.add_founder(place, around)
    elif kind == InterventionKind.ENLARGE_ONE:
        for aphid in garden.aphids.living():
            if aphid.id == number:
                aphid.enlarge(settings.aphids.largest)
    elif kind == InterventionKind.STOP_ALL:
        for aphid in garden.aphids.living():
            aphid.stand_still()
    elif species == APHIDS:
        _cull(garden.aphids, kind, number, around.food, habitat)
    else:
        _cull(around.population, kind, number, around.food, habitat)


def change_setting(garden: Garden, species: int, key: int, value: float) -> None:
    """Change a setting of a species of creature, and let each living one follow it."""
    around = garden.around(species)
    pool = around.habitat.gene_pool(species)
    before, old_lifespan = pool.species.given[key], pool.species.lifespan
    pool.species.given[key] = value
    pool.species.convert()
    for creature in around.population.living():
        if pool.trait_count:
            old_lifespan = pool.settings_of(creature.slot).lifespan
        pool.change_for(creature.slot, key, before)
        ratio = value / before if before > 0 else 1.0
        creature.adapt(key, ratio, old_lifespan, around.of_slot(creature.slot))


def _cull(
    population: AnyPopulation, kind: int, number: int, everyone: Things, habitat: Habitat
) -> None:
    """Cull the one whose id is `number`, or that many, of which each choice is equally likely."""
    left = population.tally.living
    for thing in population.living():
        if kind == InterventionKind.CULL_ONE:
            is_chosen = thing.id == number
        else:
            is_chosen = habitat.random.below(left) < number
            left, number = left - 1, number - is_chosen
        if is_chosen:
            thing.die(EventKind.CULLED, NO_ID, everyone, habitat)
