"""A scenario's settings as the rules read them: plain numbers, with every time in ticks."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector


@dataclass(slots=True)
class Species:
    """What all ladybirds, or all birds, have in common. docs/garden.md explains each setting."""

    count: int
    size: float
    speed: float
    sight: float
    view_cosine: float
    """The cosine of the angle from straight ahead to the edge of the field of view."""
    sprint: float
    sprint_range: float
    space: float
    handling: int
    store: float
    meal_energy: float
    rest_cost: float
    move_cost: float
    sight_cost: float
    lifespan: int
    maturity: int
    breeds: bool
    birth_cost: float
    variety: float
    mutation: float


@dataclass(slots=True)
class AphidLaws:
    """How aphids come, grow in number and run."""

    smallest: float
    largest: float
    room: int
    growth: float
    hatching: float
    respawning: int
    delay: int
    speed: float
    flight_speed: float
    alarm: float


@dataclass(slots=True)
class Laws:
    """All the settings of one garden."""

    extent: Vector
    """The bottom right corner: the width and the height."""
    margin: float
    """How far from every edge an aphid is put, so that any ladybird can reach it."""
    patches: int
    patch_size: float
    shrubs: int
    shrub_size: float
    seats: int
    wariness: float
    patience: int
    aphids: AphidLaws
    ladybirds: Species
    birds: Species
