"""Changes to how Numba makes machine code, so that many small methods cost little.

Numba optimises each function and makes machine code for it, and then does both again in each
caller. Here a function of the rules is only simplified, and its kernel does the slow work once.
"""

from types import SimpleNamespace
from typing import Any

import llvmlite.binding as llvm
from llvmlite.ir import FunctionType
from numba import types
from numba.core import boxing, cgutils, codegen, compiler, ir, pythonapi
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.datamodel import default_manager, models
from numba.core.typed_passes import NopythonRewrites

from huntbox.core.errors import BadInput

_FLOAT_CURE = "Compiled code would drop the fraction. If you changed a constant, make it an int."


class _KernelLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Holds the code of one kernel."""

    def _optimize_functions(self, module: Any) -> None:
        """Skip the passes on single functions, since those on the whole module do the same."""
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        """Optimise once. Numba's extra pass removes reference counts, which kernels do not have."""
        manager, builder = self._codegen._module_pass_manager()
        manager.run(self._final_module, builder)


class _InlinedLibrary(_KernelLibrary):
    """Holds one function of the rules, which is always inlined into its callers."""

    # Numba asks the code generator to patch the machine code, of which there is none.
    codegen = SimpleNamespace(set_env=lambda name, environment: None)

    def add_ir_module(self, module: Any) -> None:
        """Mark generators too. Numba's `forceinline` misses them, which makes their loops slow."""
        for function in module.functions:
            if not function.is_declaration and "noinline" not in function.attributes:
                function.attributes.add("alwaysinline")
        super().add_ir_module(module)

    def _optimize_final_module(self) -> None:
        """Inline what it calls and simplify that, so that the kernel does not start out huge."""
        manager = llvm.create_new_module_pass_manager()
        manager.add_always_inliner_pass()
        manager.add_global_dead_code_eliminate_pass()
        manager.add_sroa_pass()
        manager.add_instruction_combine_pass()
        manager.add_simplify_cfg_pass()
        manager.run(self._final_module, self._codegen._pass_builder())

    def _finalize_final_module(self) -> None:
        """Make no machine code."""
        self._finalized = True


@register_pass(mutates_CFG=False, analysis_only=False)
class _UnsignedIndexes(FunctionPass):  # type: ignore[misc]
    """Spares each index the test for counting from the end, which Huntbox's own code never does."""

    _name = "huntbox_unsigned_indexes"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        """Give an array its index as an unsigned number, unless that is written as a constant."""
        if not state.func_id.modname.startswith("huntbox."):
            return False
        for step, signature in list(state.calltypes.items()):
            if isinstance(step, ir.SetItem) or getattr(step, "op", None) == "getitem":
                items, index, *rest = signature.args
                if isinstance(items, types.Array) and isinstance(index, types.Integer):
                    del state.calltypes[step]  # Numba's dictionary refuses to replace a value.
                    state.calltypes[step] = signature.replace(args=(items, types.uintp, *rest))
        return True


class KernelCompiler(compiler.Compiler):  # type: ignore[misc]
    """Numba's compiler, for a kernel."""

    library_class = _KernelLibrary

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.state.library = self.library_class(self.state.targetctx.codegen(), "huntbox")
        self.state.library.enable_object_caching()

    def define_pipelines(self) -> list[Any]:
        """Return Numba's usual passes, with one of our own."""
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(_UnsignedIndexes, NopythonRewrites)
        passes.finalize()
        return [passes]

    def compile_extra(self, function: Any) -> Any:
        """Compile a function, unless it puts a float in an `int` field, which would cut it down."""
        result = super().compile_extra(function)
        kinds = self.state.typemap
        for block in self.state.func_ir.blocks.values():
            for store in block.find_insts(ir.SetAttr):
                field = self.state.typingctx.resolve_getattr(kinds[store.target.name], store.attr)
                is_float = isinstance(kinds[store.value.name], types.Float)
                if is_float and isinstance(field, types.Integer | types.Boolean):
                    cause = f"{store.attr} holds whole numbers, but is given a float"
                    raise BadInput(cause, _FLOAT_CURE, store.loc.filename, store.loc.line)
        return result


class InliningCompiler(KernelCompiler):
    """Numba's compiler, for a function of the rules."""

    library_class = _InlinedLibrary


# Rules allocate nothing, so they need no reference counts; and they guard their own divisions.
JIT_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
INLINED = JIT_OPTIONS | {"pipeline_class": InliningCompiler}


class _SharingTuple(models.TupleModel):  # type: ignore[misc]
    """A named tuple that keeps pointing at its records when it is returned or saved by a generator.

    Numba's own kind copies the records, or refuses.
    """

    def get_data_type(self) -> Any:
        """Store the tuple just as it is held while it is in use."""
        return self.get_value_type()

    def as_data(self, builder: Any, value: Any) -> Any:
        """Convert nothing."""
        return value

    def load_from_data_pointer(self, builder: Any, pointer: Any, align: Any = None) -> Any:
        """Load the whole tuple."""
        return builder.load(pointer, align=align)

    from_data = as_return = from_return = as_argument = from_argument = as_data
    get_argument_type = get_data_type  # Numba would pass each number in it apart, which is slow.


def _tuple_model(manager: Any, kind: Any) -> Any:
    """Use `_SharingTuple` for Huntbox's named tuples, and leave other people's as they are."""
    is_ours = kind.instance_class.__module__.startswith("huntbox.")
    return (_SharingTuple if is_ours else models.TupleModel)(manager, kind)


default_manager.register(types.NamedTuple, _tuple_model)


def _unbox_record(kind: Any, record: Any, call: Any) -> Any:
    """Find the memory of a record that a kernel is given.

    Numba's own way makes NumPy describe every field in a text, which is most of the cost of a call.
    """
    if call.context.enable_nrt:  # somebody else's function
        return boxing.unbox_record(kind, record, call)
    builder, view, flags = call.builder, call.pyapi.alloca_buffer(), cgutils.int32_t(0)
    signature = FunctionType(flags.type, [record.type, view.type, flags.type])
    get_buffer = cgutils.get_or_insert_function(builder.module, signature, "PyObject_GetBuffer")
    has_failed = cgutils.is_not_null(builder, builder.call(get_buffer, [record, view, flags]))
    # A view begins with its address, which holds for as long as the caller keeps the record.
    start = builder.load(builder.bitcast(view, call.context.get_value_type(kind).as_pointer()))
    call.pyapi.release_buffer(view)
    return pythonapi.NativeValue(start, is_error=has_failed)


pythonapi._unboxers.functions[types.Record] = _unbox_record
