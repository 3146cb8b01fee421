"""Writing a creature's life in the log of deaths."""

from huntbox.garden.rules.body.status import CreatureStatus
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.kinds import EventKind

LIFE_NUMBERS = 11
"""How many numbers a row has before the traits that its scenario adds."""
CAUSES = EventKind.EATEN, EventKind.STARVED, EventKind.AGED, EventKind.CULLED
"""A row gives the cause of death as a position in this tuple."""


def log_life(
    life: CreatureStatus, species: int, slot: int, cause: EventKind, habitat: Habitat
) -> None:
    """Write a row for a creature that dies now, in the order of the columns of `--lives`."""
    log, pool = habitat.deaths, habitat.gene_pool(species)
    for fact in life.id, species, life.parent, life.generation, life.born, habitat.clock.tick:
        log.write(fact)
    log.write(_position_of(cause))
    log.write(life.offspring)
    for trait in life.speed, life.size, life.sight:
        log.write(trait)
    for index in range(pool.trait_count):
        log.write(pool.trait_of(slot, index))


def _position_of(cause: EventKind) -> int:
    """Return `CAUSES.index(cause)`, which would not compile."""
    if cause == EventKind.EATEN:
        return 0
    return 1 if cause == EventKind.STARVED else 2 if cause == EventKind.AGED else 3
