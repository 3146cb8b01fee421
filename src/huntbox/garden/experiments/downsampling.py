"""A census of any length, reduced to a limited number of points."""

import math

from huntbox.garden.files.census import Census

_Totals = list[tuple[float, int]]
"""For each column of one point, the sum of its values and how many there were."""


class DownsampledCensus:
    """The mean of each column over equal groups of rows. The groups double as the run grows."""

    def __init__(self, most_points: int) -> None:
        self._most_points = most_points
        self.rows_per_point = 1  # The last point may stand for fewer.
        self._totals: list[_Totals] = []
        self._columns: tuple[str, ...] = ()
        self._rows_wanted = 0  # to complete the last point

    def add(self, census: Census) -> None:
        """Add the next row."""
        row = [(0.0, 0) if value is None else (float(value), 1) for value in census]
        points, self._columns = len(self._totals), census._fields
        if not self._rows_wanted and points >= self._most_points and points % 2 == 0:
            self._totals = list(map(_merged, self._totals[::2], self._totals[1::2]))
            self.rows_per_point *= 2
        if self._rows_wanted:
            self._totals[-1] = _merged(self._totals[-1], row)
        else:
            self._totals.append(row)
        self._rows_wanted = (self._rows_wanted or self.rows_per_point) - 1

    def column(self, name: str) -> list[float]:
        """Return one column's means, with NaN where a species had died out."""
        index = self._columns.index(name) if self._totals else 0
        cells = (row[index] for row in self._totals)
        return [total / count if count else math.nan for total, count in cells]


def _merged(first: _Totals, second: _Totals) -> _Totals:
    """Merge the totals of two neighbouring points."""
    return [(a[0] + b[0], a[1] + b[1]) for a, b in zip(first, second, strict=True)]
