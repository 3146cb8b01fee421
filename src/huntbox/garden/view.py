"""What a seat in a contest sees."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from huntbox.core.vectors import Vector, cross, degrees_of, dot, length
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.land import Cover, Land
from huntbox.garden.rules.pool import Member, Pool
from huntbox.garden.rules.senses import is_in_view


@dataclass(frozen=True, slots=True)
class Sighting:
    """Something whose centre is in her field of view."""

    id: int
    """The same for the same living thing all through the game; 0 for a patch or a shrub."""
    x: float
    """Its place, from 0 at the left edge."""
    y: float
    """Its place, from 0 at the top edge."""
    distance: float
    """From her centre to its centre."""
    bearing: float
    """Degrees from straight ahead: -180 to 0 on her left, 0 to 180 on her right."""
    radius: float
    """Its size. An aphid adds this much to the score."""
    heading: float
    """The way it faces, in degrees: 0 along +x and 90 along +y."""
    speed: float
    """Its latest step, in units a tick."""


@dataclass(frozen=True, slots=True)
class Me:
    """Her own state. Once she is dead it is all zeros."""

    x: float = 0.0
    """Her place, from 0 at the left edge."""
    y: float = 0.0
    """Her place, from 0 at the top edge."""
    heading: float = 0.0
    """The way she faces, in degrees: 0 along +x and 90 along +y."""
    speed: float = 0.0
    """Her latest step, in units a tick."""
    radius: float = 0.0
    """The circle that holds all of her."""
    sight: float = 0.0
    """How far she sees."""
    energy: float = 0.0
    """What she has left to spend. She dies 3 seconds after it is gone."""
    fullness: float = 0.0
    """Her energy as a share of the most she can store, from 0 to 1."""
    is_starving: bool = False
    """Whether she is below a tenth of that, so moves at half speed and cannot sprint."""
    is_hidden: bool = False
    """Whether she is in a shrub, where no bird or rival sees her."""
    is_alive: bool = False
    """Always true when a bot is asked to act."""


@dataclass(frozen=True, slots=True)
class View:
    """All that a seat knows. Each list has the nearest first."""

    tick: int
    """The ticks so far. There are 30 in a second."""
    ticks_left: int
    """The ticks until the contest ends."""
    width: float
    """The garden's width."""
    height: float
    """The garden's height."""
    field_of_view: float
    """The whole angle that she sees, in degrees, centred on her heading."""
    score: float
    """The radii of all the aphids that she has eaten, added up."""
    me: Me
    """Her own state."""
    aphids: tuple[Sighting, ...] = ()
    """The food in view."""
    ladybirds: tuple[Sighting, ...] = ()
    """The rivals in view, but not those in a shrub."""
    birds: tuple[Sighting, ...] = ()
    """The birds in view."""
    patches: tuple[Sighting, ...] = ()
    """The patches of plants in view, on which aphids breed."""
    shrubs: tuple[Sighting, ...] = ()
    """The shrubs in view. She is hidden while her centre is in one."""


def view_of(garden: Garden, seat: int, ticks_left: int, field_of_view: float) -> View:
    """Show a seat its ladybird and what she sees."""
    her, extent = garden.ladybirds.members[seat], garden.laws.extent
    facts = garden.clock.tick, ticks_left, extent.real, extent.imag, field_of_view
    score = garden.helms[seat].score
    if her.id == 0:
        return View(*facts, score, Me())
    eye = _Eye(her.position, her.heading, her.genes.sight, garden.laws.ladybirds.view_cosine)
    return View(
        *facts,
        score,
        _me(her),
        aphids=eye.living(garden.aphids, her),
        ladybirds=eye.living(garden.ladybirds, her),
        birds=eye.living(garden.birds, her),
        patches=eye.plants(garden.land, Cover.PATCH),
        shrubs=eye.plants(garden.land, Cover.SHRUB),
    )


def _me(her: Creature) -> Me:
    """Describe a living ladybird to her own seat."""
    return Me(
        x=_rounded(her.position.real),
        y=_rounded(her.position.imag),
        heading=_rounded(degrees_of(her.velocity)),
        speed=_rounded(her.speed),
        radius=_rounded(her.radius),
        sight=_rounded(her.genes.sight),
        energy=_rounded(her.metabolism.energy),
        fullness=_rounded(her.metabolism.fullness),
        is_starving=her.metabolism.is_starving,
        is_hidden=her.is_hidden,
        is_alive=True,
    )


class _Eye(NamedTuple):
    """A field of view."""

    place: Vector
    heading: Vector
    sight: float
    view_cosine: float

    def living(self, pool: Pool[Member], her: Creature) -> tuple[Sighting, ...]:
        """Return the others of a pool that are in view and not hidden."""
        near = pool.grid.found[: pool.grid.gather(self.place, self.sight)]
        return _nearest_first(
            self._sighting(other.id, other.position, other.radius, other.heading, other.speed)
            for other in map(pool.members.__getitem__, near)
            if self._sees(other.position) and other.id != her.id and not other.is_hidden
        )

    def plants(self, land: Land, cover: Cover) -> tuple[Sighting, ...]:
        """Return the patches or the shrubs in view, which have no id and never move."""
        return _nearest_first(
            self._sighting(0, plot.position, plot.radius, 0j, 0.0)
            for plot in land.plots
            if plot.cover == cover and self._sees(plot.position)
        )

    def _sees(self, place: Vector) -> bool:
        """Tell whether a place is in view, by the rule that every animal sees by."""
        return is_in_view(place - self.place, self.heading, self.sight, self.view_cosine)

    def _sighting(
        self, identity: int, place: Vector, radius: float, way: Vector, speed: float
    ) -> Sighting:
        """Describe one thing as it lies from here."""
        offset = place - self.place
        bearing = math.degrees(math.atan2(cross(self.heading, offset), dot(self.heading, offset)))
        numbers = place.real, place.imag, length(offset), bearing, radius, degrees_of(way), speed
        return Sighting(identity, *map(_rounded, numbers))


def _nearest_first(sightings: Iterable[Sighting]) -> tuple[Sighting, ...]:
    """Put sightings in order of distance."""
    return tuple(sorted(sightings, key=attrgetter("distance")))


def _rounded(number: float) -> float:
    """Keep three decimals. This way is several times as quick as `round(number, 3)`."""
    return round(number * 1000) / 1000
