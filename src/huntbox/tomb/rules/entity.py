"""What zombies and sandwiches have in common."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector

NO_ID = -1
"""Stands where an id would be, when there is no such zombie or sandwich."""


@dataclass(slots=True)
class Entity:
    """Something in the tomb that has an id and a position."""

    _id: int
    _position: Vector

    @property
    def id(self) -> int:
        """Its number among those of its kind, from 0, in the order of the level's rows."""
        return self._id

    @property
    def position(self) -> Vector:
        """Where it is, or where it was last."""
        return self._position

    def reset(self, position: Vector) -> None:
        """Start a new level at this position."""
        self._position = position
