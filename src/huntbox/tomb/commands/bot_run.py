"""A bot's game from level file to final line. `run` and `watch` differ only in their pace."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from huntbox.arena.hosting import legal_action, open_bot
from huntbox.arena.specs import check_spec
from huntbox.cli.options import chosen_seed
from huntbox.core.encoding import Json
from huntbox.core.errors import Stopped
from huntbox.core.game import Bot
from huntbox.core.recording import Opening
from huntbox.core.session import Session, bot_seed
from huntbox.storage.output import check_outputs
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note
from huntbox.terminal.progress import progress
from huntbox.tomb.events import Event
from huntbox.tomb.files.level_file import find_level, read_level
from huntbox.tomb.files.start import start_of
from huntbox.tomb.files.transcript import Transcript
from huntbox.tomb.game import GAME
from huntbox.tomb.level import MAX_TICKS, Rules
from huntbox.tomb.match import TombMatch
from huntbox.tomb.view import Outcome

HEADLESS = "headless"
"""The note on a recording that `run` made, so that it resumes without a window too."""

_QUICK_RUN = 30_000  # ticks
_SEEDLESS_BOTS = ("autopilot", "planner")


class Outputs(NamedTuple):
    """The files that a game may write."""

    trace: Path | None = None
    path: Path | None = None
    record: Path | None = None


class BotRun:
    """A bot in a tomb, played one step at a time within a `with` block."""

    def __init__(
        self, autosaver: Autosaver[TombMatch], bot: Bot, transcript: Transcript | None = None
    ) -> None:
        self.autosaver = autosaver
        self.bot = bot
        self.match: TombMatch = autosaver.session.match
        self._transcript = transcript or Transcript()
        self._has_begun = False
        self._is_built_in = all(name in GAME.bots for name in autosaver.session.opening.players)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        """Raise `Stopped` at the tick limit, and say which files were never written."""
        if error is not None:
            return
        self._begin()
        owed = " and ".join(str(file) for file in self._transcript.unwritten)
        if self.match.outcome == Outcome.OUT_OF_TIME:
            raise Stopped(
                f"the game had not ended after {self.match.ticks:,} ticks"
                f"{f', so nothing was written to {owed}' if owed else ''}. "
                "Raise --max-ticks to let it go on."
            )
        if owed:
            note(f"The game was left before its end, so nothing was written to {owed}.")

    def step(self) -> Sequence[Event]:
        """Let the bot take one step, and say what happened."""
        return self.take(self.choose())

    def choose(self) -> Json:
        """Ask the bot for a legal action. This changes nothing, so a window may do it aside."""
        if self._is_built_in:  # Its moves need no second check, which a long run would feel.
            return self.bot.act(self.match.view(0))
        return legal_action(self.bot, self.match, 0)

    def take(self, action: Json) -> Sequence[Event]:
        """Play the bot's action, print and write what that calls for, and say what happened."""
        self._begin()
        events = self.autosaver.session.step([action])
        self._transcript.follow(self.match)
        self.autosaver.save_if_due()
        return events

    def finish(self) -> None:
        """Play to the end at full speed. A long run that prints nothing shows its progress."""
        is_printing = self.match.rules == Rules.ENCOUNTER
        while not self.match.is_over and (self.match.ticks < _QUICK_RUN or is_printing):
            self.step()
        if not self.match.is_over:
            with progress("Ticks", self.match.max_ticks, self.match.ticks) as advance:
                while not self.match.is_over:
                    self.step()
                    advance()

    def _begin(self) -> None:
        """Take down the opening moment, but only once the game is sure to be shown."""
        if not self._has_begun:
            self._has_begun = True
            self._transcript.follow(self.match)


@contextmanager
def open_bot_run(
    level: Path | None,
    rules: str,
    bot: str,
    seed: int | None,
    outputs: Outputs,
    max_ticks: int = MAX_TICKS,
    *,
    debug: bool = False,
    headless: bool = False,
) -> Iterator[BotRun]:
    """Check every input and output, then seat the bot in the level."""
    level = find_level(level, rules)
    start = start_of(read_level(level, rules), max_ticks)
    check_spec(GAME, bot)
    check_outputs(outputs, [level, Path(bot) if bot.endswith(".py") else None])
    # The tomb itself leaves nothing to chance, so a seed is drawn only for a bot that might.
    seed = (seed or 0) if bot in _SEEDLESS_BOTS else chosen_seed(seed)
    notes = {HEADLESS: True} if headless else {}
    session = Session(GAME, Opening(str(rules), seed, start, (bot,), notes))
    with (
        open_bot(GAME, bot, bot_seed(seed, 0), debug=debug) as player,
        Autosaver(session, outputs.record) as autosaver,
        BotRun(autosaver, player, Transcript(outputs.trace, outputs.path)) as bot_run,
    ):
        yield bot_run
