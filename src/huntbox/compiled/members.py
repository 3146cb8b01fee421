"""Teaches Numba the methods, properties and private fields of packed rule classes.

Numba's own `overload_method` allows a name one signature across all records, and compiles a
wrapper round every call. This looks each member up by its class and calls it directly.
"""

import inspect
import operator
from collections.abc import Callable
from dataclasses import fields
from enum import EnumMeta, IntEnum, StrEnum
from functools import cache
from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_builtin,
    lower_getattr,
    overload,
    typeof_impl,
)
from numba.np.arrayobj import record_getattr

from huntbox.compiled.columns import write_row
from huntbox.compiled.lowering import InliningCompiler
from huntbox.compiled.packing import is_frozen, label_of, label_of_packed

# Rules allocate nothing, so they need no reference counts; and they guard their own divisions.
JIT_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INLINED = JIT_OPTIONS | {"pipeline_class": InliningCompiler}

_BASES = types.Record, types.BaseNamedTuple
# By class and name: a function, a property, or the index of a frozen class's field.
_MEMBERS: dict[tuple[str, str], Any] = {}
_FUNCTIONS: list[Callable[..., Any]] = []
_NUMBERED_ENUMS: dict[type, Any] = {}
_numba_typeof_enum = typeof_impl.dispatch(EnumMeta)


@cache
def teach_function(function: Callable[..., Any]) -> None:
    """Let compiled code call a plain function. It is compiled only if some kernel needs it."""
    overload(function, jit_options=_INLINED, strict=False)(lambda *args, **kwargs: function)
    _FUNCTIONS.append(function)


def forget_compiled_functions() -> None:
    """Drop what Numba has compiled of each function, which holds the constants of that time."""
    typing = cpu_target.typing_context
    typing.refresh()
    for function in _FUNCTIONS:
        for template in typing.resolve_value_type(function).templates:
            template._impl_cache.clear()


def teach_class(cls: type) -> None:
    """Let compiled code use a packed dataclass as Python code uses the original."""
    label = label_of(cls)
    for name, member in inspect.getmembers(cls):
        if name in getattr(cls, "__abstractmethods__", ()):
            continue
        if isinstance(member, property) and member.fget:
            teach_function(member.fget)
            _lower_attribute(name)
        elif inspect.isfunction(member) and not name.startswith("__"):
            teach_function(member)
            _lower_method(name)
        else:
            _MEMBERS.pop((label, name), None)  # It may have been a method when last taught.
            continue
        _MEMBERS[label, name] = member
    for index, field in enumerate(fields(cls) if is_frozen(cls) else ()):
        _MEMBERS[label, field.name] = index
        _lower_attribute(field.name)


@cache
def teach_enum(cls: type[StrEnum]) -> None:
    """Let compiled code read `cls.NAME` as the number that `pack` gives that member."""
    _NUMBERED_ENUMS[cls] = IntEnum(cls.__name__, list(cls.__members__), start=0)


@typeof_impl.register(EnumMeta)  # type: ignore[untyped-decorator]
def _typeof_enum(cls: type, context: Any) -> Any:
    """Give Numba the numbered copy of an enum that it was taught, and any other enum as it is."""
    return _numba_typeof_enum(_NUMBERED_ENUMS.get(cls, cls), context)


def _member(owner: Any, name: str) -> Any:
    """Find what `name` means on a Numba type, or None if we did not pack it."""
    is_record = isinstance(owner, types.Record)
    label = owner.dtype.names[-1] if is_record else owner.instance_class.__name__
    return _MEMBERS.get((label_of_packed(label), name))


def _signature(typing: Any, function: Any, arguments: tuple[Any, ...]) -> Any:
    """Work out a call's types, which compiles the function."""
    plain = tuple(types.unliteral(argument) for argument in arguments)  # not once for each constant
    return typing.resolve_value_type(function).get_call_type(typing, plain, {})


def _call(context: Any, builder: Any, function: Any, kinds: tuple[Any, ...], values: Any) -> Any:
    """Emit a call to a taught function."""
    typing = context.typing_context
    signature = _signature(typing, function, kinds)
    call = context.get_function(typing.resolve_value_type(function), signature)
    context.add_linking_libs(getattr(call, "libs", ()))
    return call(builder, values)


class _Members(AttributeTemplate):  # type: ignore[misc]
    """Tells Numba's type inference what `owner.name` is."""

    metadata = {"target": "cpu"}  # noqa: RUF012  # Being specific, it is asked before Numba's own.

    def resolve(self, owner: Any, name: str) -> Any:
        """Return the type of a member, or None to leave the name to Numba."""
        member, typing = _member(owner, name), self.context
        if member is None:
            return None
        if isinstance(member, int):  # In a list, even a frozen class packs as a record.
            return None if isinstance(owner, types.Record) else owner[member]
        if isinstance(member, property):
            return _signature(typing, member.fget, (owner,)).return_type

        class Method(AbstractTemplate):  # type: ignore[misc]
            """The type of one bound method."""

            key = ("huntbox", name)

            def generic(self, arguments: Any, keywords: Any) -> Any:
                """Type a call, which takes no keywords."""
                if keywords:
                    return None
                signature = _signature(typing, member, (owner, *arguments))
                return signature.as_method()

        return types.BoundFunction(Method, owner)


for _base in _BASES:
    infer_getattr(type(f"_{_base.__name__}Members", (_Members,), {"key": _base}))


@cache
def _lower_method(name: str) -> None:
    """Tell Numba how to emit a call to any method of this name."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _call(context, builder, _member(signature.args[0], name), signature.args, values)

    for base in _BASES:
        lower_builtin(("huntbox", name), base, types.VarArg(types.Any))(emit)


@cache
def _lower_attribute(name: str) -> None:
    """Tell Numba how to emit a read of this name, be it a property here and a field there."""

    def emit(context: Any, builder: Any, owner: Any, value: Any) -> Any:
        member = _member(owner, name)
        if isinstance(member, property):
            return _call(context, builder, member.fget, (owner,), (value,))
        if isinstance(owner, types.Record):
            return record_getattr(context, builder, owner, value, name)
        return builder.extract_value(value, owner.fields.index(name) if member is None else member)

    for base in _BASES:
        lower_getattr(base, name)(emit)


@intrinsic  # type: ignore[untyped-decorator]
def _write_row(typing: Any, columns: Any, row: Any, values: Any) -> Any:
    """Emit one assignment for each column, since Numba cannot loop over a tuple of mixed types."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        arrays, numbers = (cgutils.unpack_tuple(builder, arguments[place]) for place in (0, 2))
        for column, kind, array, number in zip(columns, values, arrays, numbers, strict=True):
            assign = context.get_function(operator.setitem, types.none(column, row, kind))
            assign(builder, (array, arguments[1], number))
        return context.get_dummy_value()

    return types.none(columns, row, values), emit


@overload(write_row, jit_options=_INLINED, strict=False)  # type: ignore[untyped-decorator]
def _compiled_write_row(columns: Any, row: Any, values: Any) -> Any:
    """Give Numba the compiled version of `write_row`."""
    return lambda columns, row, values: _write_row(columns, row, values)
