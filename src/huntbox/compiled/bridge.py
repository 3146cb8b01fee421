"""Compiles a game's own rule code with Numba, and keeps the result on disk."""

import inspect
import itertools
import secrets
import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass
from enum import StrEnum
from functools import cache, partial
from typing import Any
from weakref import WeakSet

import numba
from numba._dispatcher import compute_fingerprint
from numba.core import event
from numba.core.bytecode import FunctionIdentity

from huntbox.compiled import lowering, members, packing
from huntbox.compiled.snapshot import Rulebook, Snapshot
from huntbox.terminal.console import note

# Numba numbers functions from 1 in every process and puts the number in their machine names. Two
# kernels cached by different processes could then share a name, and one would run the other's code.
FunctionIdentity._unique_ids = itertools.count(secrets.randbits(48))

# Looking at every method of the rules takes longer than a tomb's step, so most calls skip it.
_CALLS_BETWEEN_CHECKS = 100

_kernels: "WeakSet[Kernel]" = WeakSet()
_compiled_from: set[Snapshot] = set()  # the rules of which Numba holds compiled functions


class Compiler:
    """Makes kernels from the functions and dataclasses of some modules of rules."""

    def __init__(self, *modules: types.ModuleType) -> None:
        """Teach Numba all that these modules define. Name every module a kernel relies on.

        A package stands for all the modules in it.
        """
        self._rulebook = Rulebook(*modules)
        _teach(self._rulebook)

    def kernel(self, function: Callable[..., Any]) -> "Kernel":
        """Return `function` compiled, to call on packed state. It releases the GIL.

        It takes and returns numbers, and fills arrays it is given; it cannot make one.
        """
        return Kernel(self._rulebook, function)


class NotCached(Exception):
    """A kernel that was only to be loaded is not on the disk."""


class _Outdated(Exception):
    """The rules changed after a kernel last looked at them."""


class State:
    """Packed state that kernels are given again and again. Its types are looked at only once."""

    def __init__(self, packed: Any) -> None:
        self.packed, self.kinds = packed, compute_fingerprint(packed)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled_state, (self.packed,)  # `kinds` holds addresses in this process.


def _unpickled_state(packed: Any) -> State:
    """Make a `State` of what a pickle held."""
    return State(packing.unpickled(packed))


class Kernel:
    """A compiled function. It is compiled again when Python changes a constant that it uses."""

    def __init__(self, rulebook: Rulebook, function: Callable[..., Any]) -> None:
        self._rulebook, self._function = rulebook, function
        self._dispatchers: dict[str, Any] = {}  # by the fingerprint of the rules
        self._entries: dict[Any, Any] = {}  # machine code, by dispatcher and types of arguments
        self._current: tuple[Snapshot, Any] | None = None
        self._unchecked_calls = 0
        self._may_compile = True
        _kernels.add(self)

    def __call__(self, *arguments: Any) -> Any:
        """Run the kernel, as the rules stand now."""
        self._unchecked_calls += 1
        current = self._current
        try:
            if current is None:
                return self._checked_dispatcher()(*arguments)
            if self._unchecked_calls < _CALLS_BETWEEN_CHECKS and current[0].constants_hold():
                return current[1](*arguments)
            if (dispatcher := self._checked_dispatcher()) is current[1]:
                return dispatcher(*arguments)
            with announcing("the changed rules"):
                return dispatcher(*arguments)
        except _Outdated:
            return self._checked_dispatcher()(*arguments)

    def call_on(self, state: State, *arguments: Any, checks_methods: bool = False) -> Any:
        """Run the kernel as `kernel(state.packed, *arguments)` does, but with less to do first.

        It follows changed constants. Unless it `checks_methods`, it notices a replaced method only
        when it is next prepared.
        """
        self._unchecked_calls += checks_methods
        is_check_due = checks_methods and self._unchecked_calls >= _CALLS_BETWEEN_CHECKS
        if is_check_due or (current := self._current) is None or not current[0].constants_hold():
            return self(state.packed, *arguments)
        kinds = state.kinds, compute_fingerprint(arguments)
        if (entry := self._entries.get((current[1], kinds))) is None:
            dispatcher = self._checked_dispatcher()
            entry = dispatcher.compile(tuple(map(numba.typeof, (state.packed, *arguments))))
            self._entries[dispatcher, kinds] = entry
        return entry(state.packed, *arguments)

    def prepare(self, *arguments: Any, may_compile: bool = True) -> None:
        """Load the kernel for such arguments, or else compile it or raise `NotCached`."""
        self._may_compile = may_compile
        try:
            self._checked_dispatcher().compile(tuple(map(numba.typeof, arguments)))
        finally:
            self._may_compile = True

    def check_on_next_call(self) -> None:
        """Make the next call look for replaced functions and methods, as well as constants."""
        self._unchecked_calls = _CALLS_BETWEEN_CHECKS

    def _checked_dispatcher(self) -> Any:
        """Return Numba's function for the rules as they stand, or refuse those rules."""
        if self._current is None or not self._current[0].holds():
            self.check_on_next_call()  # so that a refusal is repeated
            snapshot = Snapshot(self._rulebook, self._function)
            snapshot.require_compilable()
            if snapshot.fingerprint not in self._dispatchers:
                self._dispatchers[snapshot.fingerprint] = self._new_dispatcher(snapshot.fingerprint)
            self._current = snapshot, self._dispatchers[snapshot.fingerprint]
        self._unchecked_calls = 0
        return self._current[1]

    def _new_dispatcher(self, fingerprint: str) -> Any:
        """Make Numba's function, which loads or compiles its code when it is first called."""
        # Numba's cache sees edits only in the kernel's own file. It files entries by name, so
        # with the fingerprint in the name, each version of the rules has entries of its own.
        function = self._function
        renamed = types.FunctionType(function.__code__, function.__globals__, function.__name__)
        checks = "_boundscheck" if numba.config.BOUNDSCHECK else ""
        renamed.__qualname__ = f"{function.__qualname__}_{fingerprint}{checks}"
        pipeline = partial(self._begin_compiling, fingerprint)
        options = lowering.JIT_OPTIONS | {"nogil": True, "pipeline_class": pipeline}
        try:
            return numba.njit(cache=True, **options)(renamed)
        except RuntimeError:  # There is no folder to cache in.
            return numba.njit(**options)(renamed)

    def _begin_compiling(self, fingerprint: str, *arguments: Any) -> lowering.KernelCompiler:
        """Give Numba its compiler, which it asks for only when its cache misses."""
        if not self._may_compile:
            raise NotCached
        snapshot = Snapshot(self._rulebook, self._function)
        if snapshot.fingerprint != fingerprint:
            raise _Outdated
        if not all(earlier.holds() for earlier in _compiled_from):
            members.forget_compiled_functions()
            _compiled_from.clear()
        _compiled_from.add(snapshot)
        _teach(self._rulebook)
        return lowering.KernelCompiler(*arguments)


