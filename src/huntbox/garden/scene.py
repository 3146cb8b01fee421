"""What an onlooker sees of a garden. Both engines give the very same values.

Crowds come as columns: `animals.x[row]` and `animals.y[row]` belong to one animal. Each column is
a flat `memoryview`, which `numpy.asarray` wraps without a copy. Rows change from tick to tick, but
an id always means the same living thing. Lengths are in garden units and times in ticks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from huntbox.core.vectors import Vector
from huntbox.core.wording import counted

Ints: TypeAlias = Sequence[int]
Floats: TypeAlias = Sequence[float]

GROUNDS = "moss", "flowers", "wood", "heath", "marsh", "straw", "sand", "rock"
"""The looks that a region's ground can have. Outside every region it is the first."""


@dataclass(frozen=True, slots=True)
class SpeciesInfo:
    """What an onlooker knows of a species of animal."""

    number: int
    """1 for the ladybirds, 2 for the birds, and so on. The aphids are 0."""
    name: str
    singular: str
    column: str
    """What the census calls it."""
    kind: str
    """What tracks and interventions call it."""
    body: str
    colours: tuple[tuple[int, int, int], ...]
    """Its main colour and its accent. The body's own serve for any that are left out."""
    eats: tuple[int, ...]
    hides: bool
    """Whether a shrub hides one that is in it."""
    view: float
    """The whole angle of its field of view, in degrees. If that is heritable, see `traits`."""
    traits: Mapping[str, tuple[float, float]] = field(hash=False)
    """The least and the greatest value of each trait, beginning with speed, size and sight."""


@dataclass(frozen=True, slots=True)
class Animals:
    """Every living animal of one species."""

    species: SpeciesInfo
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
    """The id of the meal that it is after, or 0."""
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
    parent: Ints
    """Its parent's id, or 0 if it is a founder."""
    family: Ints
    """The id of the founder from which it descends, which for a founder is its own."""
    generation: Ints
    born: Ints
    """The tick on which it was born, or on which a founder arrived."""
    offspring: Ints
    traits: Mapping[str, Floats]
    """The column of each of the species' traits, by name."""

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
class GroundMap:
    """How the ground looks in a garden that has regions, on a grid of square cells."""

    cell: float
    """The side of a cell."""
    columns: int
    rows: int
    shares: Mapping[str, bytes] = field(hash=False)
    """For some of the `GROUNDS`, how much of each cell it covers, from 0 to 255, row by row."""


@dataclass(frozen=True, slots=True)
class Seat:
    """A steered ladybird in a contest."""

    id: int
    score: float
    is_alive: bool


@dataclass(frozen=True, slots=True)
class Intervention:
    """Something that an onlooker or the schedule did."""

    tick: int
    """The tick after which it was done."""
    words: str
    """What was done, such as "Released a bird"."""
    position: Vector | None
    """Where, if it was done at one place."""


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
    animals: tuple[Animals, ...]
    """Each species, in the order of their numbers."""
    aphids_eaten: int
    aphids_escaped: int
    aphids_can_escape: bool
    """Whether aphids move, and so may cross an edge."""
    next_aphid: int | None
    """The ticks until an aphid respawns, if one is due."""
    extinct: tuple[int, ...]
    """The numbers of the species that lived here and have died out."""
    seats: tuple[Seat, ...]
    ticks_left: int | None
    """How long a contest has to run. Other gardens never end."""
    interventions: tuple[Intervention, ...] = ()
    """The last few of the past two seconds, oldest first."""
    ground: GroundMap | None = None
    """None if the garden has no regions."""

    @property
    def ladybirds(self) -> Animals:
        """The first species, which every garden has."""
        return self.animals[0]

    @property
    def birds(self) -> Animals:
        """The second species, which every garden has too."""
        return self.animals[1]

    def name_of(self, species: int) -> str:
        """Return what a species is called, such as "aphids"."""
        return self.animals[species - 1].species.name if species else "aphids"


def living_in_words(scene: Scene) -> str:
    """Write how many of each species there are, as in "12 aphids, 1 ladybird, 0 birds"."""
    return counted(len(scene.aphids), "aphid") + "".join(
        f", {len(crowd):,} {crowd.species.singular if len(crowd) == 1 else crowd.species.name}"
        for crowd in scene.animals
    )
