"""The two rulesets, classic and captain's, and how they differ."""

from dataclasses import dataclass

from huntbox.core.errors import BadInput
from huntbox.pirate.rules.shovel import SHOP
from huntbox.pirate.view import Offer


@dataclass(frozen=True)
class Ruleset:
    """One way to play."""

    name: str
    title: str
    most_treasures: int
    """How many treasures a journal may hold."""
    buried_by_pete: int
    """How many treasures Pete buries when there is no journal."""
    shop: tuple[Offer, ...] = ()
    """The shovels for sale. It is empty if there is no shop."""
    has_spyglass: bool = False
    """Whether a miss gives a clue: the distance to the nearest treasure."""
    has_varied_treasure: bool = False


CLASSIC = Ruleset("classic", "classic rules", most_treasures=4, buried_by_pete=4)
CAPTAIN = Ruleset(
    "captain",
    "captain's rules",
    most_treasures=10,
    buried_by_pete=6,
    shop=SHOP,
    has_spyglass=True,
    has_varied_treasure=True,
)
RULESETS = {ruleset.name: ruleset for ruleset in (CLASSIC, CAPTAIN)}


def ruleset_named(name: str) -> Ruleset:
    """Return the ruleset with this name, or raise `BadInput`."""
    if name not in RULESETS:
        cure = f"Choose {' or '.join(RULESETS)}."
        raise BadInput(f"the pirate game has no rules called {name[:40]!r}", cure)
    return RULESETS[name]
