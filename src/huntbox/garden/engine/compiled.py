"""The compiled engine: the same rules, run by Numba on a garden held in NumPy's records."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any

import numba
import numpy as np

from huntbox.compiled.bridge import Compiler, announcing
from huntbox.compiled.packing import copied, pack, unpack
from huntbox.garden import rules
from huntbox.garden.engine.building import Store, Thing, empty_garden
from huntbox.garden.engine.plain import Engine
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules.garden import Garden

_kernel: Callable[..., Any] = cache(Compiler(rules).kernel)


class PackedStore(Store):
    """Holds an object as a record and a list as an array, so a crowd is never Python objects."""

    def one(self, thing: Any) -> Any:
        """Return an object as a record."""
        return pack(thing)

    def many(self, make: Callable[[], Any], count: int, after: Any = ()) -> Any:
        """Return an array of `count` things: those of `after`, and then new ones."""
        thing = make()  # A bare number is a slot or a cell, for which 32 bits are plenty.
        things = np.repeat(np.int32(thing) if isinstance(thing, int) else pack([thing]), count)
        if len(after):
            things[: len(after)] = after
        return things

    def read(self, held: Any, cls: type[Thing]) -> Thing:
        """Copy a record into an ordinary object. Its last field only names its class."""
        return cls(*held.item()[:-1])

    def read_many(self, held: Any, cls: type[Thing]) -> list[Thing]:
        """Copy an array of records into ordinary objects."""
        return [cls(*row[:-1]) for row in held.tolist()]

    def zeros(self, code: str, count: int) -> Any:
        """Make an array for a kernel to fill."""
        return np.zeros(count, code)

    def flat(self, code: str, numbers: Any) -> "memoryview[Any]":
        """Return a view of an array, without copying it."""
        return memoryview(numbers)


class CompiledEngine(Engine):
    """Runs each function of the rules as a kernel, compiled when it is first called."""

    store = PackedStore()

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Return what the function's kernel does."""
        kernel = _kernel(function)
        if not kernel.overloads:
            self.prepare(function, *arguments)
        return kernel(self._packed, *arguments)

    def prepare(self, function: Callable[..., Any], *arguments: Any) -> None:
        """Compile a kernel, or load it from the disk."""
        values = (self._packed, *arguments)
        with announcing("the garden's rules"):
            _kernel(function).compile(tuple(map(numba.typeof, values)))

    def plain_garden(self) -> Garden:
        """Copy the whole garden out into ordinary objects."""
        garden: Garden = unpack(self._packed, _model_garden())
        return garden

    def _hold(self, garden: Garden) -> None:
        """Take a garden, and make the tuple of the same arrays that kernels are given."""
        self.garden, self._packed = garden, pack(garden)

    def _copy_of_garden(self) -> Garden:
        """Return an equal garden that shares no array with this one."""
        garden: Garden = _copy(self.garden)
        return garden


@cache
def _model_garden() -> Garden:
    """Return a small garden of ordinary objects, from which `unpack` learns their classes."""
    return empty_garden(load_scenario("solo").settings, Store())


def _copy(part: Any) -> Any:
    """Copy the frozen shell of a garden, and the records and arrays within it."""
    if not is_dataclass(part) or isinstance(part, type):
        return copied(part)
    return replace(part, **{f.name: _copy(getattr(part, f.name)) for f in fields(part)})
