"""Asking a person for a move: a square, or an answer to the shop."""

from collections.abc import Callable
from functools import partial

from huntbox.core.errors import BadInput
from huntbox.core.wording import counted
from huntbox.pirate.match import DECLINE, PirateMatch
from huntbox.pirate.notation import Axis, Half, halves_in, square_of
from huntbox.pirate.odds import treasure_odds
from huntbox.pirate.rules.rulebook import RULEBOOKS
from huntbox.pirate.rules.square import Square
from huntbox.pirate.terminal.deck import Answer, Deck, Quit
from huntbox.pirate.terminal.narrator import Narrator
from huntbox.pirate.terminal.speech import listed
from huntbox.pirate.view import Phase

_WAYS = "Give a column A to J and a row 1 to 10, or type help."
_NO_SHOVEL = (DECLINE, "no", "n", "none", "pass", "0")


class Turn:
    """One choice by one person. A refused answer costs nothing, and the question comes again."""

    def __init__(self, deck: Deck, narrator: Narrator, match: PirateMatch, seat: int) -> None:
        self._deck, self._narrator, self._match = deck, narrator, match
        self._view = match.view(seat)
        self._rulebook = RULEBOOKS[self._view.rules]

    def choose(self) -> str:
        """Return a legal action, or raise `Quit`."""
        view, name = self._view, self._narrator.tag(self._view.seat)
        if view.phase == Phase.DIG:
            return self._ask(f"{name}, where will you dig?", self._read_dig)
        self._narrator.show_shop(view.players[view.seat].points, view.legal)
        return self._ask(f"{name}, which shovel (or no, to stop for good)?", self._read_purchase)

    def _ask(self, question: str, read: Callable[[str], Answer]) -> Answer:
        """Ask until there is an answer, obeying `help`, `hint` and `quit` on the way."""

        def obey_or_read(answer: str) -> Answer | None:
            """Give None for a command, so that the question comes again."""
            match answer.lower():
                case "quit":
                    raise Quit
                case "help" | "?":
                    self._help()
                case "hint":
                    self._hint()
                case _:
                    return read(answer)
            return None

        while (answer := self._deck.ask(question, obey_or_read)) is None:
            continue
        return answer

    def _read_dig(self, answer: str) -> str:
        """Read a square, asking for the other half of a row alone or a column alone."""
        first, *rest = _halves(answer)
        if rest:
            square = square_of(first, rest[0])
        else:
            axis = first.axis or Axis.ROW
            first.place(axis)
            question = (
                "And which column (A to J)?" if axis == Axis.ROW else "And which row (1 to 10)?"
            )
            square = self._ask(question, partial(_completed, first))
        self._match.check(self._view.seat, square.name)
        return square.name

    def _read_purchase(self, answer: str) -> str:
        """Read a shovel by its name, its initial or its number in the list."""
        word = answer.lower().removesuffix(" shovel")
        if word in _NO_SHOVEL:
            return DECLINE
        cure = f"Choose {listed([*self._view.legal[:-1], 'no'], 'or')}."
        for number, offer in enumerate(self._view.shop, start=1):
            if word in (offer.kind, offer.kind[0], offer.kind.removesuffix("en"), str(number)):
                if offer.kind not in self._view.legal:
                    raise BadInput(f"you cannot pay for the {offer.kind} shovel", cure)
                return offer.kind
        raise BadInput("the shop does not sell that", cure)

    def _help(self) -> None:
        """Go over the rules and the ways to answer."""
        self._narrator.outline(self._rulebook)
        self._deck.say("B7, 7b, 7 B, b,7 and 7 2 (row, then column) are all the same square.")
        self._deck.say("Give a row or a column alone, and you are asked for the other.")
        self._deck.say("Type quit to leave the game and come back to it later.")
        self._deck.say()

    def _hint(self) -> None:
        """Shade the map from the player's own view, which holds only public clues."""
        if not self._rulebook.has_spyglass:
            cause = f"there are no clues to give a hint from under {self._rulebook.title}"
            raise BadInput(cause, "Any undug square is as good as another.")
        odds = treasure_odds(self._view.holes, self._view.treasures_left)
        self._narrator.show_board(self._match.scene(), odds)
        self._deck.say(
            f"Treasure can still be on {counted(len(odds), 'square')}. "
            f"The best chance on any one is {max(odds.values()):.0%}."
        )


def _halves(answer: str) -> list[Half]:
    """Read one square, or one half of one."""
    try:
        halves = halves_in(answer)
    except BadInput:
        halves = []
    if len(halves) not in (1, 2) or any(half.worth for half in halves):
        raise BadInput("that is not a square", _WAYS)
    return halves


def _completed(first: Half, answer: str) -> Square:
    """Read the other half of a square. A whole square is a change of mind."""
    *_, one, other = first, *_halves(answer)
    return square_of(one, other)
