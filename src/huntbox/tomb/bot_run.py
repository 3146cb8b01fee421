"""A bot's game, played step by step. `run` and `watch` differ only in how fast they step."""

from collections.abc import Sequence
from typing import Self

from huntbox.arena.faults import legal_action
from huntbox.core.encoding import Json
from huntbox.core.errors import Stopped
from huntbox.core.game import Bot
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note
from huntbox.terminal.progress import progress
from huntbox.tomb.files.course_output import CourseOutput
from huntbox.tomb.game import GAME
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Event
from huntbox.tomb.rules.outcome import Outcome

_QUICK_RUN = 30_000  # ticks, after which a progress bar is shown


class BotRun:
    """A bot in a tomb, played one step at a time within a `with` block."""

    def __init__(
        self, autosaver: Autosaver[TombMatch], bot: Bot, output: CourseOutput | None = None
    ) -> None:
        self.autosaver = autosaver
        self.bot = bot
        self.match: TombMatch = autosaver.session.match
        self._output = output or CourseOutput()
        self._has_begun = False
        self._is_built_in = all(name in GAME.bots for name in autosaver.session.opening.players)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        """Raise `Stopped` at the tick limit, and say which files were never written."""
        if error is not None:
            return
        self._begin()
        unwritten = self._output.unwritten
        if self.match.outcome == Outcome.OUT_OF_TIME:
            raise Stopped(
                f"the game had not ended after {self.match.ticks:,} ticks"
                f"{f', so nothing was written to {unwritten}' if unwritten else ''}. "
                "Raise --max-ticks to let it go on."
            )
        if unwritten:
            note(f"The game was left before its end, so nothing was written to {unwritten}.")

    def step(self) -> Sequence[Event]:
        """Let the bot take one step, and return the events."""
        return self.take(self.choose())

    def choose(self) -> Json:
        """Ask the bot for a legal action. This changes nothing, so it can run in the background."""
        if self._is_built_in:  # Its moves are legal, and checking them would slow a long run.
            return self.bot.act(self.match.view(0))
        return legal_action(self.bot, self.match, 0)

    def take(self, action: Json) -> Sequence[Event]:
        """Play the bot's action, print and write the output, and return the events."""
        self._begin()
        events = self.autosaver.session.step([action])
        self._output.follow(self.match)
        self.autosaver.save_if_due()
        return events

    def finish(self) -> None:
        """Play to the end at full speed. A long run that prints nothing shows its progress."""
        is_printing = self.match.rules.properties.prints_every_tick
        while not self.match.is_over and (self.match.ticks < _QUICK_RUN or is_printing):
            self.step()
        if not self.match.is_over:
            with progress("Ticks", self.match.max_ticks, self.match.ticks) as advance:
                while not self.match.is_over:
                    self.step()
                    advance()

    def _begin(self) -> None:
        """Output the starting state. This waits until the game is sure to be played."""
        if not self._has_begun:
            self._has_begun = True
            self._output.follow(self.match)
