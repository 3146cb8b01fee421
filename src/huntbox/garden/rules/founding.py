"""How a garden begins: its land, its first aphids and its founders, all from one seed."""

from huntbox.core.chance import Stream
from huntbox.core.vectors import Vector, rotated, rotation, scaled
from huntbox.garden.rules.constants import MOST_SEATS, TICKS_PER_SECOND
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.land import Cover
from huntbox.garden.rules.laws import Species
from huntbox.garden.rules.pool import Pool
from huntbox.garden.rules.steering import random_place

_FOUNDER_FULLNESS = 0.5
_HEAD_START_TICKS = 3 * TICKS_PER_SECOND  # before a contest's bird begins to hunt
_SEAT_TURNS = tuple(rotation(360 / seats) for seats in range(1, MOST_SEATS + 1))


def reset(garden: Garden, seed: int) -> None:
    """Make a garden new, in place, whatever it held before."""
    _clear(garden)
    garden.looks.reseed(seed, Stream.LOOKS.value)
    garden.play.reseed(seed, Stream.LEVEL.value)
    garden.land.plant(garden.laws, garden.play)
    _seat_ladybirds(garden)
    _scatter(garden, garden.ladybirds, garden.laws.ladybirds)
    _scatter(garden, garden.birds, garden.laws.birds)
    _sow_aphids(garden)
    garden.play.reseed(seed, Stream.PLAY.value)


def found(
    garden: Garden, pool: Pool[Creature], species: Species, slot: int, place: Vector, way: Vector
) -> None:
    """Put an adult with no parent in a free slot, somewhere in the first half of its adult life."""
    founder, play = pool.members[slot], garden.play
    founder.genes.draw(species, play, garden.looks)
    age = species.maturity + play.below(max(species.lifespan - species.maturity, 0) // 2)
    founder.begin_life(_FOUNDER_FULLNESS * species.store * founder.genes.size, age, species, play)
    founder.enter(garden.clock.new_id(), place, way, garden.laws.extent)
    pool.admit(slot)


def _clear(garden: Garden) -> None:
    """Take every living thing away, and set every count to nothing."""
    garden.clock.restart()
    for seat in range(len(garden.helms)):
        garden.helms[seat].clear()
    for slot in range(len(garden.aphids.members)):
        garden.aphids.members[slot].vanish(0)
    garden.aphids.grid.clear()
    garden.aphids.tally.clear()
    for pool in (garden.ladybirds, garden.birds):
        for slot in range(len(pool.members)):
            pool.members[slot].leave()
        pool.grid.clear()
        pool.tally.clear()


def _seat_ladybirds(garden: Garden) -> None:
    """Stand the steered ladybirds evenly on a ring round the centre, each facing outward."""
    laws, way = garden.laws, garden.play.direction()
    ring = min(laws.extent.real, laws.extent.imag) / 4
    for seat in range(laws.seats):
        place = scaled(laws.extent, 0.5) + scaled(way, ring)
        found(garden, garden.ladybirds, laws.ladybirds, seat, place, way)
        way = rotated(way, _SEAT_TURNS[laws.seats - 1])


def _scatter(garden: Garden, pool: Pool[Creature], species: Species) -> None:
    """Put the garden's first wild animal at the centre and the rest anywhere, facing any way."""
    laws = garden.laws
    for _ in range(species.count):
        place = scaled(laws.extent, 0.5)
        if garden.clock.last_id > laws.seats:
            place = random_place(garden.play, 0.0, laws.extent)
        slot = pool.vacancy(place)
        found(garden, pool, species, slot, place, garden.play.direction())
        if laws.seats > 0:
            pool.members[slot].metabolism.rest(_HEAD_START_TICKS)


def _sow_aphids(garden: Garden) -> None:
    """Fill every patch by half."""
    for patch in range(len(garden.land.plots)):
        plot = garden.land.plots[patch]
        for _ in range(garden.laws.aphids.room // 2 if plot.cover == Cover.PATCH else 0):
            place = plot.random_spot(garden.play)
            garden.add_aphid(garden.aphids.vacancy(place), place, patch)
