"""One game: whose turn it is, what a turn may do, and who wins."""

from collections.abc import Sequence

from huntbox.pirate.rules.events import Bought, Dug, Event, Missed, Retired
from huntbox.pirate.rules.player import Player
from huntbox.pirate.rules.shovel import Offer
from huntbox.pirate.rules.square import Square
from huntbox.pirate.rules.treasure_map import TreasureMap
from huntbox.pirate.view import Phase


class Hunt:
    """Takes the players round in their order of entry until the game ends.

    Call `dig` when the phase is DIG, and `buy` or `decline` when it is SHOP.
    """

    def __init__(
        self, players: Sequence[Player], treasure_map: TreasureMap, shop: Sequence[Offer]
    ) -> None:
        self._players = players
        self._map = treasure_map
        self._shop = shop
        self._turn = 0

    @property
    def turn(self) -> int:
        """The seat whose turn it is."""
        return self._turn

    @property
    def is_over(self) -> bool:
        """The game ends as soon as all treasure is found or everyone is out of digs for good."""
        return self._map.treasures_left == 0 or all(player.is_out for player in self._players)

    @property
    def phase(self) -> Phase:
        """A player with a Dig Point digs. One without is offered the shop."""
        if self.is_over:
            return Phase.OVER
        return Phase.DIG if self._player.can_dig else Phase.SHOP

    @property
    def affordable(self) -> list[Offer]:
        """The shovels that the player whose turn it is can pay for."""
        return [offer for offer in self._shop if self._player.can_pay(offer)]

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the best score. More than one is a draw."""
        best = max(player.score for player in self._players)
        return tuple(seat for seat, player in enumerate(self._players) if player.score == best)

    def dig(self, square: Square) -> list[Event]:
        """Dig and pass the turn. With no shop, the last Dig Point is the last for good."""
        hole = self._map.dig(square, self._turn)
        self._player.dig(hole.treasure.value if hole.treasure else 0)
        if not self._player.can_dig and not self._shop:
            self._player.retire()
        return [Dug(hole), *self._pass_turn()]

    def buy(self, offer: Offer) -> list[Event]:
        """Buy a shovel and keep the turn, because a buyer digs at once."""
        self._player.buy(offer)
        return [Bought(self._turn, offer)]

    def decline(self) -> list[Event]:
        """Buy nothing, and so be out of digs for good."""
        self._player.retire()
        return [Retired(self._turn, could_pay=True), *self._pass_turn()]

    @property
    def _player(self) -> Player:
        """The player whose turn it is."""
        return self._players[self._turn]

    def _pass_turn(self) -> list[Event]:
        """Go round to the next player who can dig or buy. Each one on the way misses a turn."""
        events: list[Event] = []
        while not self.is_over:
            self._turn = (self._turn + 1) % len(self._players)
            if self._player.can_dig or (self.affordable and not self._player.is_out):
                break
            events.append(Missed(self._turn))
            if not self._player.is_out:
                self._player.retire()
                events.append(Retired(self._turn, could_pay=False))
        return events
