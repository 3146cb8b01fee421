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
        """Return the treasure if no zombie is left, a zombie if she can shoot, or a sandwich."""
        if view.nearest_zombie is None:
            return view.position if view.treasure is None else view.treasure
        if view.energy >= SHOT_COST or view.nearest_sandwich is None:
            return view.nearest_zombie.position
        return view.nearest_sandwich.position
