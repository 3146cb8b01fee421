"""Teaches Numba the methods, properties and private fields of packed rule classes.

Numba's own `overload_method` allows a name one signature across all records, and compiles a
wrapper round every call. This looks each member up by its class and calls it directly. Where a
record may be of several classes that differ in a member, its class's number chooses among them.
"""

import inspect
import operator
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import EnumMeta, IntEnum, StrEnum
from functools import cache
from typing import Any

from numba import from_dtype, types
from numba.core import cgutils
from numba.core.errors import TypingError
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_builtin,
    lower_cast,
    lower_getattr,
    overload,
    typeof_impl,
)
from numba.np.arrayobj import record_getattr

from huntbox.compiled.columns import write_row
from huntbox.compiled.layouts import (
    CLASS_FIELD,
    class_number,
    label_of,
    labels_in,
    layout_of_any,
)
from huntbox.compiled.lowering import INLINED
from huntbox.compiled.packing import is_frozen, label_of_tuple
from huntbox.core.integers import NARROW_INTS
from huntbox.core.names import name_code

_BASES = types.Record, types.BaseNamedTuple
# By class and name: a function, a property, or the index of a frozen class's field.
_MEMBERS: dict[tuple[str, str], Any] = {}
_FUNCTIONS: list[Callable[..., Any]] = []
_NUMBERED_ENUMS: dict[type, Any] = {}
_numba_typeof_enum = typeof_impl.dispatch(EnumMeta)


@cache
def teach_function(function: Callable[..., Any]) -> None:
    """Let compiled code call a plain function. It is compiled only if some kernel needs it."""
    overload(function, jit_options=INLINED, strict=False)(lambda *args, **kwargs: function)
    _FUNCTIONS.append(function)


def forget_compiled_functions() -> None:
    """Drop what Numba has compiled of each function, which holds the constants of that time."""
    typing = cpu_target.typing_context
    typing.refresh()
    for function in _FUNCTIONS:
        for template in typing.resolve_value_type(function).templates:
            template._impl_cache.clear()


def teach_class(cls: type) -> None:
    """Let compiled code use a packed dataclass or a named tuple as Python uses the original."""
    label = label_of(cls)
    for name, member in inspect.getmembers(cls):
        is_foreign = issubclass(cls, tuple) and name.startswith("_")  # such as `_replace`
        if is_foreign or name in getattr(cls, "__abstractmethods__", ()):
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
    for field in fields(cls) if is_dataclass(cls) else ():
        if field.type in NARROW_INTS:
            _lower_attribute(field.name)


@cache
def teach_enum(cls: type[StrEnum]) -> None:
    """Let compiled code read `cls.NAME` as the number that `pack` gives that member."""
    _NUMBERED_ENUMS[cls] = IntEnum(cls.__name__, list(cls.__members__), start=0)


@typeof_impl.register(EnumMeta)  # type: ignore[untyped-decorator]
def _typeof_enum(cls: type, context: Any) -> Any:
    """Give Numba the numbered copy of an enum that it was taught, and any other enum as it is."""
    return _numba_typeof_enum(_NUMBERED_ENUMS.get(cls, cls), context)


def _labels(owner: Any) -> list[str]:
    """Return the label of each class that a value of one of Numba's types may be."""
    if isinstance(owner, types.Record):
        return labels_in(next(reversed(owner.fields)))
    return [label_of_tuple(owner.instance_class)]


@cache
def _record_of(*labels: str) -> Any:
    """Return Numba's type for a record that may be of any of some polymorphic classes."""
    return from_dtype(layout_of_any(labels))


def _meanings(owner: Any, name: str) -> dict[Any, Any]:
    """Map each thing that `name` may mean on a Numba type to the owner's type when it does."""
    labels, having = _labels(owner), dict[Any, list[str]]()
    for label in labels:
        if (label, name) in _MEMBERS:
            having.setdefault(_MEMBERS[label, name], []).append(label)
    return {
        member: owner if some == labels else _record_of(*some) for member, some in having.items()
    }


def _is_int_field(owner: Any, name: str) -> bool:
    """Tell whether a record has a whole number of this name, which is always read as 64 bits."""
    is_field = isinstance(owner, types.Record) and name in owner.fields
    return is_field and isinstance(owner.typeof(name), types.Integer)


def _function_of(member: Any) -> Any:
    """Return the function that a method or a property runs."""
    return member.fget if isinstance(member, property) else member


def _signature(typing: Any, function: Any, arguments: tuple[Any, ...]) -> Any:
    """Work out a call's types, which compiles the function: once for any number, and each name."""
    plain = tuple(
        one if isinstance(one, types.StringLiteral) else types.unliteral(one) for one in arguments
    )
    return typing.resolve_value_type(function).get_call_type(typing, plain, {})


