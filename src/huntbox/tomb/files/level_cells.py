"""Reads and writes the x and y in a row of a level file."""

from huntbox.core.vectors import Vector
from huntbox.storage.tables import Row
from huntbox.tomb.level import MAX_COORDINATE


def read_point(row: Row) -> Vector:
    """Read a row's first two numbers."""
    return complex(_coordinate(row, 0, "x"), _coordinate(row, 1, "y"))


def cells_of(point: Vector) -> str:
    """Write x and y in full, and whole numbers without a decimal point."""
    return ",".join(repr(float(part)).removesuffix(".0") for part in (point.real, point.imag))


def _coordinate(row: Row, column: int, name: str) -> float:
    """Read x or y."""
    value = row.number(column, name)
    if abs(value) > MAX_COORDINATE:
        cause = f"{row.kind}'s {name}, {value:.12g}, is out of range"
        raise row.refusal(cause, f"Keep it between -{MAX_COORDINATE:,} and {MAX_COORDINATE:,}.")
    return value
