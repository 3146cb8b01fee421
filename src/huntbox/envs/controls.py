"""Action spaces: checking a learner's actions, and turning them into commands for a kernel."""

import reprlib
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import Space, spaces
from gymnasium.error import InvalidAction
from numpy.typing import NDArray

Commands: TypeAlias = NDArray[np.float64]
"""A row of numbers for each seat, which only its game's kernel understands."""

NO_EPISODE = "no episode is being played. Call reset() first, and again after each one ends."


class OutsideSpace(InvalidAction, ValueError):
    """An action that is not in the action space. Nothing has changed."""


def action_number(action: object, choices: int) -> int:
    """Return one action of a `Discrete` space as an `int`, or raise `OutsideSpace`."""
    number = action[()] if isinstance(action, np.ndarray) else action
    if isinstance(number, int | np.integer) and 0 <= number < choices:
        return int(number)
    raise _outside_space(f"the action {reprlib.repr(action)}", _numbers_below(choices))


class DiscreteControls:
    """Discrete actions: each number stands for a fixed command of small whole numbers."""

    smallest_dtype = np.dtype(np.int8)
    """The smallest type that holds a command exactly."""

    def __init__(self, table: Sequence[Sequence[int]]) -> None:
        self._table = np.array(table, np.float64)
        self.width = self._table.shape[1]

    def space(self) -> Space[Any]:
        """Make the space of one seat's actions."""
        return spaces.Discrete(len(self._table))

    def command(self, action: object) -> Commands:
        """Check one action, and return its one row."""
        number = action_number(action, len(self._table))
        return self._table[number : number + 1]

    def commands(self, actions: object, count: int) -> Commands:
        """Check a batch of `count` actions, and return their rows."""
        choices = len(self._table)
        numbers = _array(actions, (count,), "iu", "whole numbers")
        if numbers.min() < 0 or numbers.max() >= choices:
            first = np.argmax((numbers < 0) | (numbers >= choices))
            what = f"the action {numbers[first]} of environment {first}"
            raise _outside_space(what, _numbers_below(choices))
        rows: Commands = self._table.take(numbers.astype(np.intp, copy=False), axis=0)
        return rows


class ContinuousControls:
    """Continuous actions from -1 to 1, which are the first numbers of a command."""

    smallest_dtype = np.dtype(np.float64)
    """The smallest type that holds a command exactly."""

    def __init__(self, axes: int, width: int) -> None:
        self._axes = axes
        self.width = width

    def space(self) -> Space[Any]:
        """Make the space of one seat's actions."""
        return spaces.Box(-1.0, 1.0, (self._axes,), np.float32)

    def command(self, action: object) -> Commands:
        """Check one action, and return its one row."""
        return self.commands(_array(action, (self._axes,), "iuf", "numbers")[np.newaxis], 1)

    def commands(self, actions: object, count: int) -> Commands:
        """Check a batch of `count` actions, and return their rows."""
        rows = np.zeros((count, self.width))
        rows[:, : self._axes] = _array(actions, (count, self._axes), "iuf", "numbers")
        if not (is_within := (np.abs(rows) <= 1).all(axis=1)).all():  # NaN fails, as it should.
            what = f"the action {rows[np.argmin(is_within), : self._axes].tolist()}"
            raise _outside_space(what, "numbers from -1 to 1")
        return rows


Controls: TypeAlias = DiscreteControls | ContinuousControls
"""An action space, and how its actions become commands of `width` numbers."""


def _array(actions: object, shape: tuple[int, ...], kinds: str, words: str) -> NDArray[Any]:
    """Return actions as an array of this shape and one of these kinds, or raise `OutsideSpace`."""
    try:
        array = np.asarray(actions)
    except ValueError:  # Its rows are of different lengths.
        array = np.asarray(None)
    if array.shape != shape or array.dtype.kind not in kinds:
        what = f"an array of {array.dtype} with shape {array.shape}"
        raise _outside_space(what, f"{words} with shape {shape}")
    return array


def _numbers_below(choices: int) -> str:
    """Describe a `Discrete` space."""
    return f"a whole number from 0 to {choices - 1}"


def _outside_space(what: str, wanted: str) -> OutsideSpace:
    """Make the error for an action outside the space."""
    return OutsideSpace(f"{what} is outside the action space. Give {wanted}.")
