"""What the translator knows of a scenario's behaviours, and what it has written so far."""

import builtins
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from huntbox.core.errors import BadInput
from huntbox.garden.behaviour.translation.values import Uncompilable, Variable

MISSING: Any = object()


class Role(NamedTuple):
    """One species of animal, as the translator needs it."""

    name: str
    built_in: type
    behaviour: type | None
    traits: Sequence[str]


@dataclass
class Draft:
    """One pass over the behaviours. Passes are repeated until no variable's kind changes."""

    texts: list[str]
    """Every text that a value may be. A species' name is at its number."""
    lines: list[str] = field(default_factory=list)
    functions: dict[tuple[str, FunctionType], str | None] = field(default_factory=dict)
    """The translated name of each species' functions, or None while one is being written."""
    faults: list[BadInput] = field(default_factory=list)
    refusals: list[Uncompilable] = field(default_factory=list)
    readings: list[tuple[Callable[[], object], object]] = field(default_factory=list)
    """Each thing outside the functions that was built in, and how to read it again."""
    has_learned: bool = False

    def read(self, reader: Callable[..., Any], *arguments: object) -> Any:
        """Return `reader(*arguments)`, and note that the translation relies on its result."""
        self.readings.append((partial(reader, *arguments), result := reader(*arguments)))
        return result


@dataclass
class Program:
    """The variables, whose kinds last from one pass to the next, and the present pass."""

    draft: Draft
    variables: dict[Hashable, Variable] = field(default_factory=dict)
    attributes: dict[str, dict[str, Variable]] = field(default_factory=dict)
    """For each species, what its animals keep on `self`, by name."""

    def variable(self, key: Hashable) -> Variable:
        """Return the variable that a key stands for."""
        return self.variables.setdefault(key, Variable(f"v{len(self.variables)}"))

    def attribute(self, species: str, name: str) -> Variable:
        """Return the variable that holds an attribute."""
        own = self.attributes.setdefault(species, {})
        return own.setdefault(name, Variable(f"self.own{len(own)}", has_state=True))


def member_of(classes: Sequence[type], name: str) -> Any:
    """Return what the first of some classes that has a name gives for it, or `MISSING`."""
    for cls in classes:
        if name in (members := vars(cls)):
            return members[name]
    return MISSING


def global_of(function: FunctionType, name: str) -> Any:
    """Return what a name that is not local means in a function, or `MISSING`."""
    if name in (free := function.__code__.co_freevars) and function.__closure__:
        try:
            return function.__closure__[free.index(name)].cell_contents
        except ValueError:  # The enclosing function has not given it a value.
            return MISSING
    return function.__globals__.get(name, vars(builtins).get(name, MISSING))
