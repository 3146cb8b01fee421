"""The rows that a labyrinth's level has beyond the course's four kinds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle


class KeyColour(StrEnum):
    """A key opens every door of its colour."""

    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    GOLD = "gold"


class Look(StrEnum):
    """How a labyrinth is drawn. It changes no rule."""

    SANDSTONE = "sandstone"
    CRYPT = "crypt"
    JADE = "jade"
    ROYAL = "royal"


class KeyRow(NamedTuple):
    """Where a key starts."""

    position: Vector
    colour: KeyColour


class DoorRow(NamedTuple):
    """Where a door stands."""

    area: Rectangle
    colour: KeyColour


@dataclass(frozen=True)
class Layout:
    """Walls, doors, keys, traps and the enemies other than zombies, in the order of their rows."""

    walls: tuple[Rectangle, ...] = ()
    doors: tuple[DoorRow, ...] = ()
    keys: tuple[KeyRow, ...] = ()
    traps: tuple[Vector, ...] = ()
    mummies: tuple[Vector, ...] = ()
    jackals: tuple[Vector, ...] = ()
    pharaoh: Vector | None = None
    look: Look = Look.SANDSTONE

    @property
    def enemies(self) -> tuple[Vector, ...]:
        """Where the mummies, the jackals and the pharaoh start."""
        return *self.mummies, *self.jackals, *(() if self.pharaoh is None else (self.pharaoh,))

    @property
    def points(self) -> tuple[Vector, ...]:
        """Where everything but the walls and doors is."""
        return *(key.position for key in self.keys), *self.traps, *self.enemies

    @property
    def areas(self) -> tuple[Rectangle, ...]:
        """Where the walls and the doors are."""
        return *self.walls, *(door.area for door in self.doors)


NO_LAYOUT = Layout()
"""The layout of a level that has only the course's rows."""
