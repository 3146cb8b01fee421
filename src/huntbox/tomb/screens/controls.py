"""Turns the player's keys and mouse into the explorer's actions."""

from collections.abc import Set

from huntbox.core.vectors import Vector, distance
from huntbox.drawing.box import Box
from huntbox.drawing.input import Key, direction_of, held_direction
from huntbox.tomb.actions import Action
from huntbox.tomb.rules.constants import EXPLORER_STEP
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.view import View


class Controls:
    """Collects input between ticks, so that even a very short key press or click counts."""

    def __init__(self, rules: Rules) -> None:
        self.player_aims = rules.properties.player_aims
        self.destination: Vector | None = None
        self._taps: set[str] = set()
        self._target: Vector | None = None

    def tap(self, key: Key, scene: View) -> None:
        """Handle a key press. Space fires at where the nearest zombie is now."""
        if direction_of(key):
            self._taps.add(key.position)
        elif key.name == "space" and self.player_aims and scene.nearest_zombie:
            self._target = scene.nearest_zombie.position

    def click(self, button: str, point: Vector, scene: View) -> None:
        """Handle a click: walk to the point, or fire at it if the player aims with this button."""
        if self.player_aims and button == "left":
            self._target = point
        else:
            point = Box.between(*scene.bounds).nearest_to(point)
            self.destination = complex(round(point.real), round(point.imag))

    def action(self, scene: View, held: Set[str], pointer: Vector) -> Action:
        """Return this tick's action. Keys override the mouse. A held button follows the pointer."""
        if "mouse right" in held or ("mouse left" in held and not self.player_aims):
            self.click("right", pointer, scene)
        direction = held_direction(self._taps | held)
        goal = self.destination
        has_arrived = goal is not None and distance(scene.position, goal) <= 0.75 * EXPLORER_STEP
        if direction or has_arrived:
            self.destination = None  # Another full-length step would overshoot.
        target, self._target = self._target, None
        self._taps.clear()
        return Action(self.destination, direction or None, target)
