"""The spatial grid, which finds neighbours without looking at everybody."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector

CELL = 128.0
"""The side of a cell, near to how far an animal sees."""
NOBODY = -1


@dataclass(frozen=True, slots=True)
class Grid:
    """Square cells, each with a chain of the slots that stand in it."""

    columns: int
    rows: int
    first: list[int]
    """For each cell, the first slot of its chain."""
    following: list[int]
    """For each slot, the next in its chain."""
    cells: list[int]
    """For each slot, the cell that it is in, or `NOBODY` if the slot is free."""
    found: list[int]
    """The slots that `gather` last found."""

    def clear(self) -> None:
        """Empty every cell."""
        for cell in range(len(self.first)):
            self.first[cell] = NOBODY
        for slot in range(len(self.cells)):
            self.cells[slot] = NOBODY

    def place(self, slot: int, position: Vector) -> None:
        """File a slot under a position. Most steps stay within a cell, and cost nothing."""
        cell = nearest_line(position.imag / CELL, self.rows) * self.columns
        cell += nearest_line(position.real / CELL, self.columns)
        if cell != self.cells[slot]:
            self.remove(slot)
            self.following[slot], self.first[cell] = self.first[cell], slot
            self.cells[slot] = cell

    def remove(self, slot: int) -> None:
        """Take a slot out of its chain, if it is in one."""
        cell = self.cells[slot]
        if cell == NOBODY:
            return
        self.cells[slot] = NOBODY
        before = self.first[cell]
        if before == slot:
            self.first[cell] = self.following[slot]
            return
        while self.following[before] != slot:
            before = self.following[before]
        self.following[before] = self.following[slot]

    def gather(self, centre: Vector, reach: float) -> int:
        """Fill `found` with every slot within reach, and some beyond it. Return how many."""
        count = 0
        left = nearest_line((centre.real - reach) / CELL, self.columns)
        right = nearest_line((centre.real + reach) / CELL, self.columns)
        top = nearest_line((centre.imag - reach) / CELL, self.rows)
        for row in range(top, nearest_line((centre.imag + reach) / CELL, self.rows) + 1):
            for cell in range(row * self.columns + left, row * self.columns + right + 1):
                slot = self.first[cell]
                while slot != NOBODY:
                    self.found[count] = slot
                    count += 1
                    slot = self.following[slot]
        return count


def nearest_line(along: float, lines: int) -> int:
    """Return the row or column that is so far along, or the nearest if there is none there."""
    return 0 if along < 0 else int(along) if along < lines else lines - 1
