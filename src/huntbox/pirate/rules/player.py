"""A player: a name, a purse of Pirate Points and a shovel."""

from collections.abc import Iterable

from huntbox.core.chance import Stream, seeded
from huntbox.core.errors import IllegalMove
from huntbox.pirate.rules.shovel import Offer, Shovel, first_offer
from huntbox.pirate.view import Standing

STARTING_POINTS = 100


class Player:
    """One pirate. Only its own methods change its points and its shovel."""

    def __init__(self, name: str, first_shovel: Offer) -> None:
        self._name = name
        self._points = STARTING_POINTS
        self._is_out = False
        self.buy(first_shovel)

    @property
    def can_dig(self) -> bool:
        """Whether a Dig Point is left."""
        return not self._shovel.is_broken

    @property
    def is_out(self) -> bool:
        """Whether this player is out of digs for good."""
        return self._is_out

    @property
    def score(self) -> tuple[int, int]:
        """Most Pirate Points wins; on a tie, most Dig Points left."""
        return self._points, self._shovel.digs

    def dig(self, reward: int) -> None:
        """Pay one Dig Point, found or not, and pocket whatever the hole held."""
        self._shovel.wear()
        self._points += reward

    def can_pay(self, offer: Offer) -> bool:
        """Tell whether the purse covers a price. It may be emptied, but never overdrawn."""
        return self._points >= offer.price

    def buy(self, offer: Offer) -> None:
        """Pay for a new shovel."""
        if not self.can_pay(offer):
            raise IllegalMove(f"the {offer.kind} shovel costs more than {self._points} points")
        self._points -= offer.price
        self._shovel = Shovel(offer.digs)

    def retire(self) -> None:
        """Be out of digs for good. The points still count."""
        self._is_out = True

    def standing(self) -> Standing:
        """Return this player's line of the scoreboard."""
        return Standing(self._name, self._points, self._shovel.digs, self._is_out)


def enlist(names: Iterable[str], seed: int) -> list[Player]:
    """Make the players in their order of entry, each with a first shovel drawn at random."""
    random = seeded(seed, Stream.PLAY)
    return [Player(name, first_offer(random)) for name in names]
