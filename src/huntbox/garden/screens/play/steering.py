"""Turns the player's keys and pointer into the three moves that a bot has."""

from collections.abc import Set

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector, cross, degrees_of, dot, rotation, unit
from huntbox.drawing.input import Key, held_direction
from huntbox.garden.actions import Turn
from huntbox.garden.rules.body.steering import way_to
from huntbox.garden.rules.constants import DECISION_TICKS, MOUTH, TURN_LIMIT
from huntbox.garden.view import Me, View

SPRINT_DISTANCE = 150.0
"""She sprints toward a held pointer that is further off than this, in units."""

_SPRINT_KEYS = frozenset({"space", "left shift", "right shift", "mouse right"})
_HALF_TURN = TURN_LIMIT * DECISION_TICKS / 2  # degrees
_LINE_SLACK = 1.25 * _HALF_TURN  # With less, she would zigzag along a line.
_LOOK_AHEAD = 3.0  # radii along her line, to the place that she heads for
_AIM_DISTANCE, _AIM_COSINE = 4.0, 0.7  # radii, and about 45 degrees to either side


class Steering:
    """The bot in the player's seat. Even a key that is let go between two moves counts once."""

    def __init__(self) -> None:
        self.destination: Vector | None = None
        """The place that was last pointed at, until she gets there or a key takes over."""
        self.is_pointing = False
        self._held: Set[str] = frozenset()
        self._taps: set[str] = set()
        self._direction = self._line_start = 0j

    def tap(self, key: Key) -> None:
        """Take a key press."""
        self._taps.add(key.position)

    def hold(self, held: Set[str], pointed_at: Vector | None) -> None:
        """Take the keys that are down, and the place under the pointer if it is held down."""
        self._held, self.is_pointing = held, pointed_at is not None
        if pointed_at is not None:
            self.destination = pointed_at

    def act(self, view: View) -> Json:
        """Turn toward the way that the keys point, or else toward the destination."""
        me = view.me
        here, heading = complex(me.x, me.y), rotation(me.heading)
        direction = held_direction(self._held) or held_direction(self._taps)
        self._taps.clear()
        if direction != self._direction:
            self._direction, self._line_start = direction, here
        wish, slack, sprints = heading, _HALF_TURN, not _SPRINT_KEYS.isdisjoint(self._held)
        if direction:
            self.destination = None
            if meal := _meal_toward(view, direction):
                wish, self._line_start = _way_to(me, meal), here
            else:
                wish, slack = self._way_along_line(here, me.radius), _LINE_SLACK
        elif self.destination is not None:
            offset = self.destination - here
            wish = _way_to(me, offset)
            sprints |= self.is_pointing and abs(offset) > SPRINT_DISTANCE
            if abs(offset) < me.radius:
                self.destination = None
        return {"turn": _turn_toward(heading, wish, slack).value, "sprint": sprints}

    def _way_along_line(self, here: Vector, radius: float) -> Vector:
        """Keep to the line that the keys began, since a turn is too coarse to face along it."""
        along = unit(self._direction)
        astray = cross(along, here - self._line_start)
        astray = min(max(astray / radius, -_LOOK_AHEAD / 2), _LOOK_AHEAD / 2)
        return along * complex(_LOOK_AHEAD, -astray)


def _meal_toward(view: View, direction: Vector) -> Vector:
    """Return the way to a close aphid that lies roughly in a direction, or 0 if there is none.

    Eight directions are too few to aim her small mouth with.
    """
    me = view.me
    near = (aphid for aphid in view.aphids if aphid.distance < _AIM_DISTANCE * me.radius)
    ways = (complex(aphid.x - me.x, aphid.y - me.y) for aphid in near)
    return next((way for way in ways if dot(unit(way), unit(direction)) > _AIM_COSINE), 0j)


def _way_to(me: Me, offset: Vector) -> Vector:
    """Return the direction that brings her mouth to a place, without circling round it."""
    heading = rotation(me.heading)
    return way_to(offset, heading * me.speed, heading * MOUTH * me.radius)


def _turn_toward(heading: Vector, wish: Vector, slack: float) -> Turn:
    """Turn toward a direction, unless it is within `slack` degrees of the heading."""
    bearing = degrees_of(complex(dot(heading, wish), abs(cross(heading, wish))))
    if bearing < slack:
        return Turn.STRAIGHT
    return Turn.RIGHT if cross(heading, wish) >= 0 else Turn.LEFT
