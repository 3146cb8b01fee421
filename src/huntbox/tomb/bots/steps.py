"""Slow work that can be done a little at a time, as a browser needs between its frames."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

_Result = TypeVar("_Result")

Steps: TypeAlias = Generator[None, None, _Result]
"""A generator that yields after each small part of its work, and returns the result."""


def finished(steps: Steps[_Result]) -> _Result:
    """Do all the steps of some work, and return its result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: _Result = end.value
        return result
