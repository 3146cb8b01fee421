"""Asks the processor to load a tomb from memory early. This changes only the speed.

A large batch does not fit in the processor's cache. A step reads only some parts of each tomb,
and the gaps between them stop the processor from guessing what to load next.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

_CACHE_LINE = 64  # bytes that the processor loads at once
_MOST_BYTES = 2048  # A larger tomb has long lists, in which the processor guesses well.
_INTEGER = ir.IntType(32)
_FOR_READING, _INTO_EVERY_CACHE, _AS_DATA = _INTEGER(0), _INTEGER(3), _INTEGER(1)


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(typing: Any, record: Any) -> Any:
    """Start to load a record, and do not wait for it. Kernels call this as `prefetch(record)`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        """Emit one prefetch instruction for each cache line of the record."""
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INTEGER, _INTEGER, _INTEGER])
        function = builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], shape)
        for offset in range(0, min(record.size, _MOST_BYTES), _CACHE_LINE):
            address = cgutils.pointer_add(builder, arguments[0], offset, cgutils.voidptr_t)
            builder.call(function, [address, _FOR_READING, _INTO_EVERY_CACHE, _AS_DATA])
        return context.get_dummy_value()

    return types.none(record), emit
