"""The squares of the island."""

from dataclasses import dataclass

SIZE = 10
COLUMN_LETTERS = "ABCDEFGHIJ"


@dataclass(frozen=True, slots=True)
class Square:
    """A place on the map. Rows and columns both count from 1, so B7 is row 7, column 2."""

    row: int
    column: int

    @property
    def name(self) -> str:
        """The column's letter and then the row's number."""
        return f"{COLUMN_LETTERS[self.column - 1]}{self.row}"

    def paces_to(self, other: "Square") -> int:
        """Count the paces to another square: rows plus columns, never diagonally."""
        return abs(self.row - other.row) + abs(self.column - other.column)


_EVERY_SQUARE = (Square(row + 1, column + 1) for row in range(SIZE) for column in range(SIZE))
SQUARES = {square.name: square for square in _EVERY_SQUARE}
"""Every square by its name, in reading order: A1, B1 and so on to J10."""
