"""The bird: a hunter that needs space, and drops its chase when a larger one comes near."""

from dataclasses import dataclass

from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.living_thing import LivingThing
from huntbox.garden.rules.surroundings import Surroundings


@dataclass(slots=True)
class Bird(Creature):
    """`Bird(100 + 200j, 2 + 0j)` is at x = 100 and y = 200, and faces right."""

    def _look_round(self, around: Surroundings) -> None:
        """Flee from a predator, or else avoid a larger bird, or else choose a meal to hunt."""
        self._watch_for_predators(around)
        if not self._mind.is_fleeing:
            self._avoid_neighbour(around)
        if not self._mind.has_detour:
            self._choose_target(around)

    def _gives_up(self, target: LivingThing, around: Surroundings) -> bool:
        """Give up if it has lost its target, or must flee or give way."""
        return self._has_lost(target, around) or self._mind.has_detour
