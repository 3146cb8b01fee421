"""The game's words. The lines that pirates speak are part of the rules, to the last dot."""

from collections.abc import Sequence

from huntbox.pirate.rules.entry import first_name
from huntbox.pirate.rules.player import STARTING_POINTS
from huntbox.pirate.rules.rulebook import Rulebook
from huntbox.pirate.rules.shovel import FIRST_DIGS, PRICE_OF_A_FIRST_DIG
from huntbox.pirate.rules.treasure import PIECES_OF_EIGHT, VALUES

FOUND = "Yo-ho-ho and a bottle of rum. I found me some pieces of eight."
MISSED = "Walk the plank! There be no treasure here!"
BROKEN = "Argh, Captain, me shovel has broken!"


def call(name: str) -> str:
    """Call a player to dig."""
    return f"Argh..Pirate {first_name(name)}…it be your turn to dig for me treasure."


def verdict(winners: Sequence[str]) -> str:
    """Name the winner, or all who drew."""
    return (
        f"Shiver me Timbers, me hearties, sure hasn’t {listed(winners)} won the game. "
        "Keelhaul the rest of them!"
    )


def listed(things: Sequence[str], last_word: str = "and") -> str:
    """Join words as "A", "A and B" or "A, B and C"."""
    *others, last = things
    return f"{', '.join(others)} {last_word} {last}" if others else last


def outline(rulebook: Rulebook) -> list[str]:
    """Give the rules in brief, in lines that fit 80 columns."""
    is_varied = rulebook.has_varied_treasure
    worth = f"{VALUES[0]} to {VALUES[-1]}" if is_varied else PIECES_OF_EIGHT.value
    lines = [
        f"You start with {STARTING_POINTS} Pirate Points, and pay {PRICE_OF_A_FIRST_DIG} "
        f"for each of {FIRST_DIGS[0]} to {FIRST_DIGS[-1]} Dig Points.",
        f"Take turns to dig. A dig costs 1 Dig Point; a treasure earns {worth} points.",
    ]
    if rulebook.has_spyglass:
        lines += [
            "A miss shows everyone the paces (rows plus columns) to the nearest treasure.",
            "Type hint to shade the map by where treasure can still be.",
        ]
    if rulebook.has_shop:
        lines += ["When your shovel breaks, buy another or be out of digs for good."]
    return [
        *lines,
        "It ends when all is found or nobody can dig. Most Pirate Points wins.",
        "Name a square by its column and row, like B7. You can also type help or quit.",
    ]
