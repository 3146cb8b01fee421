"""A player's label in the terminal: in colour, and fitted to a column."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from huntbox.pirate.presentation.labels import Label, labels
from huntbox.pirate.terminal import palette


@dataclass(frozen=True)
class NameTag(Label):
    """A label in its seat's colour."""

    style: str

    @property
    def text(self) -> Text:
        """The whole tag."""
        return Text.assemble((str(self), self.style))

    def fitted(self, width: int) -> Text:
        """Pad or shorten the tag to `width` terminal cells. Some characters take two cells."""
        plain = self.text.plain if self.text.cell_len <= width else self.name + self.number
        if cell_len(plain) > width:
            room = width - len(self.number) - 2
            plain = f"{set_cell_size(self.name, room).rstrip()}..{self.number}"
        return Text.assemble((set_cell_size(plain, width), self.style))


def name_tags(names: Sequence[str], players: Sequence[str] = ()) -> list[NameTag]:
    """Make a tag for each seat. `players` says who plays each, as `Opening.players` does."""
    return [
        NameTag(label.name, label.number, label.bot, style=f"bold {palette.SEATS[seat]}")
        for seat, label in enumerate(labels(names, players))
    ]
