"""Things that lie in the tomb, and the one meaning of "nearest"."""

import math
from dataclasses import dataclass

from huntbox.core.vectors import Vector, squared_length

NONE = -1
"""Stands for a slot where there is no such thing."""


@dataclass(slots=True)
class Thing:
    """The place of one zombie or sandwich."""

    position: Vector = 0j
    is_present: bool = False


@dataclass(slots=True)
class Things:
    """All the zombies, or all the sandwiches. Each keeps its slot, in the level's order."""

    _slots: list[Thing]
    _count: int = 0

    @property
    def count(self) -> int:
        """How many are left."""
        return self._count

    @property
    def capacity(self) -> int:
        """How many slots there are. Spare ones hold nothing."""
        return len(self._slots)

    def holds(self, slot: int) -> bool:
        """Tell whether the thing in this slot is still here."""
        return self._slots[slot].is_present

    def position_of(self, slot: int) -> Vector:
        """Return where a thing is, or last was."""
        return self._slots[slot].position

    def nearest(self, point: Vector, reach: float) -> int:
        """Return the slot of the nearest thing strictly within reach, or `NONE`.

        Of things equally near, the earliest row wins.
        """
        found, least = NONE, reach
        for slot in range(len(self._slots)):
            thing = self._slots[slot]
            squared = squared_length(thing.position - point)
            # The squares only save most of the roots. The roots decide, as they may round alike.
            if squared < least * least and thing.is_present and math.sqrt(squared) < least:
                found, least = slot, math.sqrt(squared)
        return found

    def refill(self, positions: list[Vector], count: int) -> None:
        """Start again with the first `count` of these positions."""
        self._count = count
        for slot in range(len(self._slots)):
            thing = self._slots[slot]
            thing.is_present = slot < count
            thing.position = positions[slot] if slot < count else 0j
            self._on_change(slot)

    def move(self, slot: int, position: Vector) -> None:
        """Put a thing somewhere else."""
        self._slots[slot].position = position
        self._on_change(slot)

    def remove(self, slot: int) -> None:
        """Take away a thing that is here."""
        self._slots[slot].is_present = False
        self._count -= 1
        self._on_change(slot)

    def _on_change(self, slot: int) -> None:
        """Do nothing. A subclass that keeps an index brings it up to date here."""


def things(capacity: int) -> Things:
    """Make room for this many things. There is always a slot, as an empty list cannot pack."""
    return Things([Thing() for _ in range(max(capacity, 1))])
