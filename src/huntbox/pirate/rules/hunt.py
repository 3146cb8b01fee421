"""One game: whose turn it is, what that player may do, and when the game ends."""

from collections.abc import Sequence

from huntbox.core.chance import Stream, seeded
from huntbox.core.errors import IllegalMove
from huntbox.pirate.events import Bought, Dug, Event, MissedTurn, Retired
from huntbox.pirate.rules.player import Player
from huntbox.pirate.rules.ruleset import Ruleset
from huntbox.pirate.rules.scoring import winners
from huntbox.pirate.rules.shovel import FIRST_SHOVEL_DIGS, first_shovel
from huntbox.pirate.rules.square import Square
from huntbox.pirate.rules.treasure import Journal, make_treasures
from huntbox.pirate.rules.treasure_map import TreasureMap
from huntbox.pirate.view import Offer, Phase, Scene, Treasure


class Hunt:
    """Owns the players and the map. Players take turns in the order that they joined."""

    def __init__(self, ruleset: Ruleset, names: Sequence[str], journal: Journal, seed: int) -> None:
        random = seeded(seed, Stream.PLAY)
        treasures = make_treasures(journal, ruleset, seed)
        self._ruleset = ruleset
        self._players = [
            Player(name, first_shovel(random.choice(FIRST_SHOVEL_DIGS))) for name in names
        ]
        self._map = TreasureMap(treasures, has_spyglass=ruleset.has_spyglass)
        self._turn = 0
        self._phase = Phase.OVER if self._is_over else Phase.DIG

    @property
    def turn(self) -> int | None:
        """The seat whose turn it is, or None when the game is over."""
        return None if self._phase == Phase.OVER else self._turn

    @property
    def phase(self) -> Phase:
        """A player with a Dig Point digs. A player with none is offered the shop."""
        return self._phase

    @property
    def undug_squares(self) -> tuple[str, ...]:
        """The names of the squares that may still be dug."""
        return self._map.undug_squares

    @property
    def affordable_offers(self) -> list[Offer]:
        """The shovels that the player whose turn it is can pay for."""
        return [offer for offer in self._ruleset.shop if self._player.can_pay(offer)]

    def dig(self, square: Square) -> list[Event]:
        """Dig and pass the turn. If there is no shop, a player whose shovel breaks is out."""
        self._require(Phase.DIG)
        hole = self._map.dig(square, self._turn)
        self._player.dig(reward=hole.treasure.value if hole.treasure else 0)
        if not self._player.can_dig and not self._ruleset.shop:
            self._player.go_out()
        return [Dug(hole), *self._pass_turn()]

    def buy(self, offer: Offer) -> list[Event]:
        """Buy a shovel and keep the turn, because a buyer digs at once."""
        self._require(Phase.SHOP)
        self._player.buy(offer)
        self._phase = Phase.DIG
        return [Bought(self._turn, offer)]

    def decline(self) -> list[Event]:
        """Buy no shovel and pass the turn. The player is out for the rest of the game."""
        self._require(Phase.SHOP)
        self._player.go_out()
        return [Retired(self._turn, could_pay=True), *self._pass_turn()]

    def scene(self) -> Scene:
        """Return what everyone may see. It shows buried treasure only when the game is over."""
        is_over = self._phase == Phase.OVER
        standings = tuple(player.standing() for player in self._players)
        return Scene(
            rules=self._ruleset.name,
            phase=self._phase,
            turn=self.turn,
            players=standings,
            holes=self._map.holes,
            treasures_left=self._map.treasures_left,
            winners=winners(standings) if is_over else (),
            unfound=self.reveal() if is_over else {},
        )

    def reveal(self) -> dict[str, Treasure]:
        """Return the treasure that is still buried. No player may see it before the end."""
        return self._map.reveal()

    @property
    def _player(self) -> Player:
        """The player whose turn it is."""
        return self._players[self._turn]

    @property
    def _is_over(self) -> bool:
        """The game ends as soon as all treasure is found or every player is out."""
        return self._map.treasures_left == 0 or all(player.is_out for player in self._players)

    def _require(self, phase: Phase) -> None:
        """Refuse a move that belongs to another phase."""
        if self._phase != phase:
            raise IllegalMove(f"the phase is '{self._phase}', not '{phase}'")

    def _pass_turn(self) -> list[Event]:
        """Give the turn to the next player who can dig or buy. Those in between miss a turn."""
        events: list[Event] = []
        while not self._is_over:
            self._turn = (self._turn + 1) % len(self._players)
            can_buy = bool(self.affordable_offers) and not self._player.is_out
            if self._player.can_dig or can_buy:
                self._phase = Phase.DIG if self._player.can_dig else Phase.SHOP
                return events
            events.append(MissedTurn(self._turn))
            if not self._player.is_out:
                self._player.go_out()
                events.append(Retired(self._turn, could_pay=False))
        self._phase = Phase.OVER
        return events
