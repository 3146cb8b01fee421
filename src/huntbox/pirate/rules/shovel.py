"""Shovels, and the shop that sells them under captain's rules."""

from dataclasses import dataclass

from huntbox.core.chance import Random

FIRST_DIGS = range(4, 8)
PRICE_OF_A_FIRST_DIG = 5


@dataclass(frozen=True)
class Offer:
    """A shovel for sale."""

    kind: str
    """Its name, which is also the action that buys it."""
    digs: int
    """The Dig Points that it brings."""
    price: int
    """Its cost in Pirate Points."""


SHOP = (Offer("wooden", 2, 10), Offer("iron", 5, 22), Offer("golden", 8, 32))


def first_offer(random: Random) -> Offer:
    """Draw the shovel that a player must buy to join: 4 to 7 digs, at 5 Pirate Points each."""
    digs = FIRST_DIGS[random.below(len(FIRST_DIGS))]
    return Offer("first", digs, digs * PRICE_OF_A_FIRST_DIG)


class Shovel:
    """Holds Dig Points, and breaks when the last is spent."""

    def __init__(self, digs: int) -> None:
        self._digs = digs

    @property
    def digs(self) -> int:
        """The Dig Points left."""
        return self._digs

    @property
    def is_broken(self) -> bool:
        """Whether it can dig no more."""
        return self._digs == 0

    def wear(self) -> None:
        """Spend the Dig Point that every dig costs."""
        self._digs -= 1
