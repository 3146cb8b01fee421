"""A pool: every living thing of one kind, in slots that the dead leave for the young."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from huntbox.core.vectors import Vector
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.food import Food
from huntbox.garden.rules.grid import CELL, NOBODY, Grid
from huntbox.garden.rules.journal import Fate, Tally

Member = TypeVar("Member", Creature, Food)


@dataclass(frozen=True, slots=True)
class Pool(Generic[Member]):
    """The members, where they are, and how many have come and gone. An id of 0 marks a gap."""

    role: int
    """The `Role` of its members."""
    reserved: int
    """The first slots, which are kept for steered ladybirds or for aphids that respawn."""
    members: list[Member]
    grid: Grid
    tally: Tally

    def vacancy(self, place: Vector) -> int:
        """Return a free slot for a newcomer. The garden sees to it that there is one.

        The search starts as far down the pool as the place is down the map. Neighbours then lie
        close in memory too, which is what keeps a very large garden fast.
        """
        span = len(self.members) - self.reserved
        offset = int(span * place.imag / (self.grid.rows * CELL)) % span
        while self.grid.cells[self.reserved + offset] != NOBODY:
            offset = offset + 1 if offset + 1 < span else 0
        return self.reserved + offset

    def admit(self, slot: int) -> None:
        """Count a newcomer, and let others find it."""
        self.grid.place(slot, self.members[slot].position)
        self.tally.count_arrival()

    def dismiss(self, slot: int, fate: Fate) -> None:
        """Count a loss, and free its slot."""
        self.grid.remove(slot)
        self.tally.count_loss(fate)

    def holds(self, slot: int, identity: int) -> bool:
        """Tell whether the one that was remembered by slot and id is still here."""
        return identity != 0 and self.members[slot].id == identity

    def lacks_room_for(self, newcomers: int) -> bool:
        """Tell whether so many might not all find a slot."""
        return self.reserved + self.tally.living + newcomers > len(self.members)
