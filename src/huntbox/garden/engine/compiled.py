"""The compiled engine: the same rules, run by Numba on a garden held in NumPy's records."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, Self

import numpy as np

from huntbox.compiled.bridge import Compiler, Kernel, NotCached, State
from huntbox.compiled.columns import empty_columns
from huntbox.compiled.layouts import CLASS_FIELD, class_of
from huntbox.compiled.packing import JoinedTuple, copied, is_frozen, pack, unpack, unpack_rows
from huntbox.core.errors import BadInput
from huntbox.garden import rules
from huntbox.garden.behaviour.translation.runtime import Fault
from huntbox.garden.behaviour.translation.transfer import (
    classes_in,
    modules_for,
    plain_members,
    translated_members,
)
from huntbox.garden.engine import kernels
from huntbox.garden.engine.building import GardenParts, empty_parts
from huntbox.garden.engine.plain import Engine, Result
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.rules.body.status import AphidStatus, CreatureStatus
from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.interventions import change_setting, intervene
from huntbox.garden.rules.pools.allocator import PLAIN, Allocator, Item


class PackedAllocator(Allocator):
    """Makes a record for an object and an array for a list, so a crowd is never Python objects."""

    def one(self, item: Any) -> Any:
        """Return an object as a record."""
        return pack(item)

    def all(self, items: list[Any]) -> Any:
        """Return objects as an array of records."""
        return pack(items)

    def together(self, items: Iterable[Any]) -> Any:
        """Return frozen objects that share their memory, so that a kernel takes any number."""
        return JoinedTuple(tuple(items))

    def many(self, make: Callable[[], Any], count: int) -> Any:
        """Return an array of new items."""
        item = make()  # A bare number is a slot or a cell, for which 32 bits are plenty.
        return np.repeat(np.int32(item) if isinstance(item, int) else pack([item]), count)

    def extended(self, items: Any, count: int) -> Any:
        """Return a longer array, whose new items are new living things or else all zeros."""
        longer = np.zeros(count, items.dtype)
        if CLASS_FIELD in (items.dtype.names or ()):
            longer[len(items) :] = pack(class_of(items[0])())
        longer[: len(items)] = items
        return longer


class CompiledEngine(Engine):
    """Runs each function of the rules as a kernel."""

    allocator = PackedAllocator()
    is_compiled = True

    def __init__(self, scenario: Scenario, seed: int, keeps_lives: bool = False) -> None:
        self.translation = scenario.behaviours.translation() if scenario.behaviours else None
        super().__init__(scenario, seed, keeps_lives)

    @classmethod
    def from_plain(cls, engine: Engine) -> Self:
        """Make an engine that goes on from exactly where a plain one is."""
        parts, behaviours = engine.parts, engine.scenario.behaviours
        if translation := behaviours.translation() if behaviours else None:
            animals = tuple(
                replace(one, members=translated_members(one.members, one.species, translation))
                for one in parts.animals
            )
            parts = replace(parts, animals=animals)
        compiled = cls.going_on_from(engine, _packed(parts))
        compiled.translation = translation
        return compiled

    def call(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Run the function's kernel on the garden."""
        try:
            result: Result = _kernel(function, self._source).call_on(self._state, *arguments)
        except Fault as fault:
            assert self.translation is not None
            raise BadInput(*self.translation.faults[fault.args[0]].args) from None
        return result

    def as_object(self, part: Any, cls: type[Item]) -> Item:
        """Copy a record into an ordinary object. Its last field only names its class."""
        return cls(*part.item()[:-1])

    def as_objects(self, parts: Any, cls: type[Item]) -> list[Item]:
        """Copy an array of records into ordinary objects."""
        return unpack_rows(parts, cls)

    def plain_garden(self) -> Garden:
        """Copy the whole garden out into ordinary objects."""
        garden: Garden = unpack(self._state.packed, _model_parts().garden())
        return garden

    def as_plain(self) -> Engine:
        """Copy the whole garden out into a plain engine."""
        parts = unpack(pack(self.parts), _model_parts())
        if self.translation and self.scenario.behaviours:
            animals = tuple(
                replace(one, members=plain_members(one.members, one.species, self.translation, cls))
                for one, cls in zip(
                    parts.animals, self.scenario.behaviours.plain_classes, strict=True
                )
            )
            parts = replace(parts, animals=animals)
        return Engine.going_on_from(self, parts)

    @property
    def _source(self) -> str:
        """The source of its translated behaviours, or "" if it has none."""
        return self.translation.source if self.translation else ""

    def _empty_parts(self, keeps_lives: bool) -> GardenParts:
        """Make the parts that it starts with."""
        return empty_parts(self.scenario, self.allocator, keeps_lives, classes_in(self._source))

    def _rewind(self, cursor: Any) -> None:
        """Let the log be written over from its start."""
        cursor["numbers"] = 0

    def _use(self, parts: GardenParts) -> None:
        """Also make the tuple that kernels are given. It shares the arrays of the parts."""
        super()._use(parts)
        self._state = State(pack(self._garden))

    def _copy_of_parts(self) -> GardenParts:
        """Return equal parts that share no array with its own."""
        parts: GardenParts = _copy(self.parts)
        return parts


