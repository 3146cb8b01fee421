"""The one serialiser: any game's views, scenes and states as JSON, and their digests."""

import hashlib
import json
import sys
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeAlias

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"


def to_text(thing: object) -> str:
    """Write dataclasses, vectors (as `[x, y]`), enums and containers as one line of JSON."""
    return _ENCODER.encode(thing)


def to_json(thing: object) -> Any:
    """Return what a reader of `to_text(thing)` gets: dicts, lists, text and numbers."""
    return json.loads(to_text(thing))


def digest(state: object, salt: str = "") -> str:
    """Return 16 hex digits that change when any bit of `state` does.

    An `array` or `memoryview` of numbers is hashed as it lies, which suits a crowd.
    """
    text = json.dumps([salt, state], default=_hashable, sort_keys=True, separators=(",", ":"))
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


@cache
def _field_names(cls: type) -> tuple[str, ...]:
    """Name a dataclass's fields."""
    return tuple(field.name for field in fields(cls))


def _simplified(thing: Any) -> object:
    """Take one step from something `json` does not know toward something it does."""
    if isinstance(thing, complex):
        return thing.real, thing.imag
    if is_dataclass(thing):
        cls: type = type(thing)
        return {name: getattr(thing, name) for name in _field_names(cls)}
    if isinstance(thing, Enum):
        return thing.value
    if isinstance(thing, array | memoryview):
        return thing.tolist()
    raise TypeError(f"{type(thing).__name__} cannot be written as JSON")


def _hashable(thing: Any) -> object:
    """Simplify for a digest, in which a buffer stands as the hash of its little-endian bytes."""
    if not isinstance(thing, array | memoryview):
        return _simplified(thing)
    buffer = memoryview(thing)
    if sys.byteorder == "big":
        swapped = array(buffer.format, buffer.tobytes())
        swapped.byteswap()
        buffer = memoryview(swapped)
    return hashlib.blake2b(buffer, digest_size=16).hexdigest()


_ENCODER = json.JSONEncoder(default=_simplified, separators=(",", ":"), allow_nan=False)
