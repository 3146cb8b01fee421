"""What a learner sees of a garden: her own state, and what is in her field of view.

It is no more than a bot's view holds. Every number is from -1 to 1, and every direction is in her
own coordinates: ahead, and to her right. Kernels compile this, and a bot runs it as it is.
"""

from typing import Any, NamedTuple

from huntbox.core.vectors import Vector, dot, length, opposite, rotated, scaled, unit
from huntbox.garden.rules.body.senses import is_in_view
from huntbox.garden.rules.body.steering import clearance
from huntbox.garden.rules.garden import Player
from huntbox.garden.rules.habitat.land import Cover
from huntbox.garden.rules.habitat.species import Species
from huntbox.garden.rules.ladybird import Ladybird
from huntbox.garden.rules.living_thing import Things

DEAD = -1.0
"""Stands in place of her fullness once she is dead."""

_OWN = 7
_SIGHTING = 5  # numbers: the way to it (ahead, right), its nearness, its size, its approach
_NEARNESS = 2


class Block(NamedTuple):
    """The part of an observation that holds one kind of thing."""

    start: int
    places: int


APHIDS = Block(_OWN, 4)
BIRDS = Block(APHIDS.start + APHIDS.places * _SIGHTING, 2)
LADYBIRDS = Block(BIRDS.start + BIRDS.places * _SIGHTING, 2)
PATCHES = Block(LADYBIRDS.start + LADYBIRDS.places * _SIGHTING, 2)
SHRUBS = Block(PATCHES.start + PATCHES.places * _SIGHTING, 1)
SIZE = SHRUBS.start + SHRUBS.places * _SIGHTING


class Eye(NamedTuple):
    """Where she looks from."""

    position: Vector
    heading: Vector
    sight: float
    radius: float


def observe(player: Player, row: Any) -> None:
    """Fill a row for one seat. If its ladybird is dead, the row tells only that."""
    for index in range(SIZE):
        row[index] = 0.0
    her, around = player.ladybird, player.around
    if her is None:
        write_state(DEAD, False, False, row)
        return
    status, species = her.status(), around.species
    eye = Eye(her.position, her.heading, status.sight, her.radius)
    write_state(status.fullness, status.sick, status.hidden, row)
    write_motion(eye, her.speed, around.habitat.settings.extent, row)
    _write_seen(her, around.food, species, eye, APHIDS, row)
    _write_seen(her, around.predators, species, eye, BIRDS, row)
    _write_seen(her, around.kin, species, eye, LADYBIRDS, row)
    for section in around.habitat.land.sections:
        offset = section.position - eye.position
        is_plant = section.cover != Cover.LAWN
        if is_plant and is_in_view(offset, eye.heading, eye.sight, species.view_cosine):
            block = PATCHES if section.cover == Cover.PATCH else SHRUBS
            write_sighting(eye, offset, section.radius, 0j, block, row)


def write_state(fullness: float, is_starving: bool, is_hidden: bool, row: Any) -> None:
    """Write her fullness, and whether she is starving or hidden."""
    row[0], row[1], row[2] = fullness, is_starving, is_hidden


def write_motion(eye: Eye, speed: float, extent: Vector, row: Any) -> None:
    """Write her speed, where the garden's centre lies, and how far off its nearest edge is."""
    centre = scaled(extent, 0.5)
    inward = scaled(rotated(centre - eye.position, opposite(eye.heading)), 1 / length(centre))
    row[3] = min(speed / eye.radius, 1.0)
    row[4], row[5] = inward.real, inward.imag
    row[6] = min(clearance(eye.position, extent) / eye.sight, 1.0)


def write_sighting(
    eye: Eye, offset: Vector, radius: float, heading: Vector, block: Block, row: Any
) -> None:
    """Write a thing into its block, the nearest first, unless that is full of nearer ones."""
    nearness = eye.sight / (eye.sight + 3 * length(offset))
    stop = at = block.start + block.places * _SIGHTING
    while at > block.start and row[at - _SIGHTING + _NEARNESS] < nearness:
        at -= _SIGHTING
    if at == stop:
        return
    for index in range(stop - 1, at + _SIGHTING - 1, -1):
        row[index] = row[index - _SIGHTING]
    way = unit(offset)
    relative = rotated(way, opposite(eye.heading))
    row[at], row[at + 1], row[at + _NEARNESS] = relative.real, relative.imag, nearness
    row[at + 3] = radius / (radius + eye.radius)
    row[at + 4] = -dot(heading, way)


def _write_seen(
    her: Ladybird, things: Things, species: Species, eye: Eye, block: Block, row: Any
) -> None:
    """Write the members of a population that she sees."""
    for other in things.near(eye.position, eye.sight):
        if her.can_see(other, species):
            offset = other.position - eye.position
            write_sighting(eye, offset, other.radius, other.heading, block, row)