def load_kernels(may_compile: bool, source: str = "") -> bool:
    """Load every kernel from the disk, or compile it if allowed. Tell whether all are ready."""
    garden = pack(_example_parts(classes_in(source)).garden())
    animals, numbers = (
        (empty_columns(CreatureStatus, 0), empty_columns(kernels.Target, 0)),
        array("d"),
    )
    examples: dict[Callable[..., object], tuple[object, ...]] = {
        Garden.reset: (0, 0),
        Garden.crowded: (),
        Garden.steer: (0, 0, False),
        intervene: (0, 0, 0j, 0),
        change_setting: (0, 0, 0.0),
        kernels.run: (0,),
        kernels.write_aphids: (empty_columns(AphidStatus, 0),),
        kernels.write_animals: (0, *animals, numbers),
        kernels.add_up_traits: (0, numbers),
    }
    try:
        for function in kernels.all_kernels():
            _kernel(function, source).prepare(garden, *examples[function], may_compile=may_compile)
    except NotCached:
        return False
    return True


@cache
def _kernel(function: Callable[..., Any], source: str) -> Kernel:
    """Return a function's kernel, for gardens whose translated behaviours have this source."""
    return _compiler(source).kernel(function)


@cache
def _compiler(source: str) -> Compiler:
    """Teach Numba the rules, and any translated behaviours."""
    return Compiler(rules, kernels, *modules_for(source))


def _example_parts(classes: Sequence[type[Creature]]) -> GardenParts:
    """Return small packed parts, of the type that any garden with these classes has."""
    allocator = CompiledEngine.allocator
    parts = empty_parts(load_scenario("solo"), allocator)
    animals = [replace(parts.animals[0], members=allocator.many(cls, 1)) for cls in classes]
    return replace(parts, animals=allocator.together(animals or parts.animals))


@cache
def _model_parts() -> GardenParts:
    """Return a small garden's ordinary objects, from which `unpack` learns their classes."""
    return empty_parts(load_scenario("solo"), PLAIN)


def _packed(part: Any) -> Any:
    """Copy plain parts into the records and arrays that `PackedAllocator` would have made."""
    if isinstance(part, list):
        items = CompiledEngine.allocator.many(type(part[0]), len(part))
        items[:] = pack(part)
        return items
    if isinstance(part, tuple):
        return JoinedTuple(tuple(map(_packed, part)))
    if is_frozen(type(part)):
        return replace(part, **{f.name: _packed(getattr(part, f.name)) for f in fields(part)})
    return pack(part) if is_dataclass(part) else part


def _copy(part: Any) -> Any:
    """Copy a frozen dataclass, and the records and arrays within it."""
    if not is_dataclass(part) or isinstance(part, type):
        return copied(part)
    return replace(part, **{f.name: _copy(getattr(part, f.name)) for f in fields(part)})
