"""The ladybird: she keeps to the aphid that she has chosen, and a player can steer her."""

from dataclasses import dataclass

from huntbox.garden.rules.creature import Creature
from huntbox.garden.rules.food import LARGEST_GROWTH
from huntbox.garden.rules.kinds import APHIDS
from huntbox.garden.rules.living_thing import LivingThing
from huntbox.garden.rules.player_control import PlayerControl
from huntbox.garden.rules.surroundings import Surroundings


@dataclass(slots=True)
class Ladybird(Creature):
    """`Ladybird(100 + 200j, 2 + 0j)` is at x = 100 and y = 200, and faces right."""

    def obey(self, control: PlayerControl, around: Surroundings) -> None:
        """Take a turn in a contest: move as her player chose, and eat any aphid in reach."""
        if not self._survives_tick(around):
            return
        self._move(control.wish(self.heading), control.sprints, around)
        largest = around.habitat.settings.aphids.largest * LARGEST_GROWTH
        for aphid in around.food.near(self._position, self._radius + largest):
            if self.can_eat(aphid.position, aphid.radius):
                control.add_to_score(aphid.radius)
                self._eat(aphid, around)
                return

    def _look_round(self, around: Surroundings) -> None:
        """Watch for predators. Unless she is fleeing, avoid a larger ladybird and choose a meal."""
        self._watch_for_predators(around)
        if not self._mind.is_fleeing:
            self._avoid_neighbour(around)
            self._choose_target(around)

    def _gives_up(self, target: LivingThing, around: Surroundings) -> bool:
        """She keeps to an aphid until it is gone, but may lose any other meal."""
        return target.species != APHIDS and self._has_lost(target, around)
