"""Checks on an environment's options, so that a mistake is reported at once."""

import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from inspect import signature
from numbers import Integral
from types import UnionType
from typing import Any, TypeVar

from huntbox.core.chance import MAX_SEED
from huntbox.core.errors import BadInput

Choice = TypeVar("Choice")


def check_names(options: Iterable[str], *functions: Callable[..., object]) -> None:
    """Raise `BadInput` for an option that none of these functions or classes takes by name."""
    known = [
        name
        for function in functions
        for name, parameter in signature(function).parameters.items()
        if parameter.kind != parameter.POSITIONAL_ONLY and parameter.default is not parameter.empty
    ]
    for name in options:
        if name not in known:
            guess = "".join(f"Did you mean {near}? " for near in get_close_matches(name, known, 1))
            cure = f"{guess}It takes {', '.join(sorted(known))}."
            raise BadInput(f"this environment has no option called {name!r}", cure)


def check_integer(name: str, value: object, least: int, most: int) -> int:
    """Return a whole number within its limits, or raise `BadInput`."""
    if isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most:
        return int(value)
    cure = f"Give a whole number from {least:,} to {most:,}."
    raise BadInput(f"{name} cannot be {reprlib.repr(value)}", cure)


def step_limit(name: str, value: object) -> int | None:
    """Return a limit on an episode's steps, or None. The libraries also write no limit as -1."""
    return None if value in (None, -1) else check_integer(name, value, 1, MAX_SEED)


def one_of(name: str, value: Choice, choices: Collection[object]) -> Choice:
    """Return a value that is among the choices, or raise `BadInput`."""
    if value in tuple(choices):
        return value
    cure = f"Choose {' or '.join(map(repr, choices))}."
    raise BadInput(f"{name} cannot be {reprlib.repr(value)}", cure)


def check_type(name: str, value: Choice, expected: type | UnionType, words: str) -> Choice:
    """Return a value of this type, or raise `BadInput` asking for what the words describe."""
    if not isinstance(value, expected):
        raise BadInput(f"{name} cannot be {reprlib.repr(value)}", f"Give {words}.")
    return value


def reset_option(options: Mapping[str, Any] | None, name: str) -> Any:
    """Return one option of a reset, or None. Others may be a wrapper's, but a typo is refused."""
    check_type("options", options, Mapping | None, 'a dict such as {"level": 5}')
    if not options:
        return None
    if name not in options and (near := get_close_matches(name, map(str, options), 1, 0.8)):
        raise BadInput(f"reset has no option called {near[0]!r}", f"Did you mean {name}?")
    return options.get(name)


def render_mode_in(metadata: Mapping[str, Any], mode: str | None) -> str | None:
    """Return a render mode that an environment declares, or None, or else raise `BadInput`."""
    return one_of("render_mode", mode, [None, *metadata["render_modes"]])
