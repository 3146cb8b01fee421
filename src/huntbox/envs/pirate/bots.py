"""Turns a pirate's view into an observation, and an action's number into the action.

The environments use these, and so may a bot that plays a trained policy.
"""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from huntbox.envs.controls import action_number
from huntbox.pirate.actions import ACTIONS
from huntbox.pirate.rules.ruleset import CAPTAIN
from huntbox.pirate.rules.shovel import SHOP
from huntbox.pirate.rules.square import SIZE, SQUARES
from huntbox.pirate.rules.treasure import VALUES
from huntbox.pirate.view import Phase, View

Observation: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]

NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
"""The number of each action, which for a square is also its place in a plane."""

_PLANES = 4  # dug; the value found; the paces of a clue; whether that clue is outdated
_MOST_PACES = 2 * (SIZE - 1)
_MOST_DIGS = max(offer.digs for offer in SHOP)
_POINTS_CAP = 400
_PER_GAME, _PER_PLAYER = 2, 3


def observation_space(seats: int) -> spaces.Space[Any]:
    """Make the space of what `observation_of` returns."""
    size = _PLANES * len(SQUARES) + _PER_GAME + seats * _PER_PLAYER
    return spaces.Dict(
        observation=spaces.Box(0.0, 1.0, (size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )


def observation_of(view: View) -> Observation:
    """Return the map and the scoreboard, with the viewer's own score first, and the action mask."""
    dug, values, paces, outdated = planes = np.zeros((_PLANES, len(SQUARES)))
    for hole in view.holes:
        square = NUMBERS[hole.square]
        dug[square], outdated[square] = 1, hole.outdated
        values[square] = hole.treasure.value / VALUES[-1] if hole.treasure else 0
        paces[square] = (hole.paces or 0) / _MOST_PACES
    rest = [view.treasures_left / CAPTAIN.most_treasures, view.phase == Phase.SHOP]
    for player in (*view.players[view.seat :], *view.players[: view.seat]):
        rest += min(player.points / _POINTS_CAP, 1), player.digs / _MOST_DIGS, player.out
    mask = np.zeros(len(ACTIONS), np.int8)
    mask[[NUMBERS[action] for action in view.legal]] = 1
    numbers = np.concatenate([planes.ravel(), rest], dtype=np.float32)
    return {"observation": numbers, "action_mask": mask}


def action_of(number: object) -> str:
    """Return one of the environment's actions as a bot answers it."""
    return ACTIONS[action_number(number, len(ACTIONS))]
