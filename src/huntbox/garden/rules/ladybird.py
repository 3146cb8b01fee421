"""The ladybird: she eats aphids, flees from birds and hides in shrubs."""

from dataclasses import dataclass

from huntbox.core.vectors import scaled, unit
from huntbox.garden.rules.body.senses import nearest_in_view
from huntbox.garden.rules.body.steering import FAR
from huntbox.garden.rules.creature import Creature, Surroundings
from huntbox.garden.rules.food import LARGEST_GROWTH
from huntbox.garden.rules.player_control import PlayerControl


@dataclass(slots=True)
class Ladybird(Creature):
    """`Ladybird(100 + 200j, 2 + 0j)` is at x = 100 and y = 200, and faces right."""

    def flee_distance(self, around: Surroundings) -> float:
        """Return how near a bird comes before she flees. A subclass may override it."""
        return around.habitat.settings.wariness * self._genes.sight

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
        """Watch for birds. Unless she is fleeing, avoid a larger ladybird and choose a meal."""
        self._watch_for_predators(around)
        if not self._mind.is_fleeing:
            self._avoid_neighbour(around)
            self._choose_target(around)

    def _watch_for_predators(self, around: Surroundings) -> None:
        """Flee from a bird within her flee distance: to a shrub within it, or else away."""
        here, reach = self._position, self.flee_distance(around)
        predator = nearest_in_view(self, reach, around.species.view_cosine, around.predators)
        if predator is None:
            return
        shrub = around.habitat.land.nearest_shrub(here, reach)
        if shrub is None:
            self._mind.flee_to(here + scaled(unit(here - predator.position), FAR))
        else:
            self._mind.flee_to(shrub.position)

    def _can_hide(self, around: Surroundings) -> bool:
        """She is hidden while her centre is in a shrub."""
        return around.habitat.land.is_in_shrub(self._position)
