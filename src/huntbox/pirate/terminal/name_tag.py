"""How a player is named on screen, so that no two look alike."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from huntbox.core.recording import PERSON
from huntbox.pirate.terminal import palette
from huntbox.terminal.console import printable


@dataclass(frozen=True)
class NameTag:
    """A name in its seat's colour."""

    name: str
    number: str
    """The seat's number, where two players share a name."""
    bot: str
    """The bot that plays the seat, or nothing for a person."""
    style: str

    @property
    def text(self) -> Text:
        """The whole tag."""
        return Text.assemble((self.name + self.number + self.bot, self.style))

    def fitted(self, width: int) -> Text:
        """Pad or shorten the tag to `width` terminal cells. Some characters take two cells."""
        plain = self.text.plain if self.text.cell_len <= width else self.name + self.number
        if cell_len(plain) > width:
            room = width - len(self.number) - 2
            plain = f"{set_cell_size(self.name, room).rstrip()}..{self.number}"
        return Text.assemble((set_cell_size(plain, width), self.style))


def name_tags(names: Sequence[str], players: Sequence[str] = ()) -> list[NameTag]:
    """Make a tag for each seat. `players` says who plays each, as `Opening.players` does."""
    uses = Counter(name.casefold() for name in names)
    bots = {seat: player for seat, player in enumerate(players) if player != PERSON}
    return [
        NameTag(
            name=printable(name),
            number=f" #{seat + 1}" if uses[name.casefold()] > 1 else "",
            bot=f" ({printable(bots[seat])})" if seat in bots else "",
            style=f"bold {palette.SEATS[seat]}",
        )
        for seat, name in enumerate(names)
    ]
