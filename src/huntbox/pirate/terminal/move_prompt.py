"""Asks a person for a move: a square, or an answer to the shop."""

from collections.abc import Callable

from huntbox.pirate.actions import read_purchase
from huntbox.pirate.bots.odds import hint
from huntbox.pirate.files.notation import Coordinate, ask_for_partner, square_of, typed_coordinates
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.presentation.commentary import hint_in_words
from huntbox.pirate.rules.ruleset import RULESETS
from huntbox.pirate.rules.square import Square
from huntbox.pirate.terminal.narrator import Narrator
from huntbox.pirate.terminal.terminal_io import Answer, Quit, TerminalIO
from huntbox.pirate.view import Phase


class MovePrompt:
    """Asks one person for one move. A refused answer costs nothing, and is asked for again."""

    def __init__(
        self, terminal: TerminalIO, narrator: Narrator, match: PirateMatch, seat: int
    ) -> None:
        self._terminal, self._narrator, self._match = terminal, narrator, match
        self._view = match.view(seat)

    def ask(self) -> str:
        """Return a legal action, or raise `Quit`."""
        view, name = self._view, self._narrator.tag(self._view.seat)
        if view.phase == Phase.DIG:
            return self._ask(f"{name}, where will you dig?", self._read_dig)
        self._narrator.show_shop(view)
        question = f"{name}, which shovel (or no, to stop for good)?"
        return self._ask(question, lambda typed: read_purchase(typed, view))

    def _ask(self, question: str, read: Callable[[str], Answer]) -> Answer:
        """Ask until there is an answer. The person may also type `help`, `hint` or `quit`."""

        def run_command_or_read(answer: str) -> Answer | None:
            """Return None after a command, so that the question is asked again."""
            match answer.lower():
                case "quit":
                    raise Quit
                case "help" | "?":
                    self._show_help()
                case "hint":
                    self._show_hint()
                case _:
                    return read(answer)
            return None

        while (answer := self._terminal.ask(question, run_command_or_read)) is None:
            continue
        return answer

    def _read_dig(self, answer: str) -> str:
        """Read a square. After only a row or only a column, ask for the other."""
        first, *rest = typed_coordinates(answer)
        square = square_of(first, rest[0]) if rest else self._complete_square(first)
        self._match.check(self._view.seat, square.name)
        return square.name

    def _complete_square(self, first: Coordinate) -> Square:
        """Ask for the other coordinate. If the answer is a whole square, it replaces `first`."""

        def read(answer: str) -> Square:
            """Use the last two coordinates that were given."""
            *_, one, other = first, *typed_coordinates(answer)
            return square_of(one, other)

        return self._ask(ask_for_partner(first), read)

    def _show_help(self) -> None:
        """Show the rules and the ways to answer."""
        self._narrator.show_rules(RULESETS[self._view.rules])
        self._terminal.say("B7, 7b, 7 B, b,7 and 7 2 (row, then column) are all the same square.")
        self._terminal.say("Give a row or a column alone, and you are asked for the other.")
        if RULESETS[self._view.rules].has_spyglass:
            self._terminal.say("Type hint to shade the map by where treasure can still be.")
        self._terminal.say("Type quit to leave the game and come back to it later.")
        self._terminal.say()

    def _show_hint(self) -> None:
        """Shade the map from the player's own view, which holds only public clues."""
        odds = hint(self._view)
        self._narrator.show_board(self._match.scene(), odds)
        self._terminal.say(hint_in_words(odds))
