"""A pool: every living thing of one kind, in slots that the dead leave for the young."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from huntbox.core.vectors import Vector
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.food import Food
from huntbox.garden.rules.grid import CELL, NOBODY, Grid, nearest_line
from huntbox.garden.rules.journal import Tally
from huntbox.garden.rules.kinds import EventKind, Kind

Member = TypeVar("Member", Creature, Food)
_STRIP_ROWS = 12  # of the grid; about as far as an animal strays


@dataclass(frozen=True, slots=True)
class Pool(Generic[Member]):
    """The members, where they are, and how many have come and gone. An id of 0 marks a gap."""

    role: Kind
    reserved: int
    """The first slots, which are kept for steered ladybirds or for aphids that respawn."""
    members: list[Member]
    grid: Grid
    tally: Tally

    def vacancy(self, place: Vector) -> int:
        """Return a free slot for a newcomer. The garden sees to it that there is one.

        The pool is laid over the map in strips, like lines of writing, and the search starts at
        the newcomer's place. Neighbours then lie close in memory, which keeps a vast garden fast.
        """
        span, strips = len(self.members) - self.reserved, self.grid.rows // _STRIP_ROWS + 1
        strip = nearest_line(strips * place.imag / (self.grid.rows * CELL), strips)
        offset = int(span * (strip + place.real / (self.grid.columns * CELL)) / strips) % span
        misses = 0
        while self.grid.cells[self.reserved + offset] != NOBODY:
            misses += 1
            # Ever longer leaps soon clear a crowd, but only single steps are sure of every slot.
            offset = (offset + (misses if misses < span else 1)) % span
        return self.reserved + offset

    def admit(self, slot: int) -> None:
        """Count a newcomer, and let others find it."""
        self.grid.place(slot, self.members[slot].position)
        self.tally.count_arrival()

    def dismiss(self, slot: int, fate: EventKind) -> None:
        """Count a loss, and free its slot."""
        self.grid.remove(slot)
        self.tally.count_loss(fate)

    def holds(self, slot: int, identity: int) -> bool:
        """Tell whether the one that was remembered by slot and id is still here."""
        return identity != 0 and self.members[slot].id == identity

    def lacks_room_for(self, newcomers: int) -> bool:
        """Tell whether so many might not all find a slot."""
        return self.reserved + self.tally.living + newcomers > len(self.members)
