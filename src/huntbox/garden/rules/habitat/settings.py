"""A scenario's settings as the rules read them: plain numbers, with every time in ticks.

docs/garden.md explains each one. The defaults suit a test: nothing costs energy, ages or breeds.
"""

from dataclasses import dataclass, field

from huntbox.core.vectors import Vector


@dataclass(slots=True)
class Species:
    """What all ladybirds, or all birds, have in common."""

    count: int = 0
    size: float = 14.0
    speed: float = 2.0
    sight: float = 140.0
    view_cosine: float = 0.0
    """The cosine of the angle from straight ahead to the edge of the field of view."""
    sprint: float = 1.0  # times its speed
    sprint_range: float = 0.0  # It sprints at a meal that is this near.
    space: float = 0.0  # It avoids a larger neighbour that is this near.
    handling: int = 0  # ticks without hunting after a meal
    store: float = 1.0  # the most energy that it holds, for each unit of size
    meal_energy: float = 1.0
    rest_cost: float = 0.0  # paid on every tick, moving or not
    move_cost: float = 0.0
    sight_cost: float = 0.0
    lifespan: int = 0
    maturity: int = 0
    breeds: bool = False
    birth_cost: float = 1.0
    variety: float = 0.0  # how much the first creatures' traits differ
    mutation: float = 0.0


@dataclass(slots=True)
class AphidSettings:
    """How aphids appear, grow in number and run."""

    smallest: float = 6.0
    largest: float = 6.0
    room: int = 1  # how many one patch can hold
    growth: float = 0.0
    hatching: float = 0.0
    respawning: int = 0
    delay: int = 0  # ticks before one respawns
    speed: float = 0.0
    flight_speed: float = 0.0  # while it flees
    alarm: float = 0.0  # It flees from a ladybird that is this near.


@dataclass(slots=True)
class GardenSettings:
    """All the settings of one garden."""

    extent: Vector
    """The bottom right corner: the width and the height."""
    margin: float = 0.0
    """How far from every edge an aphid is put, so that any ladybird can reach it."""
    patches: int = 0
    patch_size: float = 0.0
    shrubs: int = 0
    shrub_size: float = 0.0
    seats: int = 0
    wariness: float = 1.0  # A ladybird's flee distance is this share of her sight.
    patience: int = 60  # the ticks of a bird's longest chase
    aphids: AphidSettings = field(default_factory=AphidSettings)
    ladybirds: Species = field(default_factory=Species)
    birds: Species = field(default_factory=Species)
