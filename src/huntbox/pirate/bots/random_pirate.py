"""The built-in bot `random`."""

from huntbox.core.chance import Stream, seeded
from huntbox.pirate.view import View


class RandomPirate:
    """Plays at random, in the shop too."""

    def __init__(self, seed: int) -> None:
        self._random = seeded(seed, Stream.BOT)

    def act(self, view: View) -> str:
        """Choose a legal action. Each is equally likely."""
        return self._random.choice(view.legal)
