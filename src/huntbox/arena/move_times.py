"""How long a bot took over its moves, in a form that stays small however many there are."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Self

BOUNDS = (0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)
"""The upper end of each range of times, in seconds. Ledgers hold counts of them, so they stay."""


@dataclass
class MoveTimes:
    """Seconds, as the limit counts them. A first move may include starting up, so it is apart."""

    first: float | None = None
    """The slowest first move."""
    slowest: float = 0.0
    """The slowest of the later moves, which the other fields are about too."""
    total: float = 0.0
    counts: list[int] = field(default_factory=lambda: [0] * (len(BOUNDS) + 1))
    """How many fell in each range, and how many beyond the last."""

    def add_move(self, seconds: float) -> None:
        """Count the next move of one match."""
        seconds = max(seconds, 0.0)
        if self.first is None:
            self.first = seconds
        else:
            self.slowest, self.total = max(self.slowest, seconds), self.total + seconds
            self.counts[bisect_left(BOUNDS, seconds)] += 1

    def add_match(self, other: Self) -> None:
        """Count the moves of another match."""
        if other.first is not None:
            self.first = max(self.first or 0.0, other.first)
            self.slowest, self.total = max(self.slowest, other.slowest), self.total + other.total
            self.counts = [mine + its for mine, its in zip(self.counts, other.counts, strict=True)]
