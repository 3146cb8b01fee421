"""Reading a garden out into flat buffers, a column after a column, in the order of `scene`."""

from typing import TypeAlias

from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.pool import Member, Pool

Sheet: TypeAlias = tuple[list[int], list[float]]
"""Room for a crowd's whole numbers, and for its real ones."""


def portray(garden: Garden, aphids: Sheet, ladybirds: Sheet, birds: Sheet) -> None:
    """Write every living thing."""
    _portray_aphids(garden, aphids)
    _portray_animals(garden.ladybirds, garden.aphids, ladybirds)
    _portray_animals(garden.birds, garden.ladybirds, birds)


def total_traits(garden: Garden, totals: list[float]) -> None:
    """Add the ladybirds' speeds, sizes and sights to three totals, and the birds' to three more."""
    for kind, pool in enumerate((garden.ladybirds, garden.birds)):
        for slot in range(len(pool.members)):
            if pool.members[slot].id != 0:
                genes = pool.members[slot].genes
                totals[3 * kind] += genes.speed
                totals[3 * kind + 1] += genes.size
                totals[3 * kind + 2] += genes.sight


def is_seated(garden: Garden, seat: int) -> bool:
    """Tell whether a seat's ladybird is still alive."""
    return garden.ladybirds.members[seat].id != 0


def next_respawn(garden: Garden) -> int:
    """Return the ticks until an aphid respawns, or 0 if none is waiting to."""
    soonest = 0
    for slot in range(garden.aphids.reserved):
        aphid = garden.aphids.members[slot]
        wait = aphid.since + garden.laws.aphids.delay - garden.clock.tick
        if aphid.id == 0 and (soonest == 0 or wait < soonest):
            soonest = wait
    return soonest


def _portray_aphids(garden: Garden, sheet: Sheet) -> None:
    """Write every aphid."""
    (wholes, reals), row, rows = sheet, 0, garden.aphids.tally.living
    for slot in range(len(garden.aphids.members)):
        aphid = garden.aphids.members[slot]
        if aphid.id == 0:
            continue
        place, way = aphid.position, aphid.heading
        wholes[row::rows] = aphid.id, garden.clock.tick - aphid.since, int(aphid.is_fleeing)
        reals[row::rows] = place.real, place.imag, way.real, way.imag, aphid.speed, aphid.radius
        row += 1


def _portray_animals(pool: Pool[Creature], quarry: Pool[Member], sheet: Sheet) -> None:
    """Write every animal of a pool."""
    (wholes, reals), row, rows = sheet, 0, pool.tally.living
    for slot in range(len(pool.members)):
        animal = pool.members[slot]
        if animal.id == 0:
            continue
        target, goal = 0, animal.position
        if quarry.holds(animal.mind.target_slot, animal.mind.target_id):
            target, goal = animal.mind.target_id, quarry.members[animal.mind.target_slot].position
        wholes[row::rows] = _counts_of(animal, target)
        reals[row::rows] = _measures_of(animal, goal)
        row += 1


def _counts_of(animal: Creature, target: int) -> tuple[int, ...]:
    """Return an animal's whole numbers."""
    life = animal.metabolism
    return (
        animal.id,
        life.age,
        life.lifespan,
        int(animal.is_sprinting),
        int(life.is_starving),
        int(animal.is_hidden),
        int(animal.mind.is_fleeing),
        target,
    )


def _measures_of(animal: Creature, goal: complex) -> tuple[float, ...]:
    """Return an animal's real numbers."""
    place, step, life, genes = animal.position, animal.velocity, animal.metabolism, animal.genes
    return (
        place.real,
        place.imag,
        step.real,
        step.imag,
        animal.turn,
        animal.radius,
        animal.covered,
        goal.real,
        goal.imag,
        life.energy,
        life.fullness,
        genes.speed,
        genes.size,
        genes.sight,
        genes.spots,
        genes.slimness,
        genes.hue,
        genes.antennae,
    )
