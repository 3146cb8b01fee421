"""What a seat in a contest sees."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from huntbox.core.vectors import Vector, cross, degrees_of, dot, length
from huntbox.garden.rules.body.senses import is_in_view
from huntbox.garden.rules.body.status import CreatureStatus
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.habitat.land import Cover
from huntbox.garden.rules.living_thing import Things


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
    """The birds in view, and any other animals that eat ladybirds."""
    patches: tuple[Sighting, ...] = ()
    """The patches of plants in view, on which aphids breed."""
    shrubs: tuple[Sighting, ...] = ()
    """The shrubs in view. She is hidden while her centre is in one."""


def view_of(garden: Garden, seat: int, ticks_left: int, field_of_view: float) -> View:
    """Show a seat its ladybird and what she sees."""
    score, her, around = garden.player(seat)
    extent = around.habitat.settings.extent
    facts = garden.tick, ticks_left, extent.real, extent.imag, field_of_view, score
    if her is None:
        return View(*facts, Me())
    status, eye, heading = her.status(), her.position, her.heading

    def sighting(
        thing_id: int, place: Vector, radius: float, way: Vector, speed: float
    ) -> Sighting:
        """Describe one thing as she sees it."""
        offset = place - eye
        bearing = math.degrees(math.atan2(cross(heading, offset), dot(heading, offset)))
        numbers = place.real, place.imag, length(offset), bearing, radius, degrees_of(way), speed
        return Sighting(thing_id, *map(_rounded, numbers))

    def living(things: Things) -> tuple[Sighting, ...]:
        """Return the members of a population that she sees."""
        return _nearest_first(
            sighting(other.id, other.position, other.radius, other.heading, other.speed)
            for other in things.near(eye, status.sight)
            if her.can_see(other, around.species)
        )

    def plants(cover: Cover) -> tuple[Sighting, ...]:
        """Return the patches or the shrubs that she sees, which have no id and never move."""
        return _nearest_first(
            sighting(0, plant.position, plant.radius, 0j, 0.0)
            for plant in around.habitat.land.sections
            if plant.cover == cover
            and is_in_view(plant.position - eye, heading, status.sight, around.species.view_cosine)
        )

    return View(
        *facts,
        _me(status),
        aphids=living(around.food),
        ladybirds=living(around.kin),
        birds=living(around.predators),
        patches=plants(Cover.PATCH),
        shrubs=plants(Cover.SHRUB),
    )


def _me(status: CreatureStatus) -> Me:
    """Describe a living ladybird to her own seat."""
    velocity = complex(status.velocity_x, status.velocity_y)
    return Me(
        x=_rounded(status.x),
        y=_rounded(status.y),
        heading=_rounded(degrees_of(velocity)),
        speed=_rounded(length(velocity)),
        radius=_rounded(status.radius),
        sight=_rounded(status.sight),
        energy=_rounded(status.energy),
        fullness=_rounded(status.fullness),
        is_starving=status.sick,
        is_hidden=status.hidden,
        is_alive=True,
    )


def _nearest_first(sightings: Iterable[Sighting]) -> tuple[Sighting, ...]:
    """Put sightings in order of distance."""
    return tuple(sorted(sightings, key=attrgetter("distance")))


def _rounded(number: float) -> float:
    """Keep three decimals. This way is several times as quick as `round(number, 3)`."""
    return round(number * 1000) / 1000
