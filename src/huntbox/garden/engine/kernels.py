"""The loops that an engine runs over a garden. The compiled engine compiles these too."""

from collections.abc import Callable
from typing import NamedTuple

from huntbox.compiled.columns import Columns, write_row
from huntbox.garden.engine.building import GardenParts
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.living_thing import NO_ID, Things
from huntbox.garden.rules.pools.population import Population


class Target(NamedTuple):
    """The columns of a scene that tell what an animal is going for."""

    target: int
    target_x: float
    target_y: float


def all_kernels() -> tuple[Callable[..., object], ...]:
    """List every function that an engine calls."""
    rules = Garden.reset, Garden.crowded, Garden.intervene, Garden.steer
    return *rules, run, write_crowds, trait_totals, next_respawn


def run(garden: Garden, ticks: int) -> int:
    """Run so many ticks, or stop early if a population needs more room. Return how many ran."""
    for done in range(ticks):
        if True in garden.crowded():
            return done
        garden.step()
    return ticks


def write_crowds(
    parts: GardenParts,
    aphids: Columns,
    ladybirds: tuple[Columns, Columns],
    birds: tuple[Columns, Columns],
) -> None:
    """Write the status of every living thing, and the `Target` of every animal."""
    tick = parts.habitat.clock.tick
    for row, aphid in enumerate(parts.aphids.living()):
        write_row(aphids, row, aphid.status(tick))
    _write_animals(parts.ladybirds, parts.aphids, *ladybirds)
    _write_animals(parts.birds, parts.ladybirds, *birds)


def trait_totals(parts: GardenParts) -> tuple[float, ...]:
    """Return the ladybirds' total speed, size and sight, and then the birds'."""
    return _trait_totals(parts.ladybirds) + _trait_totals(parts.birds)


def next_respawn(parts: GardenParts) -> int:
    """Return the ticks until an aphid respawns, or 0 if none is waiting to."""
    soonest = 0
    for slot in range(parts.aphids.reserved):
        wait = parts.aphids.member(slot).ticks_to_wait(parts.habitat)
        if parts.aphids.is_free(slot) and (soonest == 0 or wait < soonest):
            soonest = wait
    return soonest


def _write_animals(
    animals: Population[Creature], food: Things, statuses: Columns, targets: Columns
) -> None:
    """Write every animal of one species. One with no target gets its own position for it."""
    for row, animal in enumerate(animals.living()):
        write_row(statuses, row, animal.status())
        meal = animal.target_in(food)
        target_id, place = (NO_ID, animal.position) if meal is None else (meal.id, meal.position)
        write_row(targets, row, Target(target_id, place.real, place.imag))


def _trait_totals(animals: Population[Creature]) -> tuple[float, float, float]:
    """Add up the speeds, the sizes and the sights of one species."""
    speed = size = sight = 0.0
    for animal in animals.living():
        status = animal.status()
        speed, size, sight = speed + status.speed, size + status.size, sight + status.sight
    return speed, size, sight
