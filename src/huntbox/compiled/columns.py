"""Tables with one array for each field of a named tuple. Plain and compiled code can fill them."""

from array import array
from collections.abc import Sequence
from typing import Any, TypeAlias

Columns: TypeAlias = "tuple[array[Any], ...]"


def empty_columns(row_class: type, rows: int) -> Columns:
    """Make a column of zeros for each field of a `NamedTuple` of floats, ints and bools."""
    kinds = row_class.__annotations__.values()
    return tuple(array("d" if kind is float else "q", [0]) * rows for kind in kinds)


def write_row(columns: Columns, row: int, values: tuple[float, ...]) -> None:
    """Write each field of a named tuple into its column. `members.py` has the compiled version."""
    for column, value in zip(columns, values):  # noqa: B905  # `strict=` makes it a third slower.
        column[row] = value


def by_name(row_class: type, columns: Columns) -> dict[str, Sequence[Any]]:
    """Return the columns, read-only, each under the name of its field."""
    views = (memoryview(column).toreadonly() for column in columns)
    return dict(zip(row_class.__annotations__, views, strict=True))
