"""The plain engine, which runs the rules as ordinary Python."""

import copy
import pickle
from array import array
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self, TypeVar

from huntbox.garden.behaviour.translation.translator import Translation
from huntbox.garden.engine import kernels
from huntbox.garden.engine.building import GardenParts, empty_parts, garden_settings, given_names
from huntbox.garden.files.food_web import species_names
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.files.settings import Value
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.habitat.death_log import Cursor
from huntbox.garden.rules.interventions import change_setting, intervene
from huntbox.garden.rules.kinds import APHIDS, NO_SPECIES, InterventionKind
from huntbox.garden.rules.pools.allocator import PLAIN, Item

Result = TypeVar("Result")


class Engine:
    """Holds one garden and runs functions of the rules on it."""

    allocator = PLAIN
    is_compiled = False
    translation: Translation | None = None
    """The form in which a compiled engine runs the scenario's behaviours, if it has any."""

    def __init__(self, scenario: Scenario, seed: int, keeps_lives: bool = False) -> None:
        self.scenario = scenario
        self.values = scenario.settings
        """The scenario's settings as they stand now, after any interventions."""
        self.settings = garden_settings(self.values, scenario.web)
        self._deaths = array("d")  # the rows that have been collected from the garden's log
        self._use(self._empty_parts(keeps_lives))
        self.call(Garden.reset, seed, seed)

    @classmethod
    def going_on_from(cls, other: "Engine", parts: GardenParts) -> Self:
        """Make an engine that goes on from another, with a copy of its parts in this one's form."""
        engine = cls.__new__(cls)
        engine.scenario, engine.values, engine.settings = (
            other.scenario,
            other.values,
            other.settings,
        )
        engine._deaths = copy.copy(other._deaths)
        engine._use(parts)
        return engine

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = self.going_on_from(self, self._copy_of_parts())
        twin.translation = self.translation
        return twin

    def call(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Return `function(garden, *arguments)`."""
        return function(self._garden, *arguments)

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
        """Run so many ticks, making more room between them when the garden needs it."""
        while ticks := ticks - self.call(kernels.run, ticks):
            self.make_room()

    def make_room(self) -> None:
        """Enlarge any population that is nearly full, and empty the log of deaths."""
        while (species := self.call(Garden.crowded)) != NO_SPECIES:
            name, aphids_move = species_names(self.scenario.web)[species], self._aphids_move
            self._use(self.parts.enlarged(species, name, aphids_move, self.allocator))
        self._collect_deaths()

    def intervene(self, kind: InterventionKind, species: int, place: complex, number: int) -> None:
        """Carry out an intervention, after making sure that there is room for what it does."""
        self.make_room()
        self.call(intervene, kind.value, species, place, number)

    def change_setting(self, key: str, value: Value) -> None:
        """Go on with another value of a setting, which must be one that can change."""
        self.values = {**self.values, key: value}
        self.settings = garden_settings(self.values, self.scenario.web)
        habitat = replace(self.parts.habitat, settings=self.allocator.one(self.settings))
        self._use(replace(self.parts, habitat=habitat))
        table, _, name = key.partition(".")
        if (species := species_names(self.scenario.web).index(table)) != APHIDS:
            position = given_names(self.scenario.web[species - 1]).index(name)
            self.call(change_setting, species, position, float(value))
        elif name == "speed" and self._aphids_move:
            self._use(self.parts.with_room_for_events(True, self.allocator))
        elif name == "speed":
            self.intervene(InterventionKind.STOP_ALL, APHIDS, 0j, 0)

    def deaths(self) -> "array[float]":
        """Return the rows of the log of deaths so far. A caller may clear them to save memory."""
        self._collect_deaths()
        return self._deaths

    @property
    def _aphids_move(self) -> bool:
        """Whether aphids walk, and so may escape."""
        return self.settings.aphids.speed > 0

    def _collect_deaths(self) -> None:
        """Move the rows out of the garden's log, which has a fixed size."""
        log = self.parts.habitat.deaths
        if written := self.as_object(log.cursor, Cursor).numbers:
            self._deaths.extend(log.numbers[:written])
            self._rewind(log.cursor)

    def _rewind(self, cursor: Any) -> None:
        """Let the log be written over from its start."""
        cursor.numbers = 0

    def _empty_parts(self, keeps_lives: bool) -> GardenParts:
        """Make the parts that it starts with."""
        classes = self.scenario.behaviours.plain_classes if self.scenario.behaviours else ()
        return empty_parts(self.scenario, self.allocator, keeps_lives, classes)

    def _use(self, parts: GardenParts) -> None:
        """Run the garden that is made of these parts from now on."""
        self.parts, self._garden = parts, parts.garden()

    def _copy_of_parts(self) -> GardenParts:
        """Return equal parts that share nothing with its own."""
        if self.scenario.behaviours:  # A class that was made in a function cannot be pickled.
            return copy.deepcopy(self.parts)
        parts: GardenParts = pickle.loads(pickle.dumps(self.parts))  # quicker than `deepcopy`
        return parts
