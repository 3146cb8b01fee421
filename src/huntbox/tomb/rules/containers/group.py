"""A group of things that do not move, and the search for the nearest one."""

import math
from dataclasses import dataclass
from typing import Generic, TypeVar

from huntbox.core.vectors import Vector, squared_length
from huntbox.tomb.rules.entity import NO_ID, Entity

Member = TypeVar("Member", bound=Entity)

_REMOVED = complex(math.inf, 0.0)  # too far away for any search to find


@dataclass(slots=True)
class Group(Generic[Member]):
    """A member's id is its index. Compiled lists cannot shrink, so a removed member is marked."""

    _members: list[Member]
    _positions: list[Vector]  # a copy, which is quicker to search than the members
    _count: int

    def __init__(self, members: list[Member]) -> None:
        self._members = members
        self._positions = [member.position for member in members]
        self._count = len(members)

    @property
    def count(self) -> int:
        """How many members are left."""
        return self._count

    @property
    def capacity(self) -> int:
        """The most members that the group can hold."""
        return len(self._members)

    def get(self, member_id: int) -> Member:
        """Return the member with this id, even if it has been removed."""
        return self._members[member_id]

    def contains(self, member_id: int) -> bool:
        """Tell whether the member with this id is still here."""
        return self._positions[member_id].real < math.inf

    def nearest(self, point: Vector, reach: float) -> Member | None:
        """Return the nearest member strictly within reach. In a tie, the lowest id wins."""
        found, least = NO_ID, reach
        for member_id in range(len(self._positions)):
            squared = squared_length(self._positions[member_id] - point)
            # Comparing squares skips most square roots. But two different squares can
            # have the same rounded root, so the roots decide.
            if squared < least * least and math.sqrt(squared) < least:
                found, least = member_id, math.sqrt(squared)
        return None if found == NO_ID else self._members[found]

    def remove(self, member: Member) -> None:
        """Remove a member that is still here."""
        self._positions[member.id] = _REMOVED
        self._count -= 1

    def reset(self, positions: list[Vector], count: int) -> None:
        """Start again with a position for each member. Only the first `count` are here."""
        self._count = count
        for member_id in range(len(self._members)):
            self._positions[member_id] = positions[member_id] if member_id < count else _REMOVED
            self._members[member_id].reset(positions[member_id])
