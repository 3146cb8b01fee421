"""The wins of a crew over several games. A rematch's recording keeps them in its notes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import NonNegativeInt

from huntbox.core.encoding import to_json
from huntbox.core.errors import BadInput
from huntbox.core.recording import Opening
from huntbox.storage.checking import checked

_NOTE = "tally"


@dataclass(frozen=True)
class Tally:
    """How many games each seat has won alone, and how many were drawn."""

    wins: tuple[NonNegativeInt, ...]
    draws: NonNegativeInt = 0

    @property
    def games(self) -> int:
        """How many games have been counted."""
        return sum(self.wins) + self.draws

    def after(self, winners: Sequence[int]) -> "Tally":
        """Return the tally with one more game, in which these seats came first."""
        if len(winners) > 1:
            return Tally(self.wins, self.draws + 1)
        wins = tuple(count + (seat in winners) for seat, count in enumerate(self.wins))
        return Tally(wins, self.draws)


def tally_before(opening: Opening) -> Tally:
    """Return the tally of the games before this one. A missing or damaged note counts none."""
    with suppress(BadInput):
        tally = checked(Tally, opening.notes.get(_NOTE), "the tally")
        if len(tally.wins) == len(opening.players):
            return tally
    return Tally((0,) * len(opening.players))


def with_tally(opening: Opening, tally: Tally) -> Opening:
    """Note the tally in a game's opening, so that it is saved and resumed with the game."""
    return replace(opening, notes={**opening.notes, _NOTE: to_json(tally)})
