"""The bot called `random`: any other bot should do better than this one."""

from huntbox.core.chance import Stream, seeded
from huntbox.core.encoding import Json
from huntbox.tomb.actions import Action
from huntbox.tomb.view import View

_TURN_CHANCE = 0.15
_FIRE_CHANCE = 0.03


class RandomBot:
    """Walks in random directions. Where it may aim, it also fires in random directions."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)
        self._heading = self._random.direction()

    def act(self, view: View) -> Json:
        """Choose a step at random."""
        if self._random.fraction() < _TURN_CHANCE:
            self._heading = self._random.direction()
        fires = view.rules.properties.player_aims and self._random.fraction() < _FIRE_CHANCE
        target = view.position + self._random.direction() if fires else None
        return Action(walk=self._heading, fire_at=target).as_json()
