"""What a move brings about, for a screen to tell."""

from dataclasses import dataclass
from typing import TypeAlias

from huntbox.pirate.rules.shovel import Offer
from huntbox.pirate.view import Hole


@dataclass(frozen=True)
class Dug:
    """A player dug a hole."""

    hole: Hole


@dataclass(frozen=True)
class Bought:
    """A player bought a shovel, and digs at once."""

    seat: int
    offer: Offer


@dataclass(frozen=True)
class Missed:
    """A player with no Dig Points missed a turn."""

    seat: int


@dataclass(frozen=True)
class Retired:
    """A player declined the shop, or could not pay, and is out of digs for good."""

    seat: int
    could_pay: bool


Event: TypeAlias = Dug | Bought | Missed | Retired
