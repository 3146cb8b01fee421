"""Prints what happens in a game or a replay. It is given no secret, so it can show none."""

from collections.abc import Iterable, Mapping, Sequence

from rich.text import Text

from huntbox.core.wording import counted
from huntbox.pirate.events import Dug, Event
from huntbox.pirate.files.tally import Tally
from huntbox.pirate.presentation.commentary import PLACES, Commentary, Remark, Tone, finds_of
from huntbox.pirate.rules import spoken_lines
from huntbox.pirate.rules.ruleset import Ruleset
from huntbox.pirate.rules.scoring import places
from huntbox.pirate.terminal import palette
from huntbox.pirate.terminal.board import board
from huntbox.pirate.terminal.name_tag import name_tags
from huntbox.pirate.terminal.terminal_io import TerminalIO
from huntbox.pirate.view import Phase, Scene, View

_WIDEST_NAME = 40
_HOW_TO_DIG = "Name a square by its column and row, like B7. You can also type help or quit."
_HOW_TO_DIG_OR_HINT = "Name a square like B7, or type hint (where treasure can be), help or quit."


class Narrator:
    """Says and draws what happens in one game."""

    def __init__(self, terminal: TerminalIO, scene: Scene, players: Sequence[str]) -> None:
        """`players` says who plays each seat, as `Opening.players` does."""
        self._terminal = terminal
        names = [player.name for player in scene.players]
        printed = terminal.as_printed
        self._tags = name_tags([*map(printed, names)], [*map(printed, players)])
        self._commentary = Commentary(scene, self._tags)

    def tag(self, seat: int) -> str:
        """Return a player's name in a form that no other player's has."""
        return self._tags[seat].text.plain

    def show_rules(self, ruleset: Ruleset) -> None:
        """Print an outline of the rules."""
        self._terminal.say()
        self._terminal.say((f"How to play, by the {ruleset.title}", palette.GOLD))
        for line in *_rule_lines(ruleset), "":
            self._terminal.say(line)

    def repeat_rules(self, ruleset: Ruleset) -> None:
        """Print the outline again, in as few lines as it can take."""
        for line in _rule_lines(ruleset):
            self._terminal.say((line, palette.MUTED))

    def show_start(self, scene: Scene) -> None:
        """Say who got how many Dig Points and at what cost, then draw the board."""
        self._say(self._commentary.on_start(scene))
        self.show_board(scene)

    def show_board(self, scene: Scene, odds: Mapping[str, float] | None = None) -> None:
        """Draw the map and the scores."""
        in_blocks, width = self._terminal.has_blocks, self._terminal.width
        self._terminal.draw(board(scene, self._tags, odds, in_blocks=in_blocks, width=width))

    def announce_turn(self, seat: int, phase: Phase) -> None:
        """Pete calls the player to dig, or the player says that their shovel is broken."""
        self._say(self._commentary.on_turn(seat, phase))

    def show_shop(self, view: View) -> None:
        """List the shovels for sale."""
        points = view.players[view.seat].points
        self._terminal.say((f"Pete's shop. You have {points} Pirate Points.", palette.GOLD))
        for number, offer in enumerate(view.shop, start=1):
            line = f"  {number}  {offer.kind:<7} {offer.digs} digs for {offer.price} points"
            if offer.kind in view.legal:
                self._terminal.say(line)
            else:
                self._terminal.say((f"{line}, which is more than you have", palette.MUTED))

    def show_events(self, events: Sequence[Event], scene: Scene) -> None:
        """Say what happened in a move, and redraw the board straight after a dig."""
        for event in events:
            self._say(self._commentary.on_event(event))
            if isinstance(event, Dug):
                self.show_board(scene)

    def show_result(self, scene: Scene) -> None:
        """Name the winner, then show the standings and where the rest of the treasure lay."""
        self._say(self._commentary.on_winners(scene))
        self._terminal.say()
        self._show_standings(scene)
        self._terminal.say()
        self._say(self._commentary.on_unfound(scene))

    def show_tally(self, tally: Tally) -> None:
        """Say how many games each player has won, in their order of play."""
        parts: list[str | Text] = []
        for tag, wins in zip(self._tags, tally.wins, strict=True):
            parts += [", " if parts else " ", tag.text, f" {wins}"]
        draws = f"; {counted(tally.draws, 'draw')}" if tally.draws else ""
        self._terminal.say()
        heading = f"Wins after {counted(tally.games, 'game')}:"
        self._terminal.say((heading, palette.GOLD), *parts, f"{draws}.")

    def _show_standings(self, scene: Scene) -> None:
        """List the players, the best first. Those who tie share a place."""
        width = min(max(10, *(tag.text.cell_len for tag in self._tags)), _WIDEST_NAME)
        title = "Standings: a draw" if len(scene.winners) > 1 else "Standings"
        heading = f"{title:<{width + 7}}  Pirate Points  Dig Points  Finds"
        self._terminal.say((heading, palette.MUTED))
        for seat, place in sorted(enumerate(places(scene.players)), key=lambda pair: pair[1]):
            player = scene.players[seat]
            self._terminal.say(
                (f"  {PLACES[place]}  ", palette.GOLD if seat in scene.winners else ""),
                self._tags[seat].fitted(width),
                f"  {player.points:>13}  {player.digs:>10}  {finds_of(seat, scene):>5}",
            )

    def _say(self, remarks: Iterable[Remark]) -> None:
        """Print each remark on a line, in its colours."""
        for remark in remarks:
            styles = {
                Tone.PLAIN: "",
                Tone.STRONG: "bold",
                Tone.GOLD: palette.GOLD,
                Tone.NAME: self._tags[remark.seat].style,
                Tone.SEAT: palette.SEATS[remark.seat],
            }
            self._terminal.say(*((words, styles[tone]) for words, tone in remark.parts))


def _rule_lines(ruleset: Ruleset) -> list[str]:
    """Return the outline of the rules, and how to make a move."""
    how_to_move = _HOW_TO_DIG_OR_HINT if ruleset.has_spyglass else _HOW_TO_DIG
    return [*spoken_lines.outline(ruleset), how_to_move]
