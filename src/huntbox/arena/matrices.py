"""The little linear algebra that ratings need, so that the arena runs without NumPy."""

import math
from collections.abc import Sequence
from operator import mul


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    """Return the dot product, over the length of the shorter."""
    total: float = sum(map(mul, first, second))
    return total


class CholeskySolver:
    """Solves equations with one symmetric, positive-definite matrix, by Cholesky's method."""

    def __init__(self, matrix: Sequence[Sequence[float]]) -> None:
        self._rows: list[list[float]] = []  # of the lower triangle, L
        for entries in matrix:
            row = self._forward(entries)
            row.append(math.sqrt(entries[len(row)] - dot(row, row)))
            self._rows.append(row)
        size = len(self._rows)
        self._columns = [[row[j] for row in self._rows[:j:-1]] for j in range(size)]  # bottom up

    def solve(self, vector: Sequence[float]) -> list[float]:
        """Return the x for which the matrix times x is `vector`."""
        halfway = self._forward(vector)
        backwards: list[float] = []
        for j in reversed(range(len(halfway))):
            backwards.append((halfway[j] - dot(self._columns[j], backwards)) / self._rows[j][j])
        return backwards[::-1]

    def inverse_form(self, vector: Sequence[float]) -> float:
        """Return `vector` times the inverse of the matrix times `vector`."""
        halfway = self._forward(vector)
        return dot(halfway, halfway)

    def _forward(self, vector: Sequence[float]) -> list[float]:
        """Solve L y = `vector`, over the rows of L found so far."""
        solved: list[float] = []
        for row, entry in zip(self._rows, vector, strict=False):
            solved.append((entry - dot(row, solved)) / row[-1])
        return solved
