"""Compiles a game's own rule code with Numba, and keeps the result on disk."""

import hashlib
import inspect
import itertools
import secrets
import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass
from enum import StrEnum
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

import numba
from numba.core import event
from numba.core.bytecode import FunctionIdentity

from huntbox.compiled import columns, lowering, members, packing
from huntbox.core import chance, vectors
from huntbox.terminal.console import note

# Numba numbers functions from 1 in every process and puts the number in their machine names. Two
# kernels cached by different processes could then share a name, and one would run the other's code.
FunctionIdentity._unique_ids = itertools.count(secrets.randbits(48))


class Compiler:
    """Makes kernels from the functions and dataclasses of some modules of rules."""

    def __init__(self, *modules: types.ModuleType) -> None:
        """Teach Numba all that these modules define. Name every module a kernel relies on.

        A package stands for all the modules in it.
        """
        modules = tuple(inner for module in modules for inner in _modules_in(module))
        sources = hashlib.blake2b(digest_size=6)
        for module in (vectors, chance, *modules):
            for thing in list(vars(module).values()):
                if getattr(thing, "__module__", None) == module.__name__:
                    _teach(thing)
        for module in (columns, lowering, members, packing, vectors, chance, *modules):
            sources.update(Path(inspect.getfile(module)).read_bytes())
        sources.update(str(numba.config.BOUNDSCHECK).encode())
        self._fingerprint = sources.hexdigest()

    def kernel(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Return `function` compiled, to call on packed state. It releases the GIL.

        It takes and returns numbers, and fills arrays it is given; it cannot make one.
        """
        # Numba's cache sees edits only in the kernel's own file. It files entries by name, so
        # with the hash of all the rules in the name, an edit anywhere compiles again.
        renamed = types.FunctionType(function.__code__, function.__globals__, function.__name__)
        renamed.__qualname__ = f"{function.__qualname__}_{self._fingerprint}"
        options = members.JIT_OPTIONS | {"nogil": True, "pipeline_class": lowering.KernelCompiler}
        try:
            kernel: Callable[..., Any] = numba.njit(cache=True, **options)(renamed)
        except RuntimeError:  # There is no folder to cache in.
            kernel = numba.njit(**options)(renamed)
        return kernel


@contextmanager
def announcing(what: str) -> Iterator[None]:
    """Say once on standard error if anything has to be compiled within the block."""
    with event.install_listener("numba:compile", _announcer_of(what)):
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


def _modules_in(module: types.ModuleType) -> Iterator[types.ModuleType]:
    """Yield a module and, if it is a package, every module in it."""
    yield module
    for found in walk_packages(getattr(module, "__path__", ()), f"{module.__name__}."):
        yield import_module(found.name)


def _teach(thing: Any) -> None:
    """Teach Numba one definition, if it is a function, a `StrEnum` or a dataclass."""
    if inspect.isfunction(thing):
        members.teach_function(thing)
    elif isinstance(thing, type) and issubclass(thing, StrEnum):
        members.teach_enum(thing)
    elif isinstance(thing, type) and is_dataclass(thing):
        members.teach_class(thing)
        if packing.is_frozen(thing):
            packing.tuple_class_of(thing)
