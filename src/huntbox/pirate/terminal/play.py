"""A game from its first turn to its last, saved after every move."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import typer

from huntbox.arena.bot_loader import legal_action
from huntbox.core.encoding import Json
from huntbox.core.errors import Stopped
from huntbox.core.game import Bot
from huntbox.core.session import bot_seed
from huntbox.pirate.bots import RandomPirate
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.terminal.deck import Deck, Quit
from huntbox.pirate.terminal.narrator import Narrator
from huntbox.pirate.terminal.turns import Turn
from huntbox.pirate.view import Phase
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note, printable

_BEAT = 0.4  # seconds between one bot's move and the next, or nobody could follow them


@contextmanager
def leaving(deck: Deck, autosaver: Autosaver[PirateMatch] | None = None) -> Iterator[None]:
    """Turn `quit`, Ctrl-C and the end of input into one line that says how to come back."""

    def farewell(words: str) -> str:
        """Promise a save only if there is one."""
        if autosaver and autosaver.is_saved:
            return f"{words} Saved: `{printable(autosaver.resume_command)}` carries on."
        return words

    try:
        yield
    except Quit:
        deck.say(farewell("Fair winds!"))
        raise typer.Exit from None
    except EOFError:
        raise Stopped(farewell("the input ended early.")) from None
    except KeyboardInterrupt:
        raise KeyboardInterrupt(farewell("huntbox: interrupted.")) from None


class Table:
    """Takes each move from a person or a bot, records it, and has it told."""

    def __init__(
        self, deck: Deck, autosaver: Autosaver[PirateMatch], bots: Mapping[int, Bot]
    ) -> None:
        self._deck, self._autosaver, self._bots = deck, autosaver, dict(bots)
        self._match: PirateMatch = autosaver.session.match
        self._opening = autosaver.session.opening
        names = [player.name for player in self._match.scene().players]
        self._narrator = Narrator(deck, names, self._opening.players)

    def welcome_back(self) -> None:
        """Show a saved game as it stands."""
        self._deck.say("Back aboard! The hunt goes on where it stopped.")
        self._narrator.show_board(self._match.scene())

    def play(self) -> None:
        """Play until the game ends or the players leave."""
        with leaving(self._deck, self._autosaver):
            self._autosaver.save()
            has_a_bot_just_dug = False
            while not self._match.is_over:
                [seat] = self._match.seats_to_act
                phase, is_bot = self._match.view(seat).phase, seat in self._bots
                if is_bot:
                    self._deck.pause(_BEAT if has_a_bot_just_dug else 0)
                    self._deck.erase_drawing()
                self._narrator.call(seat, phase)
                action = self._bots_choice(seat) if is_bot else self._persons_choice(seat)
                events = self._autosaver.session.step([action])
                self._autosaver.save()
                self._narrator.tell(events, self._match.scene())
                has_a_bot_just_dug = is_bot and phase == Phase.DIG
            self._narrator.show_ending(self._match.scene())

    def _persons_choice(self, seat: int) -> Json:
        """Ask at the keyboard."""
        return Turn(self._deck, self._narrator, self._match, seat).choose()

    def _bots_choice(self, seat: int) -> Json:
        """Ask a bot. If it fails while people are playing, `random` takes its seat."""
        try:
            return legal_action(self._bots[seat], self._match, seat)
        except Stopped as fault:
            if len(self._bots) == len(self._match.scores()):
                raise
            note(f"Warning: {fault}")
        self._deck.say(f"{self._narrator.tag(seat)} has fallen overboard; random takes the seat.")
        self._bots[seat] = RandomPirate(bot_seed(self._opening.seed, seat))
        return self._bots_choice(seat)
