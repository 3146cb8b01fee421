"""The course's own bot, which always walks toward the nearest useful thing."""

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector, distance, rotated, rotation, scaled
from huntbox.tomb.actions import Action
from huntbox.tomb.bots.combat import dodge_and_fire
from huntbox.tomb.labyrinth_view import LabyrinthView
from huntbox.tomb.rules.constants import EXPLORER_STEP, SHOT_COST
from huntbox.tomb.rules.labyrinth.constants import TORCH_REACH
from huntbox.tomb.view import View

_TURN = rotation(110.0)


class Autopilot:
    """Plays classic and encounter rules exactly as the course does."""

    def __init__(self) -> None:
        self._wanderer = _Wanderer()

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
        if isinstance(view, LabyrinthView):
            return self._wanderer.goal(view)
        zombie, sandwich = view.nearest_zombie, view.nearest_sandwich
        return next_goal(
            zombie.position if zombie else None,
            sandwich.position if sandwich else None,
            view.position if view.treasure is None else view.treasure,
            can_shoot=view.energy >= SHOT_COST,
        )


class _Wanderer:
    """Has no map. She walks straight at what she sees, and turns when a wall stops her."""

    def __init__(self) -> None:
        self._heading = 1 + 0j
        self._last_position: Vector | None = None

    def goal(self, view: LabyrinthView) -> Vector:
        """Return the treasure, a key or a sandwich if she sees one, or else a point ahead."""
        last, self._last_position = self._last_position, view.position
        if last is not None and distance(view.position, last) < EXPLORER_STEP / 2:
            self._heading = rotated(self._heading, _TURN)
        elif view.treasure is not None and not view.is_guarded:
            return view.treasure
        elif view.loose_keys:
            return view.loose_keys[0].position
        elif view.nearest_sandwich:
            return view.nearest_sandwich.position
        return view.position + scaled(self._heading, TORCH_REACH)


def next_goal(
    zombie: Vector | None, sandwich: Vector | None, treasure: Vector, can_shoot: bool
) -> Vector:
    """Return the treasure if no zombie is left, a zombie if she can shoot, or a sandwich."""
    if zombie is None:
        return treasure
    return zombie if can_shoot or sandwich is None else sandwich
