"""A population: every living thing of one species.

Compiled code cannot make objects. So a population makes its members in advance, each in a numbered
slot. A birth uses the member in a free slot, and a death frees the slot again.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from huntbox.core.vectors import Vector
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.pools.allocator import PLAIN, Allocator
from huntbox.garden.rules.pools.grid import Grid
from huntbox.garden.rules.pools.tally import Tally

Member_co = TypeVar("Member_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Population(Generic[Member_co]):
    """The members, where they are, and how many have come and gone."""

    species: int
    reserved: int
    """How many of the first slots are kept for steered ladybirds, or for aphids that respawn."""
    tally: Tally
    members: list[Member_co]
    grid: Grid

    @classmethod
    def empty(
        cls,
        species: int,
        make: Callable[[], Member_co],
        capacity: int,
        extent: Vector,
        reserved: int = 0,
        allocator: Allocator = PLAIN,
    ) -> Self:
        """Make a population whose slots are all free, for a garden of some extent."""
        members, grid = allocator.many(make, capacity), Grid.empty(extent, capacity, allocator)
        return cls(species, reserved, allocator.one(Tally()), members, grid)

    @property
    def capacity(self) -> int:
        """How many slots it has."""
        return len(self.members)

    def living(self) -> Iterator[Member_co]:
        """Go through every living member."""
        return self.grid.each(self.members, 0)

    def wild(self) -> Iterator[Member_co]:
        """Go through every living member that is not in a reserved slot."""
        return self.grid.each(self.members, self.reserved)

    def member(self, slot: int) -> Member_co:
        """Return the member in a slot, whether it is living or not."""
        return self.members[slot]

    def is_free(self, slot: int) -> bool:
        """Tell whether a slot has no living member."""
        return self.grid.is_free(slot)

    def free_slot(self, place: Vector) -> int:
        """Return a slot for a newcomer at a place. The engine makes sure that there is one."""
        return self.grid.free_slot(place, self.reserved)

    def add(self, slot: int, place: Vector) -> None:
        """Count a newcomer, and let others find it."""
        self.grid.place(slot, place)
        self.tally.count_arrival()

    def move(self, slot: int, place: Vector) -> None:
        """Note where a member is now."""
        self.grid.place(slot, place)

    def remove(self, slot: int, cause: EventKind) -> None:
        """Count a death, and free its slot."""
        self.grid.remove(slot)
        self.tally.count_death(cause)

    def clear(self) -> None:
        """Free every slot, and set every count to 0."""
        self.grid.clear()
        self.tally.clear()

    def lacks_room_for(self, newcomers: int) -> bool:
        """Tell whether so many might not all find a slot."""
        return self.reserved + self.tally.living + newcomers > len(self.members)

    def enlarged(self, capacity: int, allocator: Allocator) -> Self:
        """Return the same population with more slots. Every member keeps its slot."""
        members = allocator.extended(self.members, capacity)
        return replace(self, members=members, grid=self.grid.enlarged(capacity, allocator))
