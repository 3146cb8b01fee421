"""The session manager: it opens the window's gardens, runs their bots and saves them."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from huntbox.arena.bot_loader import open_bots
from huntbox.cli.options import chosen_seed
from huntbox.core.game import Bot
from huntbox.core.session import Session
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.behaviours import with_behaviours_of
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.sessions import open_garden
from huntbox.storage.saves import Autosaver

# Only a few automatic saves are kept, so a garden that is left sooner than this gets none.
_MIN_TICKS_TO_KEEP = 20 * TICKS_PER_SECOND


class SessionManager(ExitStack):
    """Manages one window's gardens. The current one is saved when the `with` block ends."""

    def __init__(
        self,
        engine: EngineName = EngineName.AUTO,
        record: Path | None = None,
        players: Sequence[str] = (),
        debug: bool = False,
    ) -> None:
        super().__init__()
        self._engine, self._record, self._players, self._debug = engine, record, players, debug
        self._autosaver: Autosaver[GardenMatch] | None = None
        self._bots: Mapping[int, Bot] = {}
        self._running_bots = self.enter_context(ExitStack())

    def take_over(self, autosaver: Autosaver[GardenMatch], bots: Mapping[int, Bot]) -> None:
        """Take over a resumed garden. The caller must close its autosaver and bots."""
        self._autosaver, self._bots = autosaver, bots

    def new_session(self, scenario: Scenario) -> Session[GardenMatch]:
        """Begin another garden, with a new seed and the same behaviours."""
        if self._autosaver:
            scenario = with_behaviours_of(scenario, self._autosaver.session.match.scenario)
        players = self._players if scenario.is_contest else ()
        return open_garden(scenario, chosen_seed(None), self._engine, players)

    def switch_to(self, session: Session[GardenMatch]) -> Mapping[int, Bot]:
        """Make this session the current one, which is saved, and return its bots."""
        if self._autosaver and self._autosaver.session is session:
            return self._bots
        self._running_bots.close()
        bots = open_bots(
            session.game, session.opening.players, session.opening.seed, debug=self._debug
        )
        self._bots = self._running_bots.enter_context(bots)
        if self._autosaver:
            was_brief = self._autosaver.session.steps < _MIN_TICKS_TO_KEEP
            self._autosaver.switch(session, abandon=was_brief)
        else:
            self._autosaver = self.enter_context(Autosaver(session, self._record, automatic=True))
        return self._bots

    def say_how_to_resume(self) -> None:
        """Tell the user how to resume the last garden, if it is saved and has not ended."""
        if self._autosaver:
            behaviours = self._autosaver.session.match.scenario.behaviours
            self._autosaver.say_how_to_resume("garden", behaviours.options() if behaviours else ())

    def save_if_due(self) -> None:
        """Save the current garden, every few seconds."""
        if self._autosaver:
            self._autosaver.save_if_due()
