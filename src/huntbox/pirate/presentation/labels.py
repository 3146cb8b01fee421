"""How a player is named on screen, so that no two look alike."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from huntbox.core.recording import PERSON
from huntbox.terminal.console import printable


@dataclass(frozen=True)
class Label:
    """A player's name, and what follows it."""

    name: str
    number: str
    """The seat's number, where two players share a name."""
    bot: str
    """The bot that plays the seat, or nothing for a person."""

    def __str__(self) -> str:
        return self.name + self.number + self.bot


def labels(names: Sequence[str], players: Sequence[str] = ()) -> list[Label]:
    """Make a label for each seat. `players` says who plays each, as `Opening.players` does."""
    uses = Counter(name.casefold() for name in names)
    bots = {seat: player for seat, player in enumerate(players) if player != PERSON}
    return [
        Label(
            name=printable(name),
            number=f" #{seat + 1}" if uses[name.casefold()] > 1 else "",
            bot=f" ({printable(bots[seat])})" if seat in bots else "",
        )
        for seat, name in enumerate(names)
    ]
