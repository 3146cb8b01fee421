"""The random bot, which any other bot should beat."""

from huntbox.core.chance import Stream, seeded
from huntbox.core.encoding import Json
from huntbox.garden.actions import Turn
from huntbox.garden.view import View


class RandomBot:
    """Steers any way, and sprints one time in four."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)

    def act(self, view: View) -> Json:
        """Choose without looking."""
        turn = self._random.choice(list(Turn))
        return {"turn": turn.value, "sprint": self._random.below(4) == 0}
