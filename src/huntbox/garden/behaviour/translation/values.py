"""The kinds of value that translated code has, and how it holds each."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from huntbox.core.errors import BadInput

EXACT = 2**53
"""Translated code holds every number as a float, which is exact for whole numbers below this."""
UNSET, NONE, PRESENT = range(3)
"""The states of a variable. Its state is held beside its value."""


class Uncompilable(BadInput):
    """A behaviour that only the plain engine can run."""


class Unknown(Uncompilable):
    """A value has no kind yet. That is often the result of some other refusal."""


class Kind(Enum):
    """What a value is, in the words of a message."""

    NOTHING = "None"
    BOOL = "True or False"
    INT = "a whole number"
    FLOAT = "a float"
    NUMBER = "a number"  # an int at some times, and a float at others
    VECTOR = "a vector"
    TEXT = "text"  # held as an index into the program's texts
    SEEN = "something seen"
    CROWD = "a list of things seen"  # held as its species' bits, since nothing moves meanwhile
    SELF = "the animal itself"
    AROUND = "the surroundings"


WHOLE = {Kind.BOOL, Kind.INT}
NUMBERS = {*WHOLE, Kind.FLOAT, Kind.NUMBER}
KINDS: dict[object, Kind] = {
    bool: Kind.BOOL,
    int: Kind.INT,
    float: Kind.FLOAT,
    complex: Kind.VECTOR,
    str: Kind.TEXT,
}
"""The kind of each of Python's types."""
_BLANKS = dict.fromkeys(NUMBERS, "0.0") | {
    Kind.BOOL: "False",
    Kind.VECTOR: "0j",
    Kind.SEEN: "no_sighting(0)",
}


class Value(NamedTuple):
    """An expression of translated code that is free of effects, and that nothing can change."""

    kind: Kind
    code: str = "0"
    is_none: str = "False"
    """An expression that tells whether it is None, in which case `code` means nothing."""

    @property
    def may_be_none(self) -> bool:
        """Whether it is ever None."""
        return self.is_none != "False"

    @property
    def state(self) -> str:
        """The expression for its state."""
        return f"({PRESENT} - ({self.is_none}))" if self.may_be_none else str(PRESENT)

    def held_as(self, kind: Kind) -> str:
        """Return its code for a variable of a kind that includes its own."""
        if self.kind == Kind.NOTHING:
            return blank(kind)
        return f"float(int({self.code}))" if self.kind == Kind.BOOL != kind else self.code


NO_VALUE = Value(Kind.NOTHING, is_none="True")


@dataclass
class Variable:
    """A local, a parameter, a result or an attribute. Its kind covers all that it is ever given."""

    name: str
    kind: Kind = Kind.NOTHING
    may_be_none: bool = False
    has_state: bool = False
    """Whether its state is ever read. Leaving out the rest shortens the wait for Numba."""

    @property
    def state(self) -> str:
        """The name under which its state is held."""
        return f"{self.name}_state"


def joined(first: Kind, second: Kind) -> Kind | None:
    """Return the kind that covers two others, if there is one."""
    both = {first, second} - {Kind.NOTHING}
    if len(both) <= 1:
        return next(iter(both), Kind.NOTHING)
    return Kind.INT if both <= WHOLE else Kind.NUMBER if both <= NUMBERS else None


def blank(kind: Kind) -> str:
    """Return the code of what a variable holds while it is unset or None."""
    return _BLANKS.get(kind, "0")


def float_code(number: float) -> str:
    """Return the code of a number, as a float."""
    return f"({float(number)!r})".replace("nan", "math.nan").replace("inf", "math.inf")
