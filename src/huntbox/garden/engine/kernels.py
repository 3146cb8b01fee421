"""The loops that an engine runs over a garden. The compiled engine compiles these too."""

from collections.abc import Callable, MutableSequence
from typing import NamedTuple

from huntbox.compiled.columns import Columns, write_row
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.interventions import change_setting, intervene
from huntbox.garden.rules.kinds import LADYBIRDS, NO_SPECIES
from huntbox.garden.rules.living_thing import NO_ID


class Target(NamedTuple):
    """The columns of a scene that tell what an animal is going for."""

    target: int
    target_x: float
    target_y: float


def all_kernels() -> tuple[Callable[..., object], ...]:
    """List every function that an engine calls."""
    rules = Garden.reset, Garden.crowded, Garden.steer, intervene, change_setting
    return *rules, run, write_aphids, write_animals, add_up_traits


def run(garden: Garden, ticks: int) -> int:
    """Run so many ticks, or stop early if the garden needs more room. Return how many ran."""
    for done in range(ticks):
        if garden.crowded() != NO_SPECIES or garden.is_log_full():
            return done
        garden.step()
    return ticks


def write_aphids(garden: Garden, statuses: Columns) -> int:
    """Write every aphid's status. Return the ticks until one respawns, or 0 if none is waiting."""
    aphids, habitat, soonest = garden.aphids, garden.around(LADYBIRDS).habitat, 0
    for row, aphid in enumerate(aphids.living()):
        write_row(statuses, row, aphid.status(garden.tick))
    for slot in range(aphids.reserved):
        wait = aphids.member(slot).ticks_to_wait(habitat)
        if aphids.is_free(slot) and (soonest == 0 or wait < soonest):
            soonest = wait
    return soonest


def write_animals(
    garden: Garden,
    species: int,
    statuses: Columns,
    targets: Columns,
    traits: MutableSequence[float],
) -> None:
    """Write every animal of one species. One with no target gets its own position for it.

    `traits` gets the column of each trait that the scenario adds, one after another.
    """
    around = garden.around(species)
    pool, rows = around.habitat.gene_pool(species), around.population.tally.living
    for row, animal in enumerate(around.population.living()):
        write_row(statuses, row, animal.status())
        meal = animal.target_in(around.food)
        target_id, place = (NO_ID, animal.position) if meal is None else (meal.id, meal.position)
        write_row(targets, row, Target(target_id, place.real, place.imag))
        for index in range(pool.trait_count):
            traits[index * rows + row] = pool.trait_of(animal.slot, index)


def add_up_traits(garden: Garden, species_count: int, totals: MutableSequence[float]) -> None:
    """For each species of animal in turn, add up its speed, size, sight and other traits."""
    start = 0
    for species in range(LADYBIRDS, LADYBIRDS + species_count):
        around, speed, size, sight = garden.around(species), 0.0, 0.0, 0.0
        pool = around.habitat.gene_pool(species)
        for animal in around.population.living():
            status = animal.status()
            speed, size, sight = speed + status.speed, size + status.size, sight + status.sight
            for index in range(pool.trait_count):
                totals[start + 3 + index] += pool.trait_of(animal.slot, index)
        totals[start], totals[start + 1], totals[start + 2] = speed, size, sight
        start += 3 + pool.trait_count
