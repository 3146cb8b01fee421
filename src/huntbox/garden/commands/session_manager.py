"""The session manager: it opens the window's gardens, runs their bots and saves them."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from huntbox.arena.bot_loader import open_bots
from huntbox.cli.options import chosen_seed
from huntbox.core.game import Bot
from huntbox.core.recording import Opening
from huntbox.core.session import Session
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.behaviours import with_behaviours_of
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch
from huntbox.garden.saved_sessions import SavedSessions
from huntbox.garden.sessions import open_garden


class SessionManager(SavedSessions):
    """Manages one window's gardens. The current one is saved when the `with` block ends."""

    def __init__(
        self,
        engine: EngineName = EngineName.AUTO,
        record: Path | None = None,
        players: Sequence[str] = (),
        debug: bool = False,
    ) -> None:
        super().__init__(record)
        self._engine, self._players, self._debug = engine, players, debug

    def new_session(self, scenario: Scenario) -> Session[GardenMatch]:
        """Begin another garden, with a new seed and the same behaviours."""
        if self._autosaver:
            scenario = with_behaviours_of(scenario, self._autosaver.session.match.scenario)
        players = self._players if scenario.is_contest else ()
        return open_garden(scenario, chosen_seed(None), self._engine, players)

    def say_how_to_resume(self) -> None:
        """Tell the user how to resume the last garden, if it is saved and has not ended."""
        if self._autosaver:
            behaviours = self._autosaver.session.match.scenario.behaviours
            self._autosaver.say_how_to_resume("garden", behaviours.options() if behaviours else ())

    def _open_bots(self, opening: Opening) -> AbstractContextManager[Mapping[int, Bot]]:
        """Start any bot that `--bot` can name."""
        return open_bots(GAME, opening.players, opening.seed, debug=self._debug)
