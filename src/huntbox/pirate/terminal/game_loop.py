"""A game from its first turn to its last, saved after every move."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import typer

from huntbox.arena.faults import legal_action
from huntbox.core.encoding import Json
from huntbox.core.errors import Stopped
from huntbox.core.game import Bot
from huntbox.core.session import bot_seed
from huntbox.pirate.bots.pirates import RandomPirate
from huntbox.pirate.match import PirateMatch
from huntbox.pirate.terminal.move_prompt import MovePrompt
from huntbox.pirate.terminal.narrator import Narrator
from huntbox.pirate.terminal.terminal_io import Quit, TerminalIO
from huntbox.pirate.view import Phase
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note, printable

_PAUSE = 0.4  # seconds between two bots' moves, so that a person can follow them


@contextmanager
def handling_exit(
    terminal: TerminalIO, autosaver: Autosaver[PirateMatch] | None = None
) -> Iterator[None]:
    """Turn `quit`, Ctrl-C and the end of input into one line that says how to resume."""

    def with_resume_advice(words: str) -> str:
        """Add the command that resumes the game, if the game was saved."""
        if autosaver and autosaver.is_saved:
            return f"{words} Saved: `{printable(autosaver.resume_command)}` carries on."
        return words

    try:
        yield
    except Quit:
        terminal.say(with_resume_advice("Fair winds!"))
        raise typer.Exit from None
    except EOFError:
        raise Stopped(with_resume_advice("the input ended early.")) from None
    except KeyboardInterrupt:
        raise KeyboardInterrupt(with_resume_advice("huntbox: interrupted.")) from None


class GameLoop:
    """Takes each move from a person or a bot, records it, and shows what happened."""

    def __init__(
        self, terminal: TerminalIO, autosaver: Autosaver[PirateMatch], bots: Mapping[int, Bot]
    ) -> None:
        self._terminal, self._autosaver, self._bots = terminal, autosaver, dict(bots)
        self._match = autosaver.session.match
        self._opening = autosaver.session.opening
        self._narrator = Narrator(terminal, self._match.scene(), self._opening.players)

    def resume(self) -> None:
        """Show the board of a saved game, and play on."""
        self._terminal.say("Back aboard! The hunt goes on where it stopped.")
        self._narrator.show_board(self._match.scene())
        self.play()

    def play(self) -> None:
        """Play until the game ends or the players leave."""
        with handling_exit(self._terminal, self._autosaver):
            self._autosaver.save()
            has_a_bot_just_dug = False
            while not self._match.is_over:
                [seat] = self._match.seats_to_act
                phase, is_bot = self._match.view(seat).phase, seat in self._bots
                if is_bot:
                    self._terminal.pause(_PAUSE if has_a_bot_just_dug else 0)
                    self._terminal.erase_drawing()
                self._narrator.announce_turn(seat, phase)
                action = self._ask(seat)
                events = self._autosaver.session.step([action])
                self._autosaver.save()
                self._narrator.show_events(events, self._match.scene())
                has_a_bot_just_dug = is_bot and phase == Phase.DIG
            self._narrator.show_result(self._match.scene())

    def _ask(self, seat: int) -> Json:
        """Ask a seat for its move. If a bot fails while people play, `random` takes its seat."""
        if seat not in self._bots:
            return MovePrompt(self._terminal, self._narrator, self._match, seat).ask()
        try:
            return legal_action(self._bots[seat], self._match, seat)
        except Stopped as fault:
            if len(self._bots) == len(self._match.scores()):
                raise
            note(f"Warning: {fault}")
        name = self._narrator.tag(seat)
        self._terminal.say(f"{name} has fallen overboard; random takes the seat.")
        self._bots[seat] = RandomPirate(bot_seed(self._opening.seed, seat))
        return self._ask(seat)
