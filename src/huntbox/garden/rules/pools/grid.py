"""The spatial grid, which finds neighbours without looking at every living thing."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from huntbox.core.vectors import Vector
from huntbox.garden.rules.pools.allocator import Allocator, Item

CELL = 128.0
"""The side of a cell, near to how far a creature sees."""
_NO_CELL = 0  # Cells are numbered from 1, so that a new slot, which holds 0, is free.
NO_SLOT = -1
_STRIP_ROWS = 12  # about as far as a creature strays


@dataclass(frozen=True, slots=True)
class Grid:
    """Square cells, each with a linked list of the slots whose members stand in it."""

    columns: int
    rows: int
    first: list[int]
    """For each cell, the first slot of its list."""
    following: list[int]
    """For each slot, the next one in its list."""
    _cells: list[int]
    """For each slot, the cell that it is in."""

    @classmethod
    def empty(cls, extent: Vector, capacity: int, allocator: Allocator) -> Self:
        """Make a grid that covers a garden, for so many slots."""
        columns, rows = math.ceil(extent.real / CELL), math.ceil(extent.imag / CELL)
        first = allocator.many(lambda: NO_SLOT, 1 + columns * rows)
        following, cells = allocator.many(int, capacity), allocator.many(int, capacity)
        return cls(columns, rows, first, following, cells)

    def enlarged(self, capacity: int, allocator: Allocator) -> Self:
        """Return the same grid with more slots."""
        following = allocator.extended(self.following, capacity)
        return replace(self, following=following, _cells=allocator.extended(self._cells, capacity))

    def clear(self) -> None:
        """Empty every cell."""
        for cell in range(len(self.first)):
            self.first[cell] = NO_SLOT
        for slot in range(len(self._cells)):
            self._cells[slot] = _NO_CELL

    def place(self, slot: int, position: Vector) -> None:
        """Put a slot in the cell of a position. Most steps stay in one cell, and change nothing."""
        cell = 1 + nearest_line(position.imag / CELL, self.rows) * self.columns
        cell += nearest_line(position.real / CELL, self.columns)
        if cell != self._cells[slot]:
            self.remove(slot)
            self.following[slot], self.first[cell] = self.first[cell], slot
            self._cells[slot] = cell

    def remove(self, slot: int) -> None:
        """Take a slot out of its cell, if it is in one."""
        cell = self._cells[slot]
        if cell == _NO_CELL:
            return
        self._cells[slot] = _NO_CELL
        before = self.first[cell]
        if before == slot:
            self.first[cell] = self.following[slot]
            return
        while self.following[before] != slot:
            before = self.following[before]
        self.following[before] = self.following[slot]

    def cells_near(self, centre: Vector, reach: float) -> tuple[int, int, int, int]:
        """Return the first and last column, and the first and last row, within reach of a place."""
        return (
            nearest_line((centre.real - reach) / CELL, self.columns),
            nearest_line((centre.real + reach) / CELL, self.columns),
            nearest_line((centre.imag - reach) / CELL, self.rows),
            nearest_line((centre.imag + reach) / CELL, self.rows),
        )

    def each(self, members: list[Item], slot: int) -> Iterator[Item]:
        """Yield each member, from a slot on, that is in a cell when the loop reaches it."""
        cells, stop = self._cells, len(self._cells)
        while slot < stop:
            if cells[slot] != _NO_CELL:
                yield members[slot]
            slot += 1

    def is_free(self, slot: int) -> bool:
        """Tell whether a slot is in no cell."""
        return self._cells[slot] == _NO_CELL

    def free_slot(self, place: Vector, start: int) -> int:
        """Return a free slot, from `start` on, for a newcomer at a place.

        The slots are spread over the map in strips, like lines of text, and the search begins at
        the newcomer's place. Neighbours then lie close in memory, which keeps a large garden fast.
        """
        span, strips = len(self._cells) - start, self.rows // _STRIP_ROWS + 1
        strip = nearest_line(strips * place.imag / (self.rows * CELL), strips)
        offset = int(span * (strip + place.real / (self.columns * CELL)) / strips) % span
        misses = 0
        while not self.is_free(start + offset):
            misses += 1
            if misses > 2 * span:
                raise IndexError("the population has no free slot")
            # Longer and longer jumps soon pass a full stretch; only single steps try every slot.
            offset = (offset + (misses if misses < span else 1)) % span
        return start + offset


def nearest_line(along: float, lines: int) -> int:
    """Return the row or column that is so far along, or the nearest if there is none there."""
    last = lines - 1.0
    along = along if along < last else last  # Calling `min` and `max` would slow the plain engine.
    return int(along if along > 0.0 else 0.0)
