"""The bird: it hunts ladybirds, and gives up a chase that it cannot win."""

from dataclasses import dataclass

from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.rules.creature import Creature, Surroundings
from huntbox.garden.rules.living_thing import LivingThing


@dataclass(slots=True)
class Bird(Creature):
    """A bird. Make one with `Bird(position, velocity)`."""

    def _look_round(self, around: Surroundings) -> None:
        """Give way to a larger bird, or else choose a ladybird to hunt."""
        self._give_way(around)
        if not self._mind.has_detour:
            self._choose_target(around)

    def _gives_up(self, target: LivingThing, around: Surroundings) -> bool:
        """Give up if she hides, the chase is too long or it must give way. Then rest a second."""
        is_tired = self._mind.chase_ticks > around.habitat.settings.patience
        if target.is_hidden or is_tired or self._mind.has_detour:
            self._metabolism.rest(TICKS_PER_SECOND)
            return True
        return False
