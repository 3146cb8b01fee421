"""A census of any length, boiled down to a bounded number of points."""

import math

from huntbox.garden.engine.census import Census


class Trend:
    """The mean of each column over equal stretches, which double in length as the run goes on."""

    def __init__(self, most_points: int) -> None:
        self._most_points = most_points
        self._stretch = 1
        # For each stretch and column, the sum of its values and how many there were.
        self._totals: list[list[tuple[float, int]]] = []
        self._room = 0

    @property
    def stretch(self) -> int:
        """How many rows each point stands for. The last may stand for fewer."""
        return self._stretch

    def add(self, census: Census) -> None:
        """Take in the next row."""
        row = [(0.0, 0) if value is None else (float(value), 1) for value in census]
        if not self._room and len(self._totals) >= self._most_points and len(self._totals) % 2 == 0:
            self._totals = list(map(_pooled, self._totals[::2], self._totals[1::2]))
            self._stretch *= 2
        if self._room:
            self._totals[-1] = _pooled(self._totals[-1], row)
        else:
            self._totals.append(row)
        self._room = (self._room or self._stretch) - 1

    def column(self, name: str) -> list[float]:
        """Return one column's means, with NaN where a species had died out."""
        index = Census._fields.index(name)
        cells = (row[index] for row in self._totals)
        return [total / count if count else math.nan for total, count in cells]


def _pooled(
    first: list[tuple[float, int]], second: list[tuple[float, int]]
) -> list[tuple[float, int]]:
    """Join two neighbouring stretches."""
    return [(a[0] + b[0], a[1] + b[1]) for a, b in zip(first, second, strict=True)]
