"""For a bot that plays a trained policy: its view as an observation, its choice as an action."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from huntbox.core.encoding import Json
from huntbox.core.vectors import rotation
from huntbox.envs.controls import action_number
from huntbox.envs.garden import observing
from huntbox.garden.actions import Turn

ACTIONS = tuple(
    {"turn": turn.value, "sprint": sprints} for sprints in (False, True) for turn in Turn
)
"""Left, straight and right, and then those again at a sprint."""


def observation_of(view: Any) -> NDArray[np.float32]:
    """Return what the environment would show at this moment, to within a view's rounding."""
    row, me = np.zeros(observing.SIZE, np.float32), view.me
    if not me.is_alive:
        observing.write_state(observing.DEAD, False, False, row)
        return row
    eye = observing.Eye(complex(me.x, me.y), rotation(me.heading), me.sight, me.radius)
    observing.write_state(me.fullness, me.is_starving, me.is_hidden, row)
    observing.write_motion(eye, me.speed, complex(view.width, view.height), row)
    for block, sightings, can_face in (
        (observing.APHIDS, view.aphids, True),
        (observing.BIRDS, view.birds, True),
        (observing.LADYBIRDS, view.ladybirds, True),
        (observing.PATCHES, view.patches, False),
        (observing.SHRUBS, view.shrubs, False),
    ):
        for seen in sightings[: block.places]:
            offset = complex(seen.x, seen.y) - eye.position
            heading = rotation(seen.heading) if can_face else 0j
            observing.write_sighting(eye, offset, seen.radius, heading, block, row)
    return row


def action_of(number: Any) -> Json:
    """Return one of the environment's actions as a bot answers it."""
    return dict(ACTIONS[action_number(number, len(ACTIONS))])
