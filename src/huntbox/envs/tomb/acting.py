"""What a learner does in a tomb. A command is a walk, an aim, and whether to aim at the nearest."""

import math
from collections.abc import Sequence
from typing import Any

from huntbox.core.vectors import Vector
from huntbox.tomb.actions import Action
from huntbox.tomb.rules.things import NONE
from huntbox.tomb.rules.tomb import Tomb

_WALKS = ((0, 0), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))

CLASSIC_COMMANDS = _WALKS
"""She stands, or walks right, or one of seven more ways going clockwise."""
RESTLESS_COMMANDS = tuple((*walk, 0, 0, fires) for fires in (0, 1) for walk in _WALKS)
"""The same nine, and then those again with a shot at the nearest zombie."""

_AIM_X, _AIM_Y, _AT_NEAREST = 2, 3, 4
_TRIGGER = 0.5  # A continuous aim that is shorter than this holds her fire.


def walk_of(command: Any) -> Vector:
    """Return the way to walk, or zero to stand."""
    return complex(command[0], command[1])


def aim_in(tomb: Tomb, command: Any) -> Vector:
    """Return the way to fire under restless rules, or zero to hold her fire."""
    if not command[_AT_NEAREST]:
        return _free_aim(command)
    here = tomb.explorer.position
    slot = tomb.zombies.nearest(here, math.inf)
    return 0j if slot == NONE else tomb.zombies.position_of(slot) - here


def action_of(command: Sequence[float], nearest_zombie: Vector | None) -> Action:
    """Return a discrete command as the action that a bot would give."""
    fires = len(command) > _AT_NEAREST and command[_AT_NEAREST]
    return Action(walk=walk_of(command), fire_at=nearest_zombie if fires else None)


def _free_aim(command: Any) -> Vector:
    """Return a continuous aim, if it is pushed far enough to fire."""
    across, down = command[_AIM_X], command[_AIM_Y]
    return complex(across, down) if across * across + down * down >= _TRIGGER * _TRIGGER else 0j
