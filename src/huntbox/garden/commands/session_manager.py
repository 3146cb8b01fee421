"""What outlasts any one garden in the window: its engine, its saving and its bots."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from huntbox.cli.options import chosen_seed
from huntbox.core.game import Bot
from huntbox.core.session import Session
from huntbox.garden.commands.sessions import open_garden, seated_bots
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import Scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.storage.saves import Autosaver
from huntbox.terminal.console import note

_GLANCE = 20 * TICKS_PER_SECOND  # A garden left sooner is not worth one of the few kept saves.


class Host(ExitStack):
    """Opens gardens and keeps the one on show. When its `with` block ends, that one is saved."""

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
        self._seating = self.enter_context(ExitStack())

    def carry_on(self, autosaver: Autosaver[GardenMatch], bots: Mapping[int, Bot]) -> None:
        """Take over a resumed garden, whose autosaver and bots are for the caller to close."""
        self._autosaver, self._bots = autosaver, bots

    def begin(self, scenario: Scenario) -> Session[GardenMatch]:
        """Open another garden, from a fresh seed."""
        players = self._players if scenario.is_contest else ()
        return open_garden(scenario, chosen_seed(None), self._engine, players)

    def adopt(self, session: Session[GardenMatch]) -> Mapping[int, Bot]:
        """Save this garden from now on, in place of the last, and return its bots."""
        if self._autosaver and self._autosaver.session is session:
            return self._bots
        self._seating.close()
        self._bots = self._seating.enter_context(seated_bots(session, debug=self._debug))
        if self._autosaver:
            self._autosaver.switch(session, abandon=self._autosaver.session.steps < _GLANCE)
        else:
            self._autosaver = self.enter_context(Autosaver(session, self._record, automatic=True))
        return self._bots

    def say_how_to_resume(self) -> None:
        """Tell how to carry on the last garden, if it is saved and has not ended."""
        if (
            self._autosaver
            and self._autosaver.is_saved
            and not self._autosaver.session.match.is_over
        ):
            note(f"The garden is saved. To carry on: {self._autosaver.resume_command}")

    def save_if_due(self) -> None:
        """Save the garden on show, every few seconds."""
        if self._autosaver:
            self._autosaver.save_if_due()
