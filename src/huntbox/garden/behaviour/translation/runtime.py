"""The functions that translated code calls. They keep to the rules that compile."""

import sys

from huntbox.core.vectors import Vector
from huntbox.garden.behaviour.guided import Sighting

# Before 3.14, Python makes the number a vector first. That shows when a part is not finite.
_WIDENS_NUMBERS = sys.version_info < (3, 14)


class Fault(Exception):
    """Translated code cannot go on. Its argument is an index into the translation's faults."""


def times(vector: Vector, factor: float) -> Vector:
    """Return `vector * factor`, just as Python would."""
    x, y = vector.real, vector.imag
    if _WIDENS_NUMBERS:
        return complex(x * factor - y * 0.0, x * 0.0 + y * factor)
    return complex(x * factor, y * factor)


def over(vector: Vector, divisor: float) -> Vector:
    """Return `vector / divisor`, just as Python would. The divisor is not 0."""
    x, y = vector.real, vector.imag
    if _WIDENS_NUMBERS:
        return complex((x + y * 0.0) / divisor, (y - x * 0.0) / divisor)
    return complex(x / divisor, y / divisor)


def no_sighting(zero: int) -> Sighting:
    """Return what a variable holds until it is given something that was seen."""
    return Sighting(zero, zero, zero, 0j, 0j, 0.0, 0.0, 0.0)
