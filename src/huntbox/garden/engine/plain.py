"""The plain engine, which runs the rules as the Python they are."""

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self

from huntbox.garden.engine.building import Store, empty_garden, enlarged, laws_of
from huntbox.garden.files.settings import Settings
from huntbox.garden.rules import founding, running
from huntbox.garden.rules.garden import Garden


class Engine:
    """Holds one garden and runs functions of the rules on it."""

    store = Store()

    def __init__(self, settings: Settings, seed: int) -> None:
        self.laws = laws_of(settings)
        self._hold(empty_garden(settings, self.store))
        self.call(founding.reset, seed)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = copy.copy(self)
        twin._hold(self._copy_of_garden())
        return twin

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Return `function(garden, *arguments)`. The arguments are numbers or `store.zeros`."""
        return function(self.garden, *arguments)

    def prepare(self, function: Callable[..., Any], *arguments: Any) -> None:
        """Do now whatever would make the first such call slow."""

    def plain_garden(self) -> Garden:
        """Return the garden as ordinary objects, only to be read. A crowd makes this slow."""
        return self.garden

    def run(self, ticks: int) -> None:
        """Run so many ticks, enlarging pools between them as the need arises."""
        while ticks := ticks - self.call(running.run, ticks):
            self.make_room()

    def make_room(self) -> None:
        """Enlarge any pool that is nearly full."""
        while (role := self.call(running.cramped_role)) != running.NO_ROLE:
            self._hold(enlarged(self.garden, role, self.laws, self.store))

    def amend(self, settings: Settings) -> None:
        """Go on under other settings, which must leave the garden's shape as it is."""
        self.laws = laws_of(settings)
        self._hold(replace(self.garden, laws=self.store.one(self.laws)))

    def _hold(self, garden: Garden) -> None:
        """Take a garden as the one to run. Read its parts only through `store`."""
        self.garden = garden

    def _copy_of_garden(self) -> Garden:
        """Return an equal garden that shares nothing with this one."""
        return copy.deepcopy(self.garden)
