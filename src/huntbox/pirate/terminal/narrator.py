"""Telling a game, for play and replay alike. It sees scenes and events, and so no secret."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from huntbox.core.wording import counted
from huntbox.pirate.rules.events import Bought, Dug, Event, Missed, Retired
from huntbox.pirate.rules.player import STARTING_POINTS
from huntbox.pirate.rules.rulebook import Rulebook
from huntbox.pirate.rules.shovel import SHOP
from huntbox.pirate.terminal import palette, speech
from huntbox.pirate.terminal.board import board
from huntbox.pirate.terminal.deck import Deck
from huntbox.pirate.terminal.name_tag import name_tags
from huntbox.pirate.view import Hole, Phase, Scene
from huntbox.terminal.console import printable

_PLACES = ("1st", "2nd", "3rd", "4th")
_WIDEST_NAME = 40


class Narrator:
    """Says and draws what happens to one crew."""

    def __init__(self, deck: Deck, names: Sequence[str], players: Sequence[str]) -> None:
        """`players` says who plays each seat, as `Opening.players` does."""
        self._deck = deck
        self._names = [printable(name) for name in names]
        self._tags = name_tags([*map(deck.shown, names)], [*map(deck.shown, players)])

    def tag(self, seat: int) -> str:
        """Return a player's name in a form that no other player's has."""
        return self._tags[seat].text.plain

    def outline(self, rulebook: Rulebook) -> None:
        """Give the rules in brief."""
        self._deck.say()
        self._deck.say((f"How to play, by the {rulebook.title}", palette.GOLD))
        for line in speech.outline(rulebook):
            self._deck.say(line)
        self._deck.say()

    def show_first_shovels(self, scene: Scene) -> None:
        """Say who got how many Dig Points, and at what cost."""
        for tag, player in zip(self._tags, scene.players, strict=True):
            cost = STARTING_POINTS - player.points
            self._deck.say(
                tag.text,
                f": {player.digs} Dig Points for {cost}, leaving {player.points} Pirate Points.",
            )

    def show_board(self, scene: Scene, odds: Mapping[str, float] | None = None) -> None:
        """Draw the map and the scores."""
        deck = self._deck
        deck.draw(board(scene, self._tags, odds, in_blocks=deck.has_blocks, width=deck.width))

    def call(self, seat: int, phase: Phase) -> None:
        """Open a turn: Pete calls a digger, or the player owns up to a broken shovel."""
        if phase == Phase.SHOP:
            self._tell_one(Missed(seat))
        else:
            self._deck.say((speech.call(self._names[seat]), palette.SEATS[seat]))

    def show_shop(self, points: int, legal: Sequence[str]) -> None:
        """List the shovels for sale."""
        self._deck.say((f"Pete's shop. You have {points} Pirate Points.", palette.GOLD))
        for number, offer in enumerate(SHOP, start=1):
            line = f"  {number}  {offer.kind:<7} {offer.digs} digs for {offer.price} points"
            if offer.kind in legal:
                self._deck.say(line)
            else:
                self._deck.say((f"{line}, which is more than you have", palette.QUIET))

    def tell(self, events: Sequence[Event], scene: Scene) -> None:
        """Tell what a move brought about, and redraw the board straight after a dig."""
        for event in events:
            self._tell_one(event)
            if isinstance(event, Dug):
                self.show_board(scene)

    def show_ending(self, scene: Scene) -> None:
        """Name the winner, then show the standings and where the rest of the treasure lay."""
        say = self._deck.say
        say((speech.verdict([self._names[seat] for seat in scene.winners]), palette.GOLD))
        say()
        self._show_standings(scene)
        say()
        if not scene.unfound:
            say("Every treasure was found.")
            return
        say("The rest of the treasure lay at:")
        for square, treasure in scene.unfound.items():
            say((f"  {square:<4}", palette.GOLD), f"{treasure.name}, worth {treasure.value}")

    def _show_standings(self, scene: Scene) -> None:
        """List the players, the best first. Those who tie share a place."""
        scores = [(player.points, player.digs) for player in scene.players]
        width = min(max(10, *(tag.text.cell_len for tag in self._tags)), _WIDEST_NAME)
        title = "Standings: a draw" if len(scene.winners) > 1 else "Standings"
        heading = f"{title:<{width + 7}}  Pirate Points  Dig Points  Finds"
        self._deck.say((heading, palette.QUIET))
        for seat in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
            place = _PLACES[sum(score > scores[seat] for score in scores)]
            finds = sum(hole.seat == seat and hole.treasure is not None for hole in scene.holes)
            self._deck.say(
                (f"  {place}  ", palette.GOLD if seat in scene.winners else ""),
                self._tags[seat].fitted(width),
                f"  {scores[seat][0]:>13}  {scores[seat][1]:>10}  {finds:>5}",
            )

    def _tell_one(self, event: Event) -> None:
        """Put one event into words."""
        say = self._deck.say
        match event:
            case Dug(hole):
                say((speech.FOUND, palette.GOLD) if hole.treasure else speech.MISSED)
                say(self._tags[hole.seat].text, _yield_of(hole))
            case Missed(seat):
                say(self._tags[seat].text, " has no Dig Points.")
                say((speech.BROKEN, palette.SEATS[seat]))
            case Bought(seat, offer):
                bought = f" buys the {offer.kind} shovel: {offer.digs} digs for {offer.price}."
                say(self._tags[seat].text, bought)
            case Retired(seat, could_pay):
                why = "buys no shovel" if could_pay else "cannot pay for a shovel"
                say(self._tags[seat].text, f" {why}, and is out of digs for good.")


def _yield_of(hole: Hole) -> Text:
    """Say where a dig was, and what came of it."""
    dug = Text.assemble(" dug at ", (hole.square, "bold"))
    if hole.treasure:
        gain = (f"+{hole.treasure.value} Pirate Points", palette.GOLD)
        return Text.assemble(dug, f": {hole.treasure.name}, ", gain, ".")
    if hole.paces:
        return Text.assemble(dug, ": ", (counted(hole.paces, "pace"), "bold"), " from treasure.")
    return dug.append(".")
