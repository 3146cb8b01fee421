"""Turns the player's keys and mouse into the explorer's actions."""

from collections.abc import Set

from huntbox.core.vectors import Vector, distance
from huntbox.drawing.box import Box
from huntbox.drawing.input import Click, Key, direction_of, held_direction
from huntbox.tomb.actions import Action
from huntbox.tomb.labyrinth_view import Enemy, LabyrinthView
from huntbox.tomb.rules.constants import BULLET_HIT_DISTANCE, EXPLORER_STEP, SHOOTING_RANGE
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.view import View, Zombie

_USEFUL_RANGE = SHOOTING_RANGE + BULLET_HIT_DISTANCE - EXPLORER_STEP
_MOODS_WORTH_A_SHOT = {
    EnemyKind.ZOMBIE: set(Mood),
    EnemyKind.MUMMY: set(Mood) - {Mood.DAZED},
    EnemyKind.JACKAL: {Mood.ASLEEP, Mood.DAZED},
    EnemyKind.PHARAOH: {Mood.DAZED},
}


def target_of(scene: View) -> Zombie | None:
    """Return what Space fires at. In a labyrinth it is never one on which a shot is wasted."""
    if not isinstance(scene, LabyrinthView):
        return scene.nearest_zombie

    def urgency(enemy: Enemy) -> tuple[bool, bool, float]:
        """Sleepers can wait, and a daze soon passes. Otherwise the nearest comes first."""
        gap = distance(scene.position, enemy.position)
        return enemy.mood is Mood.ASLEEP, enemy.mood is not Mood.DAZED, gap

    near = (e for e in scene.zombies if distance(scene.position, e.position) < _USEFUL_RANGE)
    return min(
        (e for e in near if e.mood in _MOODS_WORTH_A_SHOT[e.kind]), key=urgency, default=None
    )


class Controls:
    """Collects input between ticks, so that even a very short key press or click counts."""

    def __init__(self, rules: Rules) -> None:
        self.player_aims = rules.properties.player_aims
        self.destination: Vector | None = None
        self._taps: set[str] = set()
        self._target: Vector | None = None
        self._left_button_walks = not self.player_aims

    def tap(self, key: Key, scene: View) -> None:
        """Handle a key press. Space fires at where its target is now."""
        if direction_of(key):
            self._taps.add(key.position)
        elif key.name == "space" and self.player_aims and (target := target_of(scene)):
            self._target = target.position

    def click(self, click: Click, point: Vector, scene: View, *, may_fire: bool) -> None:
        """Walk to the point, or fire at it if the player aims. A finger always walks."""
        self._left_button_walks = click.is_touch or not self.player_aims
        if click.button != "left" or self._left_button_walks:
            self._walk_to(point, scene)
        elif may_fire:
            self._target = point

    def action(self, scene: View, held: Set[str], pointer: Vector) -> Action:
        """Return this tick's action. Keys override the mouse. A held button follows the pointer."""
        if "mouse right" in held or ("mouse left" in held and self._left_button_walks):
            self._walk_to(pointer, scene)
        direction = held_direction(self._taps | held)
        goal = self.destination
        has_arrived = goal is not None and distance(scene.position, goal) <= 0.75 * EXPLORER_STEP
        if direction or has_arrived:
            self.destination = None  # Another full-length step would overshoot.
        target, self._target = self._target, None
        self._taps.clear()
        return Action(self.destination, direction or None, target)

    def _walk_to(self, point: Vector, scene: View) -> None:
        """Set the destination, within the bounds."""
        point = Box.between(*scene.bounds).nearest_to(point)
        self.destination = complex(round(point.real), round(point.imag))
