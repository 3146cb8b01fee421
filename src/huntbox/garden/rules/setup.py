"""Adding living things that have no parent: those a garden starts with, and later arrivals."""

from huntbox.core.vectors import Vector, rotated, rotation, scaled
from huntbox.garden.rules.aphid import Aphid
from huntbox.garden.rules.body.steering import random_place
from huntbox.garden.rules.constants import MOST_SEATS, TICKS_PER_SECOND
from huntbox.garden.rules.habitat.habitat import Habitat
from huntbox.garden.rules.habitat.land import Cover
from huntbox.garden.rules.pools.population import Population
from huntbox.garden.rules.surroundings import Surroundings

_HEAD_START_TICKS = 3 * TICKS_PER_SECOND  # before a contest's wild creatures begin to hunt
_SEAT_ROTATIONS = tuple(rotation(360 / seats) for seats in range(1, MOST_SEATS + 1))


def seat_ladybirds(around: Surroundings) -> None:
    """Stand the steered ladybirds evenly on a ring round the centre, each facing outward."""
    settings, heading = around.habitat.settings, around.habitat.random.direction()
    ring = min(settings.extent.real, settings.extent.imag) / 4
    for seat in range(settings.seats):
        place = scaled(settings.extent, 0.5) + scaled(heading, ring)
        around.population.member(seat).arrive(seat, place, heading, 0, around)
        heading = rotated(heading, _SEAT_ROTATIONS[settings.seats - 1])


def scatter_founders(around: Surroundings) -> None:
    """Add a species' first wild creatures. The very first one starts at the garden's centre."""
    habitat = around.habitat
    for _ in range(around.species.count):
        place = scaled(habitat.settings.extent, 0.5)
        has_wild_creature = habitat.clock.last_id > habitat.settings.seats
        if has_wild_creature:
            place = random_place(habitat.random, 0.0, habitat.settings.extent)
        add_founder(place, around)


def add_founder(place: Vector, around: Surroundings) -> None:
    """Add a wild adult that faces any way."""
    rest_ticks = _HEAD_START_TICKS if around.habitat.settings.seats > 0 else 0
    slot, heading = around.population.free_slot(place), around.habitat.random.direction()
    around.population.member(slot).arrive(slot, place, heading, rest_ticks, around)


def add_first_aphids(aphids: Population[Aphid], habitat: Habitat) -> None:
    """Make every patch half full, and start the wait of the aphids that respawn."""
    for patch, section in enumerate(habitat.land.sections):
        if section.cover == Cover.PATCH:
            for _ in range(habitat.settings.aphids.room // 2):
                add_aphid(section.random_spot(habitat.random), patch, aphids, habitat)
    for slot in range(aphids.reserved):
        aphids.member(slot).start_waiting(habitat)


def add_aphid(place: Vector, patch: int, aphids: Population[Aphid], habitat: Habitat) -> None:
    """Add an aphid that belongs to a patch, or to `NO_PATCH`."""
    slot = aphids.free_slot(place)
    aphids.member(slot).appear(slot, place, patch, aphids, habitat)