def _member_signature(typing: Any, owner: Any, name: str, arguments: tuple[Any, ...]) -> Any:
    """Work out the types of a call to a member, whichever class's it turns out to be."""
    signatures = [
        _signature(typing, _function_of(member), (kind, *arguments))
        for member, kind in _meanings(owner, name).items()
    ]
    results = [signature.return_type for signature in signatures]
    if (result := typing.unify_types(*results)) is None:
        raise TypingError(f"{name} returns a different kind of thing in each class")
    return signatures[0].replace(return_type=result, args=(owner, *signatures[0].args[1:]))


def _call_member(context: Any, builder: Any, name: str, kinds: Any, values: Any) -> Any:
    """Emit a call to a method or property of the first value, chosen by its class if need be."""
    owner, meanings = kinds[0], _meanings(kinds[0], name)
    if list(meanings.values()) == [owner]:
        return _call(context, builder, _function_of(*meanings), kinds, values)
    typing = context.typing_context
    result_kind = _member_signature(typing, owner, name, kinds[1:]).return_type
    result = cgutils.alloca_once(builder, context.get_value_type(result_kind))
    missing, end = builder.append_basic_block(), builder.append_basic_block()
    switch = builder.switch(
        record_getattr(context, builder, owner, values[0], CLASS_FIELD), missing
    )
    for member, kind in meanings.items():
        builder.position_at_end(block := builder.append_basic_block())
        for label in _labels(kind):
            switch.add_case(class_number(label), block)
        function, own_kinds = _function_of(member), (kind, *kinds[1:])
        narrowed = context.cast(builder, values[0], owner, kind)
        value = _call(context, builder, function, own_kinds, (narrowed, *values[1:]))
        own_result = _signature(typing, function, own_kinds).return_type
        builder.store(context.cast(builder, value, own_result, result_kind), result)
        builder.branch(end)
    builder.position_at_end(missing)
    context.call_conv.return_user_exc(builder, AttributeError, (f"its class has no {name}",))
    builder.position_at_end(end)
    return builder.load(result)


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
        member, typing = next(iter(_meanings(owner, name)), None), self.context
        if member is None:
            return types.int64 if _is_int_field(owner, name) else None
        if isinstance(member, int):  # In a list, even a frozen class packs as a record.
            return None if isinstance(owner, types.Record) else owner[member]
        if isinstance(member, property):
            return _member_signature(typing, owner, name, ()).return_type

        class Method(AbstractTemplate):  # type: ignore[misc]
            """The type of one bound method."""

            key = ("huntbox", name)

            def generic(self, arguments: Any, keywords: Any) -> Any:
                """Type a call, which takes no keywords."""
                if keywords:
                    return None
                return _member_signature(typing, owner, name, tuple(arguments)).as_method()

        return types.BoundFunction(Method, owner)


for _base in _BASES:
    infer_getattr(type(f"_{_base.__name__}Members", (_Members,), {"key": _base}))


@cache
def _lower_method(name: str) -> None:
    """Tell Numba how to emit a call to any method of this name."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _call_member(context, builder, name, signature.args, values)

    for base in _BASES:
        lower_builtin(("huntbox", name), base, types.VarArg(types.Any))(emit)


@cache
def _lower_attribute(name: str) -> None:
    """Tell Numba how to emit a read of this name, be it a property here and a field there."""

    def emit(context: Any, builder: Any, owner: Any, value: Any) -> Any:
        member = next(iter(_meanings(owner, name)), None)
        if isinstance(member, property):
            return _call_member(context, builder, name, (owner,), (value,))
        if isinstance(owner, types.Record):
            read, stored = record_getattr(context, builder, owner, value, name), owner.typeof(name)
            return context.cast(
                builder, read, stored, types.int64 if _is_int_field(owner, name) else stored
            )
        return builder.extract_value(value, owner.fields.index(name) if member is None else member)

    for base in _BASES:
        lower_getattr(base, name)(emit)


def _either_record(first: Any, typing: Any, second: Any) -> Any:
    """Return the type of a variable that may hold either of two polymorphic records."""
    if isinstance(second, types.Record) and CLASS_FIELD in first.fields.keys() & second.fields:
        return _record_of(*_labels(first), *_labels(second))
    return None


types.Record.unify = _either_record


@lower_cast(types.Record, types.Record)  # type: ignore[untyped-decorator]
def _cast_record(context: Any, builder: Any, source: Any, target: Any, value: Any) -> Any:
    """Take a record for one of a wider or a narrower choice of classes. Its memory is the same."""
    return builder.bitcast(value, context.get_value_type(target))


@overload(name_code, jit_options=INLINED, strict=False)  # type: ignore[untyped-decorator]
def _compiled_name_code(name: Any) -> Any:
    """Work out the code of a name in quotes while compiling."""
    if not isinstance(name, types.StringLiteral):
        return None
    code = name_code(name.literal_value)
    return lambda name: code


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


@overload(write_row, jit_options=INLINED, strict=False)  # type: ignore[untyped-decorator]
def _compiled_write_row(columns: Any, row: Any, values: Any) -> Any:
    """Give Numba the compiled version of `write_row`."""
    return lambda columns, row, values: _write_row(columns, row, values)
