"""Several packed frozen dataclasses as one value, whose type does not say how many there are.

Numba compiles again for each length of a tuple, so a garden of four species would not run on the
code for two. Here the items' arrays are joined end to end, and compiled code that asks for an item
gets its part of each.
"""

import operator
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload
from numba.np.arrayobj import make_array, record_getattr

from huntbox.compiled.layouts import (
    CLASS_FIELD,
    class_of,
    labels_in,
    layout_of,
    layout_of_any,
    record_layout,
)
from huntbox.compiled.lowering import INLINED

_OPTIONS = {"jit_options": INLINED, "strict": False}


class Joined(NamedTuple):
    """Packed items of one class. Compiled code may ask its `len`, and index it by a variable."""

    whole: Any
    """An item that holds the joined arrays. Its other fields are 0, and only give their types."""
    heads: Any
    """A record for each item: its numbers and records, and where its part of each array lies."""


def join(items: Sequence[Any]) -> Joined:
    """Copy packed items into one `Joined`."""
    columns: dict[str, Any] = {}
    wholes = []
    for index, leaves in enumerate(zip(*map(_leaves, items), strict=True)):
        if isinstance(leaves[0], np.ndarray):
            sizes = np.array([len(array) for array in leaves], np.int64)
            columns |= {f"start{index}": np.cumsum(sizes) - sizes, f"size{index}": sizes}
            wholes.append(_end_to_end(leaves))
        else:
            columns[f"leaf{index}"] = np.array(list(leaves), getattr(leaves[0], "dtype", None))
            wholes.append(np.zeros_like(columns[f"leaf{index}"])[0])
    heads = np.zeros(len(items), record_layout(tuple((k, v.dtype) for k, v in columns.items())))
    for name, column in columns.items():
        heads[name] = column
    return Joined(_of_leaves(items[0], iter(wholes)), heads)


def items_of(joined: Joined) -> Iterator[Any]:
    """Yield each packed item. It shares the memory of the `Joined`."""
    for head in joined.heads:
        leaves = []
        for index, whole in enumerate(_leaves(joined.whole)):
            if isinstance(whole, np.ndarray):
                part = whole[head[f"start{index}"] :][: head[f"size{index}"]]
                leaves.append(_as_class(part, class_of(part[0])) if _has_class(part) else part)
            else:
                leaf = head[f"leaf{index}"]
                leaves.append(leaf if isinstance(leaf, np.void) else leaf.item())
        yield _of_leaves(joined.whole, iter(leaves))


def _leaves(packed: Any) -> Iterator[Any]:
    """Yield the numbers, records and arrays within nested tuples."""
    if isinstance(packed, tuple):
        for part in packed:
            yield from _leaves(part)
    else:
        yield packed


def _of_leaves(like: Any, leaves: Iterator[Any]) -> Any:
    """Nest some leaves in tuples as those of `like` are."""
    if isinstance(like, tuple):
        return type(like)(*[_of_leaves(part, leaves) for part in like])
    return next(leaves)


def _has_class(array: Any) -> bool:
    """Tell whether an array holds polymorphic records."""
    return CLASS_FIELD in (array.dtype.names or ())


def _as_class(array: Any, cls: type) -> Any:
    """View records that may be of several classes as those of one."""
    return np.ndarray(array.shape, layout_of(cls()), array, strides=array.strides)


def _end_to_end(arrays: Sequence[Any]) -> Any:
    """Join arrays. If they hold polymorphic records, each may be of another class."""
    layout = arrays[0].dtype
    if _has_class(arrays[0]):
        layout = layout_of_any(one for a in arrays for one in labels_in(a.dtype.names[-1]))
    whole, start = np.zeros(sum(map(len, arrays)), layout), 0
    for array in arrays:
        part, start = whole[start : start + len(array)], start + len(array)
        (_as_class(part, class_of(array[0])) if _has_class(array) else part)[:] = array
    return whole


def _is_joined(kind: Any) -> bool:
    """Tell whether one of Numba's types is that of a `Joined`."""
    return getattr(kind, "instance_class", None) is Joined


@intrinsic  # type: ignore[untyped-decorator]
def _item(typing: Any, whole: Any, head: Any) -> Any:
    """In compiled code, return the item that has this head."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        indexes = iter(range(len(head)))

        def field(name: str) -> Any:
            return record_getattr(context, builder, head, values[1], name)

        def part(kind: Any, value: Any) -> Any:
            if isinstance(kind, types.BaseTuple):
                parts = map(part, kind, cgutils.unpack_tuple(builder, value))
                return context.make_tuple(builder, kind, list(parts))
            index = next(indexes)
            if not isinstance(kind, types.Array):
                return field(f"leaf{index}")
            array = make_array(kind)(context, builder, value)
            array.data = builder.gep(array.data, [field(f"start{index}")], inbounds=True)
            array.nitems = field(f"size{index}")
            array.shape = cgutils.pack_array(builder, [array.nitems])
            return array._getvalue()

        return part(whole, values[0])

    return whole(whole, head), emit


# Being for the "cpu", these two are asked before Numba's own for tuples.
@overload(operator.getitem, target="cpu", **_OPTIONS)  # type: ignore[untyped-decorator]
def _compiled_getitem(joined: Any, index: Any) -> Any:
    """Give Numba `joined[index]`."""
    if _is_joined(joined):
        return lambda joined, index: _item(joined.whole, joined.heads[index])
    return None


@overload(len, target="cpu", **_OPTIONS)  # type: ignore[untyped-decorator]
def _compiled_len(joined: Any) -> Any:
    """Give Numba `len(joined)`."""
    return (lambda joined: len(joined.heads)) if _is_joined(joined) else None
