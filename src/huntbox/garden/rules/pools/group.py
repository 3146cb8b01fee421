"""A group: some of a garden's populations taken together, such as all that one species eats."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from huntbox.core.vectors import Vector
from huntbox.garden.rules.kinds import APHIDS, EventKind
from huntbox.garden.rules.pools.grid import NO_SLOT
from huntbox.garden.rules.pools.population import Population

Member_co = TypeVar("Member_co", covariant=True)


class Group(NamedTuple, Generic[Member_co]):
    """The living things of some species. Aphids are stored apart, as they take less room."""

    species_bits: int
    """The sum of `1 << number` for each species in the group, so 0 if it is empty."""
    aphids: Population[Member_co]
    animals: tuple[Population[Member_co], ...]

    def near(self, place: Vector, reach: float) -> Iterator[Member_co]:
        """Go through every living member within reach of a place, and some further off."""
        aphids, bits, species = self.aphids.members, self.species_bits, 0
        columns = self.aphids.grid.columns
        left, right, top, bottom = self.aphids.grid.cells_near(place, reach)
        # A generator compiles to fast code only with `while`, and with no generator inside it.
        while bits:
            if bits & 1:
                population = self.animals[species - 1 if species else 0]
                animals, grid = population.members, population.grid if species else self.aphids.grid
                first, following, row, column = grid.first, grid.following, top, left
                while row <= bottom:
                    slot = first[1 + row * columns + column]
                    while slot != NO_SLOT:
                        yield animals[slot] if species else aphids[slot]
                        slot = following[slot]
                    column += 1
                    if column > right:
                        row, column = row + 1, left
            bits, species = bits >> 1, species + 1

    def member(self, species: int, slot: int) -> Member_co:
        """Return the member in a slot of one species, whether it is living or not."""
        if species == APHIDS:
            return self.aphids.member(slot)
        return self.animals[species - 1].member(slot)

    def remove(self, species: int, slot: int, cause: EventKind) -> None:
        """Count a death in one species, and free the slot."""
        if species == APHIDS:
            self.aphids.remove(slot, cause)
        else:
            self.animals[species - 1].remove(slot, cause)
