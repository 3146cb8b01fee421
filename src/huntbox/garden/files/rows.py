"""Rows of tables, as named tuples whose columns depend on the scenario."""

from collections import namedtuple
from functools import cache
from typing import Any

LIFE_COLUMNS = "id", "species", "parent", "generation", "born", "died", "cause", "offspring"
ANIMAL_COLUMNS = (
    *("id", "species", "x", "y", "heading", "radius", "energy", "age", "hidden", "fleeing"),
    *("target", "parent", "family", "generation", "born", "offspring"),
)
"""Both kinds of row go on with a column for each trait."""


@cache
def row_class(name: str, columns: tuple[str, ...]) -> Any:
    """Make a class of named tuple. Its rows can be pickled, though no module holds the class."""
    made: Any = namedtuple(name, columns)  # type: ignore[misc]
    return type(name, (made,), {"__slots__": (), "__reduce__": _pickled})


def _pickled(row: Any) -> tuple[Any, ...]:
    """Tell `pickle` how to make a row again."""
    return _row, (type(row).__name__, row._fields, tuple(row))


def _row(name: str, columns: tuple[str, ...], values: tuple[Any, ...]) -> Any:
    """Make a row again from its pickle."""
    return row_class(name, columns)(*values)
