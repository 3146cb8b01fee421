"""The NumPy record that holds an object of a mutable dataclass.

A record's last field has no size, and is named after its class. That tells apart classes whose
fields are alike. If the class sets `is_polymorphic`, the record begins with its class's number, and
may stand for any of several subclasses. Its type then names them all, and has the fields that
they share.
"""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from enum import IntEnum, StrEnum
from functools import cache
from itertools import takewhile
from typing import Any, TypeAlias

import numpy as np

from huntbox.core.integers import NARROW_INTS
from huntbox.core.names import name_code

Layout: TypeAlias = np.dtype[Any]

CLASS_FIELD = "class_number"
_OR = "|"  # between the labels of the classes that a record may be
_POLYMORPHIC: dict[str, type] = {}  # by label


def label_of(cls: type) -> str:
    """Name a class uniquely, in letters that can stand in an identifier."""
    return f"{cls.__module__}.{cls.__name__}".replace(".", "_")


def labels_in(last_field: str) -> list[str]:
    """Return the label of each class that a record may be, given the name of its last field."""
    return last_field.split(_OR)


def is_polymorphic(cls: type) -> bool:
    """Tell whether compiled code may take an object of this class for one of a related class."""
    return getattr(cls, "is_polymorphic", False)


def class_number(label: str) -> int:
    """Return the number with which a polymorphic class's records begin."""
    return name_code(label)


def class_of(record: Any) -> type:
    """Return the class of a polymorphic record."""
    labels = labels_in(record.dtype.names[-1])
    return next(_POLYMORPHIC[one] for one in labels if class_number(one) == record[CLASS_FIELD])


def layout_of(thing: Any) -> Layout:
    """Return the NumPy type that holds `thing` inside a record or an array."""
    if isinstance(thing, list):
        return np.dtype((layout_of(thing[0]), (len(thing),)))
    if not is_dataclass(thing):
        is_whole = isinstance(thing, IntEnum | StrEnum) or type(thing) is int
        return np.dtype(np.int64 if is_whole else type(thing))
    cls: type = type(thing)
    parts = [(f.name, _field_layout(getattr(thing, f.name), f.type)) for f in fields(cls)]
    if is_polymorphic(cls):
        _POLYMORPHIC[label_of(cls)] = cls
        parts.insert(0, (CLASS_FIELD, np.dtype(np.int32)))
    return record_layout((*parts, (label_of(cls), np.dtype("S0"))))


def layout_of_any(labels: Iterable[str]) -> Layout:
    """Return the layout that stands for any of some polymorphic classes, and has room for each."""
    return _layout_of_any(tuple(_POLYMORPHIC[label] for label in sorted(set(labels))))


@cache
def record_layout(parts: tuple[tuple[str, Layout], ...]) -> Layout:
    """Make each layout once: Numba recognises one quickly only by its identity."""
    return np.dtype(list(parts), align=True)


def parts_of(layout: Layout) -> tuple[tuple[str, Layout], ...]:
    """Return the name and the type of each field of a record."""
    return tuple((name, layout[name]) for name in layout.names or ())


def as_declared(value: Any, declared: Any) -> Any:
    """Widen a number to its field's type, since Python lets 0 stand in a float field."""
    return declared(value) if declared in (float, complex) else value


def _field_layout(value: Any, declared: Any) -> Layout:
    """Return the NumPy type of one field. Those of `core/integers.py` name their own."""
    if declared in NARROW_INTS:
        return np.dtype(str(declared.__metadata__[0]))
    return layout_of(as_declared(value, declared))


@cache
def _layout_of_any(classes: tuple[type, ...]) -> Layout:
    """Keep the first fields, which the classes inherit, and pad them to the largest's size."""
    layouts = [layout_of(cls()) for cls in classes]
    in_step = zip(*(parts_of(layout)[:-1] for layout in layouts), strict=False)
    shared = tuple(parts[0] for parts in takewhile(lambda parts: len(set(parts)) == 1, in_step))
    if spare := max(layout.itemsize for layout in layouts) - record_layout(shared).itemsize:
        shared += (("padding", np.dtype((np.int64, (spare // 8,)))),)
    return record_layout((*shared, (_OR.join(map(label_of, classes)), np.dtype("S0"))))
