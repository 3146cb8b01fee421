"""What the pirates say, and the outline of the rules. Every screen must use these exact words."""

from collections.abc import Sequence

from huntbox.core.wording import listed
from huntbox.pirate.rules.player import STARTING_POINTS
from huntbox.pirate.rules.ruleset import Ruleset
from huntbox.pirate.rules.shovel import FIRST_SHOVEL_DIGS, FIRST_SHOVEL_PRICE_PER_DIG
from huntbox.pirate.rules.treasure import PIECES_OF_EIGHT, VALUES
from huntbox.pirate.view import Hole

FIND = "Yo-ho-ho and a bottle of rum. I found me some pieces of eight."
MISS = "Walk the plank! There be no treasure here!"
BROKEN_SHOVEL = "Argh, Captain, me shovel has broken!"
"""A player with no Dig Points says this, and then misses the turn or is offered the shop."""


def call_to_dig(full_name: str) -> str:
    """Pete calls a player by their first name."""
    return f"Argh..Pirate {full_name.split()[0]}…it be your turn to dig for me treasure."


def after_dig(hole: Hole) -> str:
    """One line follows a find, and another follows a miss."""
    return FIND if hole.treasure else MISS


def game_over(winners: Sequence[str]) -> str:
    """Pete names the winner, or all the players who drew."""
    return (
        f"Shiver me Timbers, me hearties, sure hasn’t {listed(winners)} won the game. "
        "Keelhaul the rest of them!"
    )


def outline(ruleset: Ruleset) -> list[str]:
    """Give the rules in at most six lines, which fit under the board in an 80 x 24 terminal."""
    is_varied = ruleset.has_varied_treasure
    value = f"{VALUES[0]} to {VALUES[-1]}" if is_varied else PIECES_OF_EIGHT.value
    clues = "A miss shows everyone the paces (rows plus columns) to the nearest treasure."
    shop = "With no Dig Points, buy another shovel or miss every turn from then on."
    return [
        f"You start with {STARTING_POINTS} Pirate Points, and pay {FIRST_SHOVEL_PRICE_PER_DIG} "
        f"for each of {FIRST_SHOVEL_DIGS[0]} to {FIRST_SHOVEL_DIGS[-1]} Dig Points.",
        f"Take turns to dig. A dig costs 1 Dig Point; a treasure earns {value} points.",
        *([clues] if ruleset.has_spyglass else []),
        shop if ruleset.shop else "With no Dig Points, you miss your turn.",
        "A square can be dug only once. It ends when all is found or nobody can dig.",
        "Most Pirate Points wins; on a tie, most Dig Points; still tied, it is a draw.",
    ]
