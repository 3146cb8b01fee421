"""A population: every living thing of one kind.

Compiled code cannot make objects. So a population makes its members in advance, each in a numbered
slot. A birth uses the member in a free slot, and a death frees the slot again.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from huntbox.core.vectors import Vector
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.rules.pools.allocator import PLAIN, Allocator
from huntbox.garden.rules.pools.grid import Grid
from huntbox.garden.rules.pools.tally import Tally

Member_co = TypeVar("Member_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Population(Generic[Member_co]):
    """The members, where they are, and how many have come and gone."""

    kind: Kind
    reserved: int
    """How many of the first slots are kept for steered ladybirds, or for aphids that respawn."""
    tally: Tally
    _members: list[Member_co]
    _grid: Grid

    @classmethod
    def empty(
        cls,
        kind: Kind,
        make: Callable[[], Member_co],
        capacity: int,
        extent: Vector,
        reserved: int = 0,
        allocator: Allocator = PLAIN,
    ) -> Self:
        """Make a population whose slots are all free, for a garden of some extent."""
        members, grid = allocator.many(make, capacity), Grid.empty(extent, capacity, allocator)
        return cls(kind, reserved, allocator.one(Tally()), members, grid)

    @property
    def capacity(self) -> int:
        """How many slots it has."""
        return len(self._members)

    def living(self) -> Iterator[Member_co]:
        """Go through every living member."""
        return self._grid.each(self._members, 0)

    def wild(self) -> Iterator[Member_co]:
        """Go through every living member that is not in a reserved slot."""
        return self._grid.each(self._members, self.reserved)

    def near(self, place: Vector, reach: float) -> Iterator[Member_co]:
        """Go through every living member within reach of a place, and some further off."""
        return self._grid.near(self._members, place, reach)

    def member(self, slot: int) -> Member_co:
        """Return the member in a slot, whether it is living or not."""
        return self._members[slot]

    def is_free(self, slot: int) -> bool:
        """Tell whether a slot has no living member."""
        return self._grid.is_free(slot)

    def free_slot(self, place: Vector) -> int:
        """Return a slot for a newcomer at a place. The engine makes sure that there is one."""
        return self._grid.free_slot(place, self.reserved)

    def add(self, slot: int, place: Vector) -> None:
        """Count a newcomer, and let others find it."""
        self._grid.place(slot, place)
        self.tally.count_arrival()

    def move(self, slot: int, place: Vector) -> None:
        """Note where a member is now."""
        self._grid.place(slot, place)

    def remove(self, slot: int) -> None:
        """Count one fewer, and free its slot."""
        self._grid.remove(slot)
        self.tally.living -= 1

    def clear(self) -> None:
        """Free every slot, and set every count to 0."""
        self._grid.clear()
        self.tally.clear()

    def lacks_room_for(self, newcomers: int) -> bool:
        """Tell whether so many might not all find a slot."""
        return self.reserved + self.tally.living + newcomers > len(self._members)

    def enlarged(self, capacity: int, allocator: Allocator) -> Self:
        """Return the same population with more slots. Every member keeps its slot."""
        members = allocator.extended(self._members, capacity)
        return replace(self, _members=members, _grid=self._grid.enlarged(capacity, allocator))
