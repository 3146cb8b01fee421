"""An agent's actions. A command holds a walk, an aim, and whether to aim at the nearest zombie."""

import math
from collections.abc import Sequence
from typing import Any

from huntbox.core.vectors import Vector, squared_length
from huntbox.tomb.actions import Action
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.tomb import Tomb

_WALKS = ((0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
"""Stand still, or walk in one of eight directions, clockwise from the right."""
_AIMING_COMMANDS = tuple((*walk, 0, 0, fires) for fires in (0, 1) for walk in _WALKS)
"""The same nine, and then those again with a shot at the nearest zombie."""

_AIM_X, _AIM_Y, _AT_NEAREST = 2, 3, 4
_MIN_AIM = 0.5  # A continuous aim that is shorter than this does not fire.


def walk_of(command: Any) -> Vector:
    """Return the direction to walk, or zero to stand still."""
    return complex(command[0], command[1])


def aim_of(tomb: Tomb, command: Any) -> Vector:
    """Return the direction to fire, or zero not to fire."""
    if not command[_AT_NEAREST]:
        aim = complex(command[_AIM_X], command[_AIM_Y])
        return aim if squared_length(aim) >= _MIN_AIM * _MIN_AIM else 0j
    here = tomb.explorer.position
    zombie = tomb.zombies.nearest(here, math.inf)
    return 0j if zombie is None else zombie.position - here


def commands_for(rules: Rules) -> Sequence[Sequence[int]]:
    """Return the command that each discrete action stands for."""
    return _AIMING_COMMANDS if rules.properties.player_aims else _WALKS


def action_of(command: Sequence[float], nearest_zombie: Vector | None) -> Action:
    """Return a discrete command as the action that a bot would give."""
    fires = len(command) > _AT_NEAREST and command[_AT_NEAREST]
    return Action(walk=walk_of(command), fire_at=nearest_zombie if fires else None)
