"""The lives that have ended, kept as numbers until the engine collects them."""

from dataclasses import dataclass


@dataclass(slots=True)
class Cursor:
    """How much of a log has been written."""

    numbers: int = 0


@dataclass(frozen=True, slots=True)
class DeathLog:
    """A row of numbers for each creature that has died. `files/lives.py` reads the rows."""

    width: int
    """How many numbers the longest row has, or 0 if nobody wants the log."""
    cursor: Cursor
    numbers: list[float]

    def write(self, number: float) -> None:
        """Add one number to the row."""
        self.numbers[self.cursor.numbers] = number
        self.cursor.numbers += 1

    def lacks_room_for(self, deaths: int) -> bool:
        """Tell whether so many rows might not fit."""
        return self.cursor.numbers + deaths * self.width > len(self.numbers)
