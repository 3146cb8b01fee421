"""The hunt as a `Match`, which takes JSON actions and gives views and events."""

from collections.abc import Sequence

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.pirate.actions import DECLINE, OFFERS, illegal_move
from huntbox.pirate.events import Event
from huntbox.pirate.rules.hunt import Hunt
from huntbox.pirate.rules.ruleset import Ruleset
from huntbox.pirate.rules.scoring import score
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.rules.treasure import Journal
from huntbox.pirate.view import Phase, Scene, View


class PirateMatch:
    """One game of Pirate Pete's Treasure Hunt. See `core.game.Match`."""

    digest_gap = 1

    def __init__(self, ruleset: Ruleset, names: Sequence[str], journal: Journal, seed: int) -> None:
        self._shop = ruleset.shop
        self._hunt = Hunt(ruleset, names, journal, seed)

    @property
    def is_over(self) -> bool:
        """Whether the rules have ended the game."""
        return self._hunt.turn is None

    @property
    def seats_to_act(self) -> Sequence[int]:
        """The one seat whose turn it is, or none at the end."""
        return () if (turn := self._hunt.turn) is None else (turn,)

    def view(self, seat: int) -> View:
        """Return what a player knows: what an onlooker sees, and the legal actions."""
        scene = self.scene()
        return View(
            rules=scene.rules,
            seat=seat,
            phase=scene.phase,
            legal=self._legal_actions(seat),
            players=scene.players,
            holes=scene.holes,
            treasures_left=scene.treasures_left,
            shop=self._shop,
        )

    def check(self, seat: int, action: Json) -> None:
        """Raise `IllegalMove` for any action that is not in the view's `legal`."""
        legal = self._legal_actions(seat)
        if action not in legal:
            raise illegal_move(action, legal, self._hunt.phase)

    def step(self, actions: Sequence[Json]) -> Sequence[Event]:
        """Take the action of the player whose turn it is."""
        if len(actions) != 1:
            raise IllegalMove("a step takes one action, that of the player whose turn it is")
        self.check(self._hunt.turn or 0, actions[0])
        action = str(actions[0])
        if action in SQUARES:
            return self._hunt.dig(SQUARES[action])
        return self._hunt.decline() if action == DECLINE else self._hunt.buy(OFFERS[action])

    def intervene(self, change: Json) -> None:
        """Refuse, because onlookers cannot change this game."""
        raise IllegalMove("the pirate game takes no interventions")

    def scores(self) -> Sequence[tuple[float, ...]]:
        """Return each player's Pirate Points and Dig Points."""
        return [score(player) for player in self.scene().players]

    def scene(self) -> Scene:
        """Return what an onlooker sees."""
        return self._hunt.scene()

    def state(self) -> object:
        """Return all that digests cover. It has no generator: all draws are made at the start."""
        scene = self.scene()
        return {
            "turn": self.seats_to_act,
            "players": [(player.points, player.digs, player.out) for player in scene.players],
            "holes": [(hole.square, hole.seat, hole.paces, hole.outdated) for hole in scene.holes],
            "buried": {name: (it.name, it.value) for name, it in self._hunt.reveal().items()},
        }

    def _legal_actions(self, seat: int) -> tuple[str, ...]:
        """List what a seat may do now."""
        if seat != self._hunt.turn:
            return ()
        if self._hunt.phase == Phase.DIG:
            return self._hunt.undug_squares
        return (*(offer.kind for offer in self._hunt.affordable_offers), DECLINE)
