"""For a bot that plays a trained policy: its view as an observation, its choice as an action."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector
from huntbox.envs.controls import action_number
from huntbox.envs.tomb import acting, observing
from huntbox.tomb.rules.bullet import Bullet
from huntbox.tomb.rules.explorer import Explorer
from huntbox.tomb.rules.layout import Bounds
from huntbox.tomb.rules.pack import Chaser, Gait, Pack
from huntbox.tomb.rules.restless import RestlessTomb
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.things import Thing, Things, things
from huntbox.tomb.rules.zombie import Mood


def observation_of(view: Any, nearest: int = observing.NEAREST) -> NDArray[np.float32]:
    """Return what the environment would show at this moment, by the same code, uncompiled."""
    is_restless = Rules(view.rules).properties.zombies_move
    size = observing.restless_size if is_restless else observing.classic_size
    row = np.empty(size(nearest), np.float32)
    (observing.observe_restless if is_restless else observing.observe)(_tomb(view), nearest, row)
    return row


def action_of(number: Any, view: Any) -> Json:
    """Return one of the environment's discrete actions as a bot answers it."""
    aims = Rules(view.rules).properties.aims_for_herself
    commands = acting.RESTLESS_COMMANDS if aims else acting.CLASSIC_COMMANDS
    target = view.nearest_zombie and _vector(view.nearest_zombie.position)
    return acting.action_of(commands[action_number(number, len(commands))], target).as_json()


def _tomb(view: Any) -> RestlessTomb:
    """Rebuild as much of a tomb as observations read. A restless one has the parts of any."""
    bullet, shot = Bullet(), view.bullet
    if shot:
        bullet = Bullet(_vector(shot.position), _vector(shot.direction), _is_flying=True)
    top_left, bottom_right = map(_vector, view.bounds)
    awake = [
        Chaser(slot, Gait[zombie.mood.upper()])
        for slot, zombie in enumerate(view.zombies)
        if zombie.mood != Mood.ASLEEP
    ]
    return RestlessTomb(
        _things(view.zombies),
        _things(view.sandwiches),
        Explorer(_vector(view.position), view.energy),
        bullet,
        Bounds(top_left.real, top_left.imag, bottom_right.real, bottom_right.imag),
        _treasure=_vector(view.treasure),
        _pack=Pack(things(0), awake),
        _safe_ticks=view.safe_ticks,
    )


def _things(seen: Any) -> Things:
    """Put the zombies or sandwiches of a view in slots, in the same order."""
    return Things([Thing(_vector(thing.position), True) for thing in seen], len(seen))


def _vector(point: Any) -> Vector:
    """Read a point, which is `[x, y]` in a hosted bot's view and a complex in a built-in bot's."""
    return complex(*point) if isinstance(point, list | tuple) else complex(point)
