"""The bird: it hunts ladybirds, and gives up a chase that it cannot win."""

from dataclasses import dataclass

from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.rules.creature import Creature, Surroundings
from huntbox.garden.rules.living_thing import LivingThing


@dataclass(slots=True)
class Bird(Creature):
    """`Bird(100 + 200j, 2 + 0j)` is at x = 100 and y = 200, and faces right."""

    def _look_round(self, around: Surroundings) -> None:
        """Avoid a larger bird, or else choose a ladybird to hunt."""
        self._avoid_neighbour(around)
        if not self._mind.has_detour:
            self._choose_target(around)

    def _gives_up(self, target: LivingThing, around: Surroundings) -> bool:
        """Give up if the ladybird hides, the chase is too long, or a larger bird is in the way."""
        is_tired = self._mind.chase_ticks > around.habitat.settings.patience
        if target.is_hidden or is_tired or self._mind.has_detour:
            self._metabolism.pause_hunting(TICKS_PER_SECOND)
            return True
        return False
