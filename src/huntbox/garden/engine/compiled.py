"""The compiled engine: the same rules, run by Numba on a garden held in NumPy's records."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any

import numba
import numpy as np

from huntbox.compiled.bridge import Compiler, announcing
from huntbox.compiled.packing import copied, pack, unpack, unpack_rows
from huntbox.garden import rules
from huntbox.garden.engine import building, kernels
from huntbox.garden.engine.building import GardenParts, empty_parts
from huntbox.garden.engine.plain import Engine, Result
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.pools.allocator import PLAIN, Allocator, Item

_kernel: Callable[..., Any] = cache(Compiler(rules, building, kernels).kernel)


class PackedAllocator(Allocator):
    """Makes a record for an object and an array for a list, so a crowd is never Python objects."""

    def one(self, item: Any) -> Any:
        """Return an object as a record."""
        return pack(item)

    def many(self, make: Callable[[], Any], count: int) -> Any:
        """Return an array of new items."""
        item = make()  # A bare number is a slot or a cell, for which 32 bits are plenty.
        return np.repeat(np.int32(item) if isinstance(item, int) else pack([item]), count)

    def extended(self, items: Any, count: int) -> Any:
        """Return a longer array, whose new items are all zeros."""
        longer = np.zeros(count, items.dtype)
        longer[: len(items)] = items
        return longer


class CompiledEngine(Engine):
    """Runs each function of the rules as a kernel, compiled when it is first called."""

    allocator = PackedAllocator()

    def call(self, function: Callable[..., Result], *numbers: complex) -> Result:
        """Run the function's kernel on the garden."""
        return _compiled(function, self._packed_garden, *numbers)(self._packed_garden, *numbers)

    def read(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Run the function's kernel on the parts."""
        return _compiled(function, self._packed_parts, *arguments)(self._packed_parts, *arguments)

    def prepare(self, function: Callable[..., object], *numbers: complex) -> None:
        """Compile a kernel, or load it from the disk."""
        _compiled(function, self._packed_garden, *numbers)

    def as_object(self, part: Any, cls: type[Item]) -> Item:
        """Copy a record into an ordinary object. Its last field only names its class."""
        return cls(*part.item()[:-1])

    def as_objects(self, parts: Any, cls: type[Item]) -> list[Item]:
        """Copy an array of records into ordinary objects."""
        return unpack_rows(parts, cls)

    def plain_garden(self) -> Garden:
        """Copy the whole garden out into ordinary objects."""
        garden: Garden = unpack(self._packed_garden, _model_garden())
        return garden

    def _use(self, parts: GardenParts) -> None:
        """Also make the tuples that kernels are given. They share the arrays of the parts."""
        super()._use(parts)
        self._packed_garden, self._packed_parts = pack(self._garden), pack(parts)

    def _copy_of_parts(self) -> GardenParts:
        """Return equal parts that share no array with its own."""
        parts: GardenParts = _copy(self.parts)
        return parts


def _compiled(function: Callable[..., Result], *arguments: object) -> Callable[..., Result]:
    """Return a function's kernel. The first time, compile it for such arguments."""
    kernel = _kernel(function)
    if not kernel.overloads:
        with announcing("the garden's rules"):
            kernel.compile(tuple(map(numba.typeof, arguments)))
    return kernel  # type: ignore[no-any-return]


@cache
def _model_garden() -> Garden:
    """Return a small garden of ordinary objects, from which `unpack` learns their classes."""
    return empty_parts(load_scenario("solo").settings, PLAIN).garden()


def _copy(part: Any) -> Any:
    """Copy a frozen dataclass, and the records and arrays within it."""
    if not is_dataclass(part) or isinstance(part, type):
        return copied(part)
    return replace(part, **{f.name: _copy(getattr(part, f.name)) for f in fields(part)})
