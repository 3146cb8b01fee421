"""The garden's built-in bots."""

from huntbox.core.chance import Stream, seeded
from huntbox.core.encoding import Json
from huntbox.garden.views import Turn, View


class RandomBot:
    """Steers any way, and sprints one time in four."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)

    def act(self, view: View) -> Json:
        """Choose without looking."""
        turn = list(Turn)[self._random.below(len(Turn))]
        return {"turn": turn.value, "sprint": self._random.below(4) == 0}


class Forager(RandomBot):
    """Placeholder."""

    def act(self, view: View) -> Json:
        """Go for the nearest aphid."""
        bearing = view.aphids[0].bearing if view.aphids else 0
        return {"turn": "left" if bearing < -18 else "right" if bearing > 18 else "straight"}
