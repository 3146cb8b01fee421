"""Shovels, and what they cost."""

from huntbox.core.errors import IllegalMove
from huntbox.pirate.view import Offer

FIRST_SHOVEL_DIGS = range(4, 8)
FIRST_SHOVEL_PRICE_PER_DIG = 5
SHOP = (
    Offer("wooden", digs=2, price=10),
    Offer("iron", digs=5, price=22),
    Offer("golden", digs=8, price=32),
)


class Shovel:
    """A shovel has one Dig Point for each dig that it can make, and then it breaks."""

    def __init__(self, digs: int) -> None:
        self._digs = digs

    @property
    def digs(self) -> int:
        """The Dig Points left."""
        return self._digs

    @property
    def is_broken(self) -> bool:
        """Whether the shovel has no Dig Points left."""
        return self._digs == 0

    def use(self) -> None:
        """Spend the Dig Point that every dig costs."""
        if self.is_broken:
            raise IllegalMove("a broken shovel cannot dig")
        self._digs -= 1


def first_shovel(digs: int) -> Offer:
    """Every player must buy a first shovel, and pays 5 Pirate Points for each of its digs."""
    return Offer("first", digs, price=digs * FIRST_SHOVEL_PRICE_PER_DIG)
