"""Writes any game's views, scenes and states as JSON, and computes their digests."""

import hashlib
import json
import math
import sys
from array import array
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from operator import attrgetter, methodcaller
from typing import Any, TypeAlias

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"


def to_text(thing: object) -> str:
    """Write dataclasses, vectors (as `[x, y]`), enums and containers as one line of JSON."""
    return _ENCODER.encode(thing)


def to_json(thing: object) -> Any:
    """Return what a reader of `to_text(thing)` gets: dicts, lists, text and numbers."""
    return json.loads(to_text(thing))


def from_text(text: str) -> Any:
    """Read other people's JSON. NaN and infinity, which we never write, raise `ValueError`."""
    return _DECODER.decode(text)


def digest(state: object, salt: str = "") -> str:
    """Return 16 hex digits that change when any bit of `state` does.

    An `array` or `memoryview` of numbers is hashed as raw bytes, which is fast for a large state.
    """
    text = json.dumps([salt, state], default=_hashable, sort_keys=True, separators=(",", ":"))
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def _finite_number(word: str) -> float:
    """Read a JSON number, refusing one that is not finite."""
    number = float(word)
    if not math.isfinite(number):
        raise ValueError(word)
    return number


def _simplified(thing: object) -> object:
    """Convert an object that `json` cannot write into a simpler one."""
    cls: type = type(thing)
    return _simplifier(cls)(thing)


@cache  # Deciding once for each class halves the cost of sending a bot its view.
def _simplifier(cls: type) -> Callable[[Any], object]:
    """Return the function that simplifies things of one class."""
    if issubclass(cls, complex):
        return attrgetter("real", "imag")
    if is_dataclass(cls):
        names = [field.name for field in fields(cls)]
        return lambda thing: {name: getattr(thing, name) for name in names}
    if issubclass(cls, Enum):
        return attrgetter("value")
    if issubclass(cls, array | memoryview):
        return methodcaller("tolist")
    raise TypeError(f"{cls.__name__} cannot be written as JSON")


def _hashable(thing: object) -> object:
    """Simplify for a digest, where a buffer becomes the hash of its little-endian bytes."""
    if not isinstance(thing, array | memoryview):
        return _simplified(thing)
    buffer = memoryview(thing)
    if sys.byteorder == "big":
        swapped = array(buffer.format, buffer.tobytes())
        swapped.byteswap()
        buffer = memoryview(swapped)
    return hashlib.blake2b(buffer, digest_size=16).hexdigest()


_DECODER = json.JSONDecoder(parse_float=_finite_number, parse_constant=_finite_number)
_ENCODER = json.JSONEncoder(
    default=_simplified, separators=(",", ":"), allow_nan=False, check_circular=False
)
