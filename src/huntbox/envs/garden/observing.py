"""What a learner sees of a garden: her own state, and what is in her field of view.

It is no more than a bot's view holds. Every number is from -1 to 1, and every direction is in her
own coordinates: ahead, and to her right. Kernels compile this, and a bot runs it as it is.
"""

from typing import Any, NamedTuple

from huntbox.core.vectors import Vector, dot, length, opposite, rotated, scaled, unit
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.land import Cover
from huntbox.garden.rules.pool import Member, Pool
from huntbox.garden.rules.senses import is_in_view
from huntbox.garden.rules.steering import clearance

DEAD = -1.0
"""Stands in place of her fullness once she is dead."""

_OWN = 7
_SIGHTING = 5  # numbers: the way to it (ahead, right), its nearness, its size, its approach
_NEARNESS = 2


class Shelf(NamedTuple):
    """The part of an observation that holds one kind of thing."""

    start: int
    places: int


APHIDS = Shelf(_OWN, 4)
BIRDS = Shelf(APHIDS.start + APHIDS.places * _SIGHTING, 2)
LADYBIRDS = Shelf(BIRDS.start + BIRDS.places * _SIGHTING, 2)
PATCHES = Shelf(LADYBIRDS.start + LADYBIRDS.places * _SIGHTING, 2)
SHRUBS = Shelf(PATCHES.start + PATCHES.places * _SIGHTING, 1)
SIZE = SHRUBS.start + SHRUBS.places * _SIGHTING


class Eye(NamedTuple):
    """Where she looks from."""

    position: Vector
    heading: Vector
    sight: float
    radius: float


def observe(garden: Garden, seat: int, row: Any) -> None:
    """Fill a row for one seat. Once its ladybird is dead, that is all there is to tell."""
    for index in range(SIZE):
        row[index] = 0.0
    her = garden.ladybirds.members[seat]
    if her.id == 0:
        note_state(DEAD, False, False, row)
        return
    eye = Eye(her.position, her.heading, her.genes.sight, her.radius)
    note_state(her.metabolism.fullness, her.metabolism.is_starving, her.is_hidden, row)
    note_bearings(eye, length(her.velocity), garden.laws.extent, row)
    view_cosine = garden.laws.ladybirds.view_cosine
    _look_at(garden.aphids, her, eye, view_cosine, APHIDS, row)
    _look_at(garden.birds, her, eye, view_cosine, BIRDS, row)
    _look_at(garden.ladybirds, her, eye, view_cosine, LADYBIRDS, row)
    for index in range(len(garden.land.plots)):
        plot = garden.land.plots[index]
        offset = plot.position - eye.position
        if plot.cover != Cover.LAWN and is_in_view(offset, eye.heading, eye.sight, view_cosine):
            shelf = PATCHES if plot.cover == Cover.PATCH else SHRUBS
            note_sighting(eye, offset, plot.radius, 0j, shelf, row)


def note_state(fullness: float, is_starving: bool, is_hidden: bool, row: Any) -> None:
    """Write how she is."""
    row[0], row[1], row[2] = fullness, is_starving, is_hidden


def note_bearings(eye: Eye, speed: float, extent: Vector, row: Any) -> None:
    """Write her speed, where the garden's centre lies, and how far off its nearest edge is."""
    centre = scaled(extent, 0.5)
    inward = scaled(rotated(centre - eye.position, opposite(eye.heading)), 1 / length(centre))
    row[3] = min(speed / eye.radius, 1.0)
    row[4], row[5] = inward.real, inward.imag
    row[6] = min(clearance(eye.position, extent) / eye.sight, 1.0)


def note_sighting(
    eye: Eye, offset: Vector, radius: float, heading: Vector, shelf: Shelf, row: Any
) -> None:
    """Put a thing on its shelf, the nearest first, unless the shelf is full of nearer ones."""
    nearness = eye.sight / (eye.sight + 3 * length(offset))
    stop = at = shelf.start + shelf.places * _SIGHTING
    while at > shelf.start and row[at - _SIGHTING + _NEARNESS] < nearness:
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


def _look_at(
    pool: Pool[Member], her: Creature, eye: Eye, view_cosine: float, shelf: Shelf, row: Any
) -> None:
    """Note the members of a pool that she sees."""
    for index in range(pool.grid.gather(eye.position, eye.sight)):
        other = pool.members[pool.grid.found[index]]
        offset = other.position - eye.position
        is_seen = is_in_view(offset, eye.heading, eye.sight, view_cosine) and not other.is_hidden
        if is_seen and other.id != her.id:
            note_sighting(eye, offset, other.radius, other.heading, shelf, row)
