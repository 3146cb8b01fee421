"""What a seat in a contest sees, and what it answers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.core.vectors import Vector, degrees_of, length, opposite, rotated, unit
from huntbox.garden.rules.senses import is_in_view
from huntbox.garden.rules.steering import LEFT, RIGHT
from huntbox.garden.scene import Animals, Circle, Scene


class Turn(StrEnum):
    """Which way to steer. Left and right turn her 12 degrees on each of the next three ticks."""

    LEFT = "left"
    STRAIGHT = "straight"
    RIGHT = "right"


@dataclass(frozen=True, slots=True)
class Action:
    """A seat's choice, which holds for three ticks."""

    turn: Turn
    """Which way to steer. An edge overrules it."""
    sprint: bool = False
    """Whether to run faster, at a much higher cost in energy. It may be left out."""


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


_SIDES = {Turn.LEFT: LEFT, Turn.STRAIGHT: 0, Turn.RIGHT: RIGHT}
_Thing = tuple[int, Vector, float, Vector, float]  # id, place, radius, the way it faces, speed


def helm_of(action: Json) -> tuple[int, bool]:
    """Read an action as a side and whether to sprint, or raise `IllegalMove`."""
    if isinstance(action, dict) and action.keys() <= {"turn", "sprint"}:
        turn, sprint = action.get("turn"), action.get("sprint", False)
        if isinstance(turn, str) and turn in _SIDES and isinstance(sprint, bool):
            return _SIDES[Turn(turn)], sprint
    raise IllegalMove(
        'an action is {"turn": "left", "straight" or "right", "sprint": true or false}'
    )


def view_of(scene: Scene, seat: int, view_cosine: float) -> View:
    """Cut what an onlooker sees down to what one seat does."""
    own, kin, food = scene.seats[seat], scene.ladybirds, scene.aphids
    facts = scene.tick, scene.ticks_left or 0, scene.width, scene.height, scene.ladybird_view
    if not own.is_alive:
        return View(*facts, own.score, Me())
    row = list(kin.id).index(own.id)
    eye, step = complex(kin.x[row], kin.y[row]), complex(kin.velocity_x[row], kin.velocity_y[row])
    heading, sight = unit(step), kin.sight[row]

    def seen(things: Iterable[_Thing]) -> tuple[Sighting, ...]:
        """Keep those in her field of view, the nearest first."""
        sightings = [
            _sighting(thing, rotated(thing[1] - eye, opposite(heading)))
            for thing in things
            if thing[0] != own.id and is_in_view(thing[1] - eye, heading, sight, view_cosine)
        ]
        return tuple(sorted(sightings, key=lambda sighting: sighting.distance))

    me = Me(
        x=round(eye.real, 3),
        y=round(eye.imag, 3),
        heading=round(degrees_of(step), 3),
        speed=round(length(step), 3),
        radius=round(kin.radius[row], 3),
        sight=round(sight, 3),
        energy=round(kin.energy[row], 3),
        fullness=round(kin.fullness[row], 3),
        is_starving=bool(kin.sick[row]),
        is_hidden=bool(kin.hidden[row]),
        is_alive=True,
    )
    places, ways = map(complex, food.x, food.y), map(complex, food.heading_x, food.heading_y)
    return View(
        *facts,
        own.score,
        me,
        aphids=seen(zip(food.id, places, food.radius, ways, food.speed, strict=True)),
        ladybirds=seen(_animals(kin)),
        birds=seen(_animals(scene.birds)),
        patches=seen(_plants(scene.patches)),
        shrubs=seen(_plants(scene.shrubs)),
    )


def _animals(animals: Animals) -> Iterator[_Thing]:
    """Give the animals that no shrub hides."""
    for row, identity in enumerate(animals.id):
        if not animals.hidden[row]:
            place = complex(animals.x[row], animals.y[row])
            step = complex(animals.velocity_x[row], animals.velocity_y[row])
            yield identity, place, animals.radius[row], step, length(step)


def _plants(circles: Iterable[Circle]) -> Iterator[_Thing]:
    """Give patches or shrubs, which have no id and never move."""
    return ((0, circle.position, circle.radius, 0j, 0.0) for circle in circles)


def _sighting(thing: _Thing, relative: Vector) -> Sighting:
    """Describe a thing that lies at `relative` in her own coordinates, to three decimals."""
    identity, place, radius, way, speed = thing
    bearing = (degrees_of(relative) + 180) % 360 - 180
    numbers = place.real, place.imag, length(relative), bearing, radius, degrees_of(way), speed
    return Sighting(identity, *[round(number, 3) for number in numbers])
