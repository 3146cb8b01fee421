"""The hunt as the shared layers see it: JSON actions in, views and events out."""

import reprlib
from collections.abc import Sequence

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.pirate.rules.events import Event
from huntbox.pirate.rules.hunt import Hunt
from huntbox.pirate.rules.player import enlist
from huntbox.pirate.rules.rulebook import Rulebook
from huntbox.pirate.rules.shovel import SHOP
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.rules.treasure import Journal, hoard
from huntbox.pirate.rules.treasure_map import TreasureMap
from huntbox.pirate.view import Phase, Scene, Standing, View

DECLINE = "decline"
_OFFERS = {offer.kind: offer for offer in SHOP}

ACTIONS = (*SQUARES, *_OFFERS, DECLINE)
"""Every action there is: the squares in reading order, the shovels, and buying none."""


class PirateMatch:
    """One game of Pirate Pete's Treasure Hunt. See `core.game.Match`."""

    digest_gap = 1

    def __init__(
        self, rulebook: Rulebook, names: Sequence[str], journal: Journal, seed: int
    ) -> None:
        self._rules = rulebook.name
        self._shop = SHOP if rulebook.has_shop else ()
        self._players = enlist(names, seed)
        self._map = TreasureMap(hoard(journal, rulebook, seed), has_spyglass=rulebook.has_spyglass)
        self._hunt = Hunt(self._players, self._map, self._shop)

    @property
    def is_over(self) -> bool:
        """Whether the rules have ended the game."""
        return self._hunt.is_over

    @property
    def seats_to_act(self) -> Sequence[int]:
        """The one seat whose turn it is, or none at the end."""
        return () if self.is_over else (self._hunt.turn,)

    def view(self, seat: int) -> View:
        """Return what a player knows."""
        return View(
            rules=self._rules,
            seat=seat,
            phase=self._hunt.phase,
            legal=self._legal(seat),
            players=self._standings(),
            holes=self._map.holes,
            treasures_left=self._map.treasures_left,
            shop=self._shop,
        )

    def check(self, seat: int, action: Json) -> None:
        """Refuse any action that is not in the view's `legal`, and say what would do."""
        legal = self._legal(seat)
        if action in legal:
            return
        if not legal:
            raise IllegalMove("the game is over" if self.is_over else "it is not this seat's turn")
        given = reprlib.repr(action)
        if self._hunt.phase == Phase.SHOP:
            raise IllegalMove(f"the shop takes one of {', '.join(map(repr, legal))}, not {given}")
        if isinstance(action, str) and action in SQUARES:
            raise IllegalMove(f"{action} has already been dug; choose another square")
        raise IllegalMove(f"a dig names a square from 'A1' to 'J10', not {given}")

    def step(self, actions: Sequence[Json]) -> Sequence[Event]:
        """Take the action of the player whose turn it is."""
        if len(actions) != 1:
            raise IllegalMove("a step takes one action, that of the player whose turn it is")
        self.check(self._hunt.turn, actions[0])
        action = str(actions[0])
        if action in SQUARES:
            return self._hunt.dig(SQUARES[action])
        return self._hunt.decline() if action == DECLINE else self._hunt.buy(_OFFERS[action])

    def intervene(self, change: Json) -> None:
        """Refuse, because onlookers have no part in this game."""
        raise IllegalMove("the pirate game takes no interventions")

    def scores(self) -> Sequence[tuple[float, ...]]:
        """Return each player's Pirate Points and Dig Points."""
        return [player.score for player in self._players]

    def scene(self) -> Scene:
        """Return what an onlooker sees: the rest of the treasure only once the game is over."""
        is_over = self.is_over
        return Scene(
            rules=self._rules,
            phase=self._hunt.phase,
            turn=None if is_over else self._hunt.turn,
            players=self._standings(),
            holes=self._map.holes,
            treasures_left=self._map.treasures_left,
            winners=self._hunt.winners if is_over else (),
            unfound=self._map.reveal() if is_over else {},
        )

    def state(self) -> object:
        """Return all that digests cover. Chance is spent at the start, so no generator is here."""
        return {
            "turn": self.seats_to_act,
            "players": [(each.points, each.digs, each.out) for each in self._standings()],
            "holes": [(h.square, h.seat, h.paces, h.outdated) for h in self._map.holes],
            "buried": {name: (it.name, it.value) for name, it in self._map.reveal().items()},
        }

    def _legal(self, seat: int) -> tuple[str, ...]:
        """List what a seat may do now."""
        if seat not in self.seats_to_act:
            return ()
        if self._hunt.phase == Phase.DIG:
            return self._map.undug
        return (*(offer.kind for offer in self._hunt.affordable), DECLINE)

    def _standings(self) -> tuple[Standing, ...]:
        """Return the scoreboard."""
        return tuple(player.standing() for player in self._players)
