"""Rule objects as Numba can hold them, and back again.

A mutable dataclass becomes a NumPy record; the lengths of its lists are part of its type.
A frozen dataclass becomes a named tuple of arrays and records; its lists may have any length.
A member of a `StrEnum` becomes its number in that enum, counting from 0.
Lists may not be empty. A `NamedTuple` of numbers, or an array, passes through unchanged.
"""

import copy
from collections import namedtuple
from dataclasses import fields, is_dataclass
from enum import IntEnum, StrEnum
from functools import cache
from typing import Any

import numpy as np

_TUPLE_PREFIX = "Packed_"


def label_of(cls: type) -> str:
    """Name a class uniquely, in letters that can stand in an identifier."""
    return f"{cls.__module__}.{cls.__name__}".replace(".", "_")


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


def label_of_packed(name: str) -> str:
    """Return the class label in a named tuple's name or a record's last field."""
    return name.removeprefix(_TUPLE_PREFIX)


def pack(thing: Any) -> Any:
    """Copy a rule object, or a list of like ones, into the form that kernels take."""
    if isinstance(thing, list):
        return np.array(_row(thing), _layout(thing[0]))
    if isinstance(thing, StrEnum):
        return list(type(thing)).index(thing)
    cls: type = type(thing)
    if is_frozen(cls):
        return tuple_class_of(cls)(*(pack(getattr(thing, f.name)) for f in fields(thing)))
    return pack([thing])[0] if is_dataclass(thing) else thing


def unpack(packed: Any, like: Any) -> Any:
    """Copy packed state back into ordinary objects of the same classes as those in `like`."""
    if isinstance(like, list):
        return [unpack(item, like[0]) for item in packed]
    if is_dataclass(like):
        thing = copy.copy(like)
        for index, field in enumerate(fields(like)):
            part = unpack(packed[index], _as_declared(getattr(like, field.name), field.type))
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
    if isinstance(packed, tuple):
        return type(packed)(*(copied(part) for part in packed))
    if isinstance(packed, np.void):  # A record's own `copy` is not backed by an array.
        return np.array([packed], packed.dtype)[0]
    return packed.copy() if isinstance(packed, np.ndarray) else packed


def unpickled(thing: Any) -> Any:
    """Return packed state from a pickle as kernels need it. Anything else passes through."""
    if isinstance(thing, tuple) and type(thing).__name__.startswith(_TUPLE_PREFIX):
        return type(thing)(*(unpickled(part) for part in thing))
    if not isinstance(thing, np.ndarray):
        return thing
    if names := thing.dtype.names:  # A pickle has an equal layout, but not the identical one.
        thing = thing.view(_record_layout(tuple((name, thing.dtype[name]) for name in names)))
    # joblib and Ray hand large arrays over as read-only memory, of which this takes a copy.
    return np.require(thing, requirements=["ALIGNED", "WRITEABLE", "ENSUREARRAY"])


@cache
def _enum_fields(cls: type) -> list[tuple[str, list[StrEnum]]]:
    """Return the name of each field that holds a `StrEnum`, with that enum's members in order."""
    defaults = [(field.name, field.default) for field in fields(cls)]
    return [(name, list(type(value))) for name, value in defaults if isinstance(value, StrEnum)]


def _as_declared(value: Any, declared: Any) -> Any:
    """Widen a number to its field's type, since Python lets 0 stand in a float field."""
    return declared(value) if declared in (float, complex) else value


def _layout(thing: Any) -> np.dtype[Any]:
    """Return the NumPy type that holds `thing` inside a record or an array."""
    if isinstance(thing, list):
        return np.dtype((_layout(thing[0]), (len(thing),)))
    if not is_dataclass(thing):
        is_whole = isinstance(thing, IntEnum | StrEnum) or type(thing) is int
        return np.dtype(np.int64 if is_whole else type(thing))
    parts = [(f.name, _layout(_as_declared(getattr(thing, f.name), f.type))) for f in fields(thing)]
    # A last field of no size, named after the class, tells apart classes whose fields are alike.
    return _record_layout((*parts, (label_of(type(thing)), np.dtype("S0"))))


@cache
def _record_layout(parts: tuple[tuple[str, np.dtype[Any]], ...]) -> np.dtype[Any]:
    """Make each layout once: Numba recognises one quickly only by its identity."""
    return np.dtype(list(parts), align=True)


def _row(thing: Any) -> Any:
    """Return the nested tuples and lists from which NumPy fills `_layout(thing)`."""
    if type(thing) in (float, int, bool, complex):  # Most things are, so this comes first.
        return thing
    if isinstance(thing, list):
        return [_row(item) for item in thing]
    if is_dataclass(thing):
        return (*[_row(getattr(thing, f.name)) for f in fields(thing)], b"")
    return pack(thing)
