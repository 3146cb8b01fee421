"""A scenario's settings as the rules read them: plain numbers, with every time in ticks.

docs/garden.md explains each one. The animals' settings are in `species.py`.
"""

from dataclasses import dataclass, field

from huntbox.core.vectors import Vector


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
    alarm: float = 0.0  # It flees from a predator that is this near.


@dataclass(slots=True)
class GardenSettings:
    """The settings of a garden's land and its aphids."""

    extent: Vector
    """The bottom right corner: the width and the height."""
    margin: float = 0.0
    """How far from every edge an aphid is put, so that whatever eats aphids can reach it."""
    patches: int = 0
    patch_size: float = 0.0
    shrubs: int = 0
    shrub_size: float = 0.0
    seats: int = 0
    aphids: AphidSettings = field(default_factory=AphidSettings)
