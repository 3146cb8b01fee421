"""What sets the classic rules and the captain's apart."""

from dataclasses import dataclass

SEATS = range(2, 5)


@dataclass(frozen=True)
class Rulebook:
    """One way to play."""

    name: str
    title: str
    most_treasures: int
    """How many treasures a journal may hold."""
    buried_by_pete: int
    """How many Pete buries when there is no journal."""
    has_spyglass: bool = False
    has_shop: bool = False
    has_varied_treasure: bool = False


CLASSIC = Rulebook("classic", "classic rules", most_treasures=4, buried_by_pete=4)
CAPTAIN = Rulebook(
    "captain",
    "captain's rules",
    most_treasures=10,
    buried_by_pete=6,
    has_spyglass=True,
    has_shop=True,
    has_varied_treasure=True,
)
RULEBOOKS = {rulebook.name: rulebook for rulebook in (CLASSIC, CAPTAIN)}
