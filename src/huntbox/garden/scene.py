"""What an onlooker sees of a garden. Both engines give the very same values.

Crowds come as columns: `animals.x[row]` and `animals.y[row]` belong to one animal. Each column is
a flat `memoryview`, which `numpy.asarray` wraps without a copy. Rows change from tick to tick, but
an id always means the same living thing. Lengths are in garden units and times in ticks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from huntbox.core.vectors import Vector
from huntbox.garden.rules.kinds import Kind

Ints: TypeAlias = Sequence[int]
Floats: TypeAlias = Sequence[float]


@dataclass(frozen=True, slots=True)
class Animals:
    """Every living ladybird, or every living bird."""

    id: Ints
    age: Ints
    lifespan: Ints
    """The age at which it will die, or 0 if it never does."""
    sprinting: Ints
    """1 while it sprints, wings open; otherwise 0, like the next three."""
    sick: Ints
    hidden: Ints
    fleeing: Ints
    target: Ints
    """The id of the aphid or ladybird that it is after, or 0."""
    x: Floats
    y: Floats
    velocity_x: Floats
    """Its latest step, and so the way it faces. A tick ago it stood this far back."""
    velocity_y: Floats
    turn: Floats
    """The sine of its latest turn, positive when clockwise on screen."""
    radius: Floats
    """The circle that holds all of it: `size` times its growth, which runs from 0.5 to 1."""
    covered: Floats
    """All the ground it has covered, which legs and wings keep step with."""
    target_x: Floats
    """Where its target is, or where it is itself if it has none."""
    target_y: Floats
    energy: Floats
    fullness: Floats
    """Its energy as a share of the most that it can store."""
    speed: Floats
    """An inherited trait, like the next two: its cruising speed, in units a tick."""
    size: Floats
    """Its radius when full-grown."""
    sight: Floats
    """How far it sees."""
    spots: Floats
    """An inherited look from 0 to 1, like the next three."""
    slimness: Floats
    hue: Floats
    antennae: Floats

    def __len__(self) -> int:
        return len(self.id)


@dataclass(frozen=True, slots=True)
class Aphids:
    """Every aphid in the garden."""

    id: Ints
    age: Ints
    fleeing: Ints
    x: Floats
    y: Floats
    heading_x: Floats
    """The way it faces, as a unit vector."""
    heading_y: Floats
    speed: Floats
    """The length of its latest step along that heading."""
    radius: Floats
    """The circle that holds all of it."""

    def __len__(self) -> int:
        return len(self.id)


@dataclass(frozen=True, slots=True)
class Circle:
    """A patch of plants or a shrub. No two overlap."""

    position: Vector
    radius: float


@dataclass(frozen=True, slots=True)
class Seat:
    """A steered ladybird in a contest."""

    id: int
    score: float
    is_alive: bool


@dataclass(frozen=True, slots=True)
class Intervention:
    """Something that an onlooker did."""

    tick: int
    """The tick after which it was done."""
    words: str
    """What was done, such as "Released a bird"."""
    position: Vector | None
    """Where, unless it was a change of a setting."""


@dataclass(frozen=True, slots=True)
class Scene:
    """The garden after one tick. Later ticks leave it unchanged."""

    scenario: str
    tick: int
    width: float
    height: float
    decor_seed: int
    """What flowers and stones are laid out from. It follows from the garden's seed."""
    patches: tuple[Circle, ...]
    shrubs: tuple[Circle, ...]
    aphids: Aphids
    ladybirds: Animals
    birds: Animals
    ladybird_view: float
    """The whole angle of a ladybird's field of view, in degrees, centred on her heading."""
    bird_view: float
    aphids_eaten: int
    aphids_escaped: int
    aphids_can_escape: bool
    """Whether aphids move, and so may cross an edge."""
    next_aphid: int | None
    """The ticks until an aphid respawns, if one is due."""
    extinct: tuple[Kind, ...]
    """The species that lived here and have died out."""
    seats: tuple[Seat, ...]
    ticks_left: int | None
    """How long a contest has to run. Other gardens never end."""
    interventions: tuple[Intervention, ...] = ()
    """The last few of the past two seconds, oldest first."""