def check_rules() -> None:
    """Make every kernel look at all of the rules on its next call. Call this as a game begins."""
    for kernel in _kernels:
        kernel.check_on_next_call()


@contextmanager
def announcing(what: str) -> Iterator[None]:
    """Say once on standard error if anything has to be compiled within the block."""
    with event.install_listener("numba:compile", _announcer_of(what)):
        yield


@contextmanager
def reporting_compiled(report: Callable[[Callable[..., Any]], object]) -> Iterator[None]:
    """Call `report` with each Python function that is compiled within the block."""
    with event.install_listener("numba:compile", _Reporter(report)):
        yield


@cache  # One for each `what`, so that a process says it once however many kernels it compiles.
def _announcer_of(what: str) -> "_Announcer":
    """Return the listener that announces `what`."""
    return _Announcer(what)


class _Announcer(event.Listener):  # type: ignore[misc]
    """Prints a note when Numba starts to compile, which it does only when its cache misses."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._has_spoken = False

    def on_start(self, event: object) -> None:
        """Explain the wait, the first time."""
        if not self._has_spoken:
            note(f"Compiling {self._what}. This takes a while, but only the first time.")
        self._has_spoken = True

    def on_end(self, event: object) -> None:
        """Do nothing."""


class _Reporter(event.Listener):  # type: ignore[misc]
    """Passes on each function that Numba has compiled."""

    def __init__(self, report: Callable[[Callable[..., Any]], object]) -> None:
        self._report = report

    def on_start(self, event: object) -> None:
        """Do nothing."""

    def on_end(self, event: Any) -> None:
        """Report the function."""
        self._report(event.data["dispatcher"].py_func)


def _teach(rulebook: Rulebook) -> None:
    """Teach Numba each function, `StrEnum`, dataclass and named tuple of the rules as it is."""
    for thing in rulebook.definitions():
        if inspect.isfunction(thing):
            members.teach_function(thing)
        elif isinstance(thing, type) and issubclass(thing, StrEnum):
            members.teach_enum(thing)
        elif isinstance(thing, type) and is_dataclass(thing):
            members.teach_class(thing)
            if packing.is_frozen(thing):
                packing.tuple_class_of(thing)
        elif isinstance(thing, type) and issubclass(thing, tuple):
            members.teach_class(thing)
