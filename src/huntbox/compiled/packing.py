"""Rule objects as Numba can hold them, and back again.

A mutable dataclass becomes a NumPy record; the lengths of its lists are part of its type.
A frozen dataclass becomes a named tuple of arrays and records; its lists may have any length.
A tuple of frozen dataclasses becomes a `Joined`, and may have any length too.
A member of a `StrEnum` becomes its number in that enum, counting from 0.
Lists may not be empty. A `NamedTuple` of numbers, or an array, passes through unchanged.
"""

import copy
from collections import namedtuple
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Any, Self

import numpy as np

from huntbox.compiled.joining import Joined, items_of, join
from huntbox.compiled.layouts import (
    as_declared,
    class_number,
    class_of,
    is_polymorphic,
    label_of,
    layout_of,
    parts_of,
    record_layout,
)

_TUPLE_PREFIX = "Packed_"


class JoinedTuple(tuple[Any, ...]):
    """Frozen dataclasses whose arrays and records lie in the memory of one `Joined`."""

    joined: Joined

    def __new__(cls, items: Sequence[Any]) -> Self:
        """Copy frozen dataclasses, which may hold lists or arrays, into a new `Joined`."""
        joined = join([pack(item) for item in items])
        made = super().__new__(cls, map(_with_parts, items, items_of(joined)))
        made.joined = joined
        return made


def is_frozen(cls: type) -> bool:
    """Tell a frozen dataclass, which packs as a tuple, from one that packs as a record."""
    return is_dataclass(cls) and bool(cls.__dataclass_params__.frozen)  # type: ignore[attr-defined]


@cache
def tuple_class_of(cls: type) -> Any:
    """Return the named tuple that stands for a frozen dataclass."""
    name = _TUPLE_PREFIX + label_of(cls)
    made = namedtuple(name, [f"part{index}" for index in range(len(fields(cls)))])  # type: ignore[misc]
    globals()[name] = made  # Numba's disk cache pickles the class, by this name.
    return made


def label_of_tuple(cls: type) -> str:
    """Return the label of the frozen dataclass that a named tuple stands for, or else its own."""
    name = cls.__name__
    return name.removeprefix(_TUPLE_PREFIX) if name.startswith(_TUPLE_PREFIX) else label_of(cls)


def pack(thing: Any) -> Any:
    """Copy a rule object, or a list of like ones, into the form that kernels take."""
    if isinstance(thing, list):
        return np.array(_row(thing), layout_of(thing[0]))
    if isinstance(thing, StrEnum):
        return list(type(thing)).index(thing)
    if isinstance(thing, JoinedTuple):
        return thing.joined
    if type(thing) is tuple and is_frozen(type(thing[0])):
        return JoinedTuple(thing).joined
    cls: type = type(thing)
    if is_frozen(cls):
        return tuple_class_of(cls)(*(pack(getattr(thing, f.name)) for f in fields(thing)))
    return pack([thing])[0] if is_dataclass(thing) else thing


def unpack(packed: Any, like: Any) -> Any:
    """Copy packed state back into ordinary objects of the same classes as those in `like`.

    A polymorphic record keeps its own class.
    """
    if isinstance(like, list):
        return [unpack(item, like[0]) for item in packed]
    if isinstance(packed, Joined):
        return tuple(unpack(item, like[0]) for item in items_of(packed))
    if is_dataclass(like):
        skipped = is_polymorphic(type(like))  # its class's number
        thing = class_of(packed)() if skipped else copy.copy(like)
        for index, field in enumerate(fields(thing), skipped):
            part = unpack(packed[index], as_declared(getattr(thing, field.name), field.type))
            object.__setattr__(thing, field.name, part)
        return thing
    if isinstance(like, StrEnum):
        return list(type(like))[packed]
    return type(like)(packed.item()) if isinstance(packed, np.generic) else packed


def unpack_rows(packed: Any, cls: type) -> list[Any]:
    """Copy an array of records that hold only numbers into objects. It is quicker than `unpack`."""
    things = [cls(*row[:-1]) for row in packed.tolist()]  # The last field only names the class.
    for name, members in _enum_fields(cls):
        for thing in things:
            setattr(thing, name, members[getattr(thing, name)])
    return things


def copied(packed: Any) -> Any:
    """Return independent packed state that is equal to this."""
    if isinstance(packed, JoinedTuple):
        return JoinedTuple(packed)
    if isinstance(packed, tuple):
        return type(packed)(*(copied(part) for part in packed))
    if isinstance(packed, np.void):  # A record's own `copy` is not backed by an array.
        return np.array([packed], packed.dtype)[0]
    return packed.copy() if isinstance(packed, np.ndarray) else packed


def unpickled(thing: Any) -> Any:
    """Return packed state from a pickle as kernels need it. Anything else passes through."""
    if isinstance(thing, tuple) and type(thing).__name__.startswith((_TUPLE_PREFIX, "Joined")):
        return type(thing)(*(unpickled(part) for part in thing))
    if not isinstance(thing, np.ndarray):
        return thing
    if thing.dtype.names:  # A pickle has an equal layout, but not the identical one.
        thing = thing.view(record_layout(parts_of(thing.dtype)))
    # joblib and Ray hand large arrays over as read-only memory, of which this takes a copy.
    return np.require(thing, requirements=["ALIGNED", "WRITEABLE", "ENSUREARRAY"])


def _with_parts(thing: Any, packed: Any) -> Any:
    """Return a frozen dataclass like `thing`, whose fields are the parts of its packed form."""
    if not is_frozen(type(thing)):
        return packed
    named = zip((field.name for field in fields(thing)), packed, strict=True)
    return replace(thing, **{name: _with_parts(getattr(thing, name), part) for name, part in named})


@cache
def _enum_fields(cls: type) -> list[tuple[str, list[StrEnum]]]:
    """Return the name of each field that holds a `StrEnum`, with that enum's members in order."""
    defaults = [(field.name, field.default) for field in fields(cls)]
    return [(name, list(type(value))) for name, value in defaults if isinstance(value, StrEnum)]


def _row(thing: Any) -> Any:
    """Return the nested tuples and lists from which NumPy fills `layout_of(thing)`."""
    if type(thing) in (float, int, bool, complex):  # Most things are, so this comes first.
        return thing
    if isinstance(thing, list):
        return [_row(item) for item in thing]
    if is_dataclass(thing):
        cls: type = type(thing)
        number = [class_number(label_of(cls))] if is_polymorphic(cls) else []
        return (*number, *[_row(getattr(thing, f.name)) for f in fields(thing)], b"")
    return pack(thing)
