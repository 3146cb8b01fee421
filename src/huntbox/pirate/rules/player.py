"""A player, who digs with a shovel and collects Pirate Points."""

from huntbox.core.errors import IllegalMove
from huntbox.pirate.rules.shovel import Shovel
from huntbox.pirate.view import Offer, Standing

STARTING_POINTS = 100


class Player:
    """One pirate, who starts with 100 Pirate Points and pays for a first shovel from them."""

    def __init__(self, name: str, first_offer: Offer) -> None:
        self._name = name
        self._points = STARTING_POINTS - first_offer.price
        self._shovel = Shovel(first_offer.digs)
        self._is_out = False

    @property
    def can_dig(self) -> bool:
        """Whether the player has a Dig Point left."""
        return not self._shovel.is_broken

    @property
    def is_out(self) -> bool:
        """Whether the player has stopped. `Hunt` gives no turn to a player who is out."""
        return self._is_out

    def dig(self, reward: int) -> None:
        """Spend one Dig Point, and gain `reward` Pirate Points. The reward for a miss is 0."""
        self._shovel.use()
        self._points += reward

    def can_pay(self, offer: Offer) -> bool:
        """A player may spend every Pirate Point, but no more than that."""
        return self._points >= offer.price

    def buy(self, offer: Offer) -> None:
        """Pay for a new shovel."""
        if not self.can_pay(offer):
            raise IllegalMove(f"the {offer.kind} shovel costs more than {self._points} points")
        self._points -= offer.price
        self._shovel = Shovel(offer.digs)

    def go_out(self) -> None:
        """Stop digging for the rest of the game. The player's points still count."""
        self._is_out = True

    def standing(self) -> Standing:
        """Return the player's name, Pirate Points and Dig Points, as the scoreboard shows them."""
        return Standing(self._name, self._points, self._shovel.digs, self._is_out)
