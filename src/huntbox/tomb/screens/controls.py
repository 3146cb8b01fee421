"""The controls: what a person's keys and mouse ask the explorer to do."""

from collections.abc import Set

from huntbox.core.vectors import Vector, distance
from huntbox.drawing.box import Box
from huntbox.tomb.actions import Action
from huntbox.tomb.rules.constants import EXPLORER_STEP
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.view import View

_WAYS = {("left", "a"): -1 + 0j, ("right", "d"): 1 + 0j, ("up", "w"): -1j, ("down", "s"): 1j}
WALKING_KEYS = frozenset(key for keys in _WAYS for key in keys)


class Controls:
    """Gathers input between ticks, so that even the briefest tap or click counts."""

    def __init__(self, rules: Rules) -> None:
        self.aims_herself = rules.properties.aims_for_herself
        self.destination: Vector | None = None
        self._taps: set[str] = set()
        self._target: Vector | None = None

    def tap(self, key: str, scene: View) -> None:
        """Take a key going down. Space fires at where the nearest zombie is now."""
        if key in WALKING_KEYS:
            self._taps.add(key)
        elif key == "space" and self.aims_herself and scene.nearest_zombie:
            self._target = scene.nearest_zombie.position

    def click(self, button: str, point: Vector, scene: View) -> None:
        """Take a click on a point of the tomb: she walks there, or the left button fires."""
        if self.aims_herself and button == "left":
            self._target = point
        else:
            point = Box.between(*scene.bounds).nearest_to(point)
            self.destination = complex(round(point.real), round(point.imag))

    def action(self, scene: View, held: Set[str], pointer: Vector) -> Action:
        """Return this tick's action. Keys overrule the mouse, and a held button leads her on."""
        if "mouse right" in held or ("mouse left" in held and not self.aims_herself):
            self.click("right", pointer, scene)
        down = held | self._taps
        way = sum((way for keys, way in _WAYS.items() if not down.isdisjoint(keys)), 0j)
        goal = self.destination
        if way or (goal is not None and distance(scene.position, goal) <= 0.75 * EXPLORER_STEP):
            self.destination = None  # Steps are full length, so she would hop about the spot.
        target, self._target = self._target, None
        self._taps.clear()
        return Action(self.destination, way or None, target)
