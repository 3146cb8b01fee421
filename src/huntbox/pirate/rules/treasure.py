"""Treasure, and how Pete buries and values it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from huntbox.core.chance import Random, Stream, derived_seed, seeded
from huntbox.pirate.rules.rulebook import Rulebook
from huntbox.pirate.rules.square import SQUARES, Square

Journal: TypeAlias = Mapping[Square, int | None]
"""Where treasure lies, each square with its value, or None to leave that to the rules."""

_Thing = TypeVar("_Thing")


@dataclass(frozen=True)
class Treasure:
    """Something worth digging for."""

    name: str
    """What it is, such as "a ruby ring"."""
    value: int
    """The Pirate Points that its finder gains."""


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


def bury_at_random(rulebook: Rulebook, seed: int) -> Journal:
    """Choose different squares, each as likely as any other."""
    random, free = seeded(seed, Stream.LEVEL), list(SQUARES.values())
    return {_take(free, random): None for _ in range(rulebook.buried_by_pete)}


def hoard(journal: Journal, rulebook: Rulebook, seed: int) -> dict[Square, Treasure]:
    """Put a treasure on each square: 20 points, or else a drawn name and a value of its own."""
    if not rulebook.has_varied_treasure:
        return dict.fromkeys(journal, PIECES_OF_EIGHT)
    # Draws of their own, or the value of one find would hint at the square of another.
    random, names = seeded(derived_seed(seed, "hoard"), Stream.LEVEL), list(_NAMES)
    return {
        square: Treasure(_take(names, random), value or VALUES[random.below(len(VALUES))])
        for square, value in journal.items()
    }


def _take(things: list[_Thing], random: Random) -> _Thing:
    """Draw one thing out of a list, so that it cannot be drawn again."""
    return things.pop(random.below(len(things)))
