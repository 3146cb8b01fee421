"""Read-only copies of a living thing's state. Each field is explained in `garden/scene.py`."""

from typing import NamedTuple


class AphidStatus(NamedTuple):
    """An aphid at one moment."""

    id: int
    age: int
    fleeing: bool
    x: float
    y: float
    heading_x: float
    heading_y: float
    speed: float
    radius: float


class CreatureStatus(NamedTuple):
    """A creature at one moment."""

    id: int
    age: int
    lifespan: int
    sprinting: bool
    sick: bool
    hidden: bool
    fleeing: bool
    x: float
    y: float
    velocity_x: float
    velocity_y: float
    turn: float
    radius: float
    covered: float
    energy: float
    fullness: float
    speed: float
    size: float
    sight: float
    spots: float
    slimness: float
    hue: float
    antennae: float
    parent: int
    family: int
    generation: int
    born: int
    offspring: int
