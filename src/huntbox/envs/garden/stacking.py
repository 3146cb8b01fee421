"""Many packed gardens as one, in which each array has an extra first axis.

A list of gardens packs as records whose sizes are part of their type, so each scenario would be
compiled again. A stack has one type whatever it holds.
"""

import operator
from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic


def stacked(packed: Any, count: int) -> Any:
    """Return so many copies of a packed frozen dataclass. They share only its plain numbers."""
    if isinstance(packed, tuple):
        return type(packed)(*(stacked(part, count) for part in packed))
    if isinstance(packed, np.ndarray | np.void):
        return np.repeat(np.asarray(packed)[np.newaxis], count, axis=0)
    return packed


@intrinsic  # type: ignore[untyped-decorator]
def layer_of(typing: Any, stack: Any, index: Any) -> Any:
    """In compiled code, return one of the things in a stack, which shares the stack's memory."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _emit_layer(context, builder, stack, *values)

    return _layer_type(stack)(stack, types.intp), emit


def _layer_type(kind: Any) -> Any:
    """Return the type that something had before it was stacked."""
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_layer_type(part) for part in kind], kind.instance_class)
    if isinstance(kind, types.Array):
        return kind.dtype if kind.ndim == 1 else kind.copy(ndim=kind.ndim - 1)
    return kind


def _emit_layer(context: Any, builder: Any, kind: Any, value: Any, index: Any) -> Any:
    """Emit the code that indexes every array in a stack."""
    layer = _layer_type(kind)
    if isinstance(kind, types.BaseNamedTuple):
        parts = [
            _emit_layer(context, builder, part, builder.extract_value(value, place), index)
            for place, part in enumerate(kind)
        ]
        return context.make_tuple(builder, layer, parts)
    if isinstance(kind, types.Array):
        getitem = context.get_function(operator.getitem, layer(kind, types.intp))
        return getitem(builder, (value, index))
    return value
