"""The course's own bot, which always walks toward the nearest useful thing."""

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector
from huntbox.tomb.actions import Action
from huntbox.tomb.bots.combat import dodge_and_fire
from huntbox.tomb.rules.constants import SHOT_COST
from huntbox.tomb.view import View


class Autopilot:
    """Plays classic and encounter rules exactly as the course does."""

    def act(self, view: View) -> Json:
        """Choose a step, as JSON."""
        return self.choose(view).as_json()

    def choose(self, view: View) -> Action:
        """Step toward the goal. Where the explorer aims for herself, also dodge and fire."""
        goal = self._goal(view)
        if view.rules.properties.player_aims:
            return dodge_and_fire(goal, view)
        return Action(toward=goal)

    def _goal(self, view: View) -> Vector:
        """Return the place that she heads for."""
        zombie, sandwich = view.nearest_zombie, view.nearest_sandwich
        return next_goal(
            zombie.position if zombie else None,
            sandwich.position if sandwich else None,
            view.position if view.treasure is None else view.treasure,
            can_shoot=view.energy >= SHOT_COST,
        )


def next_goal(
    zombie: Vector | None, sandwich: Vector | None, treasure: Vector, can_shoot: bool
) -> Vector:
    """Return the treasure if no zombie is left, a zombie if she can shoot, or a sandwich."""
    if zombie is None:
        return treasure
    return zombie if can_shoot or sandwich is None else sandwich
