"""What happens because of a move. Screens show these events."""

from dataclasses import dataclass
from typing import TypeAlias

from huntbox.pirate.view import Hole, Offer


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
class MissedTurn:
    """A player with no Dig Points missed a turn."""

    seat: int


@dataclass(frozen=True)
class Retired:
    """A player declined the shop, or could not pay, and will never dig again."""

    seat: int
    could_pay: bool


Event: TypeAlias = Dug | Bought | MissedTurn | Retired
