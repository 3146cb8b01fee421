"""What a seat in a contest answers."""

from dataclasses import dataclass
from enum import StrEnum

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.garden.rules.body.steering import LEFT, RIGHT


class Turn(StrEnum):
    """Which way to steer. Left and right turn her 12 degrees on each of the next three ticks."""

    LEFT = "left"
    STRAIGHT = "straight"
    RIGHT = "right"


@dataclass(frozen=True, slots=True)
class Action:
    """A seat's choice, which holds for three ticks."""

    turn: Turn
    """Which way to steer. An edge overrules it."""
    sprint: bool = False
    """Whether to run faster, at a much higher cost in energy. It may be left out."""


_SIDES = {Turn.LEFT: LEFT, Turn.STRAIGHT: 0, Turn.RIGHT: RIGHT}


def read_action(action: Json) -> tuple[int, bool]:
    """Read an action as a side and whether to sprint, or raise `IllegalMove`."""
    if isinstance(action, dict) and action.keys() <= {"turn", "sprint"}:
        turn, sprint = action.get("turn"), action.get("sprint", False)
        if isinstance(turn, str) and turn in _SIDES and isinstance(sprint, bool):
            return _SIDES[Turn(turn)], sprint
    raise IllegalMove(
        'an action is {"turn": "left", "straight" or "right", "sprint": true or false}'
    )
