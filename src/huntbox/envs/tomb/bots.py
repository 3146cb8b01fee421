"""Lets a bot use a trained policy: turns a view into an observation, and a number into a move."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector
from huntbox.envs.controls import action_number
from huntbox.envs.tomb import acting, observing
from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.bullet import Bullet
from huntbox.tomb.rules.containers.group import Group
from huntbox.tomb.rules.contents import TombContents
from huntbox.tomb.rules.explorer import Explorer
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.sandwich import Sandwich
from huntbox.tomb.rules.zombie import Mood, Zombie


def observation_of(view: Any, nearest: int = observing.NEAREST) -> NDArray[np.float32]:
    """Return what the environment would show at this moment. It runs the same code, uncompiled."""
    rules = Rules(view.rules)
    row = np.empty(observing.size_for(rules, nearest), np.float32)
    observe = observing.observe_chase if rules.properties.zombies_move else observing.observe
    observe(_contents(view), nearest, row)
    return row


def action_of(number: Any, view: Any) -> Json:
    """Turn one of the environment's discrete actions into a bot's answer."""
    commands = acting.commands_for(Rules(view.rules))
    target = view.nearest_zombie and _vector(view.nearest_zombie.position)
    return acting.action_of(commands[action_number(number, len(commands))], target).as_json()


def _contents(view: Any) -> TombContents:
    """Rebuild the parts of a tomb that an observation reads, with new ids in the same order."""
    shot = view.bullet
    zombies = [Zombie(i, _vector(z.position), Mood(z.mood)) for i, z in enumerate(view.zombies)]
    return TombContents(
        Explorer(_vector(view.position), view.energy, view.safe_ticks),
        Bullet(_vector(shot.position), _vector(shot.direction), True) if shot else Bullet(),
        Group(zombies),
        Group([Sandwich(i, _vector(s.position)) for i, s in enumerate(view.sandwiches)]),
        _vector(view.treasure),
        Bounds(*map(_vector, view.bounds)),
    )


def _vector(point: Any) -> Vector:
    """Read a point, which is `[x, y]` in a hosted bot's view and a complex in a built-in bot's."""
    return complex(*point) if isinstance(point, list | tuple) else complex(point)
