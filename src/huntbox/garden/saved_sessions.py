"""The gardens that one window or page shows in turn. Each is saved, and has its bots running."""

from abc import abstractmethod
from collections.abc import Mapping
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from huntbox.core.game import Bot
from huntbox.core.recording import Opening
from huntbox.core.session import Session
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.storage.saves import Autosaver

# Only a few automatic saves are kept, so a garden that is left sooner than this gets none.
_MIN_TICKS_TO_KEEP = 20 * TICKS_PER_SECOND


class SavedSessions(ExitStack):
    """The current garden is saved once more when the `with` block ends."""

    def __init__(self, record: Path | None = None) -> None:
        super().__init__()
        self._record = record
        self._autosaver: Autosaver[GardenMatch] | None = None
        self._bots: Mapping[int, Bot] = {}
        self._running_bots = self.enter_context(ExitStack())

    def take_over(self, autosaver: Autosaver[GardenMatch], bots: Mapping[int, Bot]) -> None:
        """Take over a resumed garden. The caller must close its autosaver and bots."""
        self._autosaver, self._bots = autosaver, bots

    def switch_to(self, session: Session[GardenMatch]) -> Mapping[int, Bot]:
        """Make this session the current one, which is saved, and return its bots."""
        if self._autosaver and self._autosaver.session is session:
            return self._bots
        self._running_bots.close()
        self._bots = self._running_bots.enter_context(self._open_bots(session.opening))
        if self._autosaver:
            was_brief = self._autosaver.session.steps < _MIN_TICKS_TO_KEEP
            self._autosaver.switch(session, abandon=was_brief)
        else:
            self._autosaver = self.enter_context(Autosaver(session, self._record, automatic=True))
        return self._bots

    def save_if_due(self) -> None:
        """Save the current garden, every few seconds."""
        if self._autosaver:
            self._autosaver.save_if_due()

    @abstractmethod
    def _open_bots(self, opening: Opening) -> AbstractContextManager[Mapping[int, Bot]]:
        """Start the bot of each seat that no person plays."""
