"""Where Pete, the pirate who hides the treasure, buries it, and what each treasure is worth."""

from collections.abc import Mapping
from typing import TypeAlias, TypeVar

from huntbox.core.chance import Random, Stream, derived_seed, seeded
from huntbox.pirate.rules.ruleset import Ruleset
from huntbox.pirate.rules.square import SQUARES, Square
from huntbox.pirate.view import Treasure

Journal: TypeAlias = Mapping[Square, int | None]
"""Pete's list of where he buried treasure: each square, with its value or None."""

_Item = TypeVar("_Item")

PIECES_OF_EIGHT = Treasure("pieces of eight", 20)
VALUES = range(10, 51)
_NAMES = (
    "a bag of doubloons",
    "a ruby ring",
    "a silver goblet",
    "a string of pearls",
    "a jewelled cutlass",
    "a golden compass",
    "an emerald idol",
    "a sapphire crown",
    "an ivory chess set",
    "a cask of spices",
    "a jade parrot",
    "a mermaid's comb",
)


def bury_at_random(ruleset: Ruleset, seed: int) -> Journal:
    """Choose a different square for each treasure. Every square is equally likely."""
    random, free = seeded(seed, Stream.LEVEL), list(SQUARES.values())
    return {_take(free, random): None for _ in range(ruleset.buried_by_pete)}


def make_treasures(journal: Journal, ruleset: Ruleset, seed: int) -> dict[Square, Treasure]:
    """Every treasure is worth 20, unless the ruleset gives each a random name and value."""
    if not ruleset.has_varied_treasure:
        return dict.fromkeys(journal, PIECES_OF_EIGHT)
    # A separate generator, so that the value of one find says nothing about another's square.
    random, names = seeded(derived_seed(seed, "hoard"), Stream.LEVEL), list(_NAMES)
    return {
        square: Treasure(_take(names, random), value or random.choice(VALUES))
        for square, value in journal.items()
    }


def _take(items: list[_Item], random: Random) -> _Item:
    """Remove a random item from the list, so that it cannot be chosen again."""
    return items.pop(random.below(len(items)))
