"""The plain engine, which runs the rules as ordinary Python."""

import copy
import pickle
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self, TypeVar

from huntbox.garden.engine import kernels
from huntbox.garden.engine.building import POPULATIONS, GardenParts, empty_parts, garden_settings
from huntbox.garden.files.settings import Settings
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.habitat.settings import GardenSettings
from huntbox.garden.rules.pools.allocator import PLAIN, Item

Result = TypeVar("Result")


class Engine:
    """Holds one garden and runs functions of the rules on it."""

    allocator = PLAIN
    is_compiled = False

    def __init__(self, settings: Settings, seed: int) -> None:
        self.settings = garden_settings(settings)
        self._use(self._empty_parts(settings))
        self.call(Garden.reset, seed, seed)

    @classmethod
    def of_parts(cls, parts: GardenParts, settings: GardenSettings) -> Self:
        """Make an engine that goes on from these parts, which must suit its allocator."""
        engine = cls.__new__(cls)
        engine.settings = settings
        engine._use(parts)
        return engine

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = copy.copy(self)
        twin._use(self._copy_of_parts())
        return twin

    def call(self, function: Callable[..., Result], *numbers: complex) -> Result:
        """Return `function(garden, *numbers)`."""
        return function(self._garden, *numbers)

    def read(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Return `function(parts, *arguments)`, which must not change the garden."""
        return function(self.parts, *arguments)

    def as_object(self, part: Item, cls: type[Item]) -> Item:
        """Return a part that holds only numbers as an ordinary object, to be read at once."""
        return part

    def as_objects(self, parts: list[Item], cls: type[Item]) -> list[Item]:
        """Do as `as_object` does, for a list of parts."""
        return parts

    def plain_garden(self) -> Garden:
        """Return the garden as ordinary objects, only to be read. A crowd makes this slow."""
        return self._garden

    def as_plain(self) -> "Engine":
        """Return a plain engine that goes on from exactly where this one is."""
        return self

    def run(self, ticks: int) -> None:
        """Run so many ticks, enlarging populations between them when they need it."""
        while ticks := ticks - self.call(kernels.run, ticks):
            self.make_room()

    def make_room(self) -> None:
        """Enlarge any population that is nearly full."""
        while True in (crowded := self.call(Garden.crowded)):
            name = POPULATIONS[crowded.index(True)]
            self._use(self.parts.enlarged(name, self.settings, self.allocator))

    def change_settings(self, settings: Settings) -> None:
        """Go on under other settings, which must not change the garden's size or its land."""
        self.settings = garden_settings(settings)
        habitat = replace(self.parts.habitat, settings=self.allocator.one(self.settings))
        self._use(replace(self.parts, habitat=habitat))

    def _empty_parts(self, settings: Settings) -> GardenParts:
        """Make the parts that it starts with."""
        return empty_parts(settings, self.allocator)

    def _use(self, parts: GardenParts) -> None:
        """Run the garden that is made of these parts from now on."""
        self.parts, self._garden = parts, parts.garden()

    def _copy_of_parts(self) -> GardenParts:
        """Return equal parts that share nothing with its own."""
        parts: GardenParts = pickle.loads(pickle.dumps(self.parts))  # quicker than `deepcopy`
        return parts
