"""Beginning, saving and resuming a page's gardens. Only built-in bots play in them."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.game import Bot
from huntbox.core.recording import Opening, Recording
from huntbox.core.replay import resuming
from huntbox.core.session import Session, built_in_bots
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.census import Census
from huntbox.garden.files.scenario import Scenario
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch
from huntbox.garden.saved_sessions import SavedSessions
from huntbox.garden.sessions import open_garden
from huntbox.storage.recordings import read_recording
from huntbox.storage.saves import Autosaver, automatic_saves, game_of
from huntbox.storage.seeds import short_seed
from huntbox.web.parts.garden.sources import check_size

_SLICE = 0.2  # seconds for which `Resumption.advance` works


class PageSessions(SavedSessions):
    """A page's gardens, and the whole census of the current one."""

    def __init__(self, players: Sequence[str] = ()) -> None:
        super().__init__()
        self._players = players
        self._census: list[Census] = []
        self._counted: GardenMatch | None = None

    @property
    def current(self) -> Session[GardenMatch]:
        """The garden on show."""
        assert self._autosaver, "a garden is opened before it is used"
        return self._autosaver.session

    def new_session(self, scenario: Scenario, seed: int | None = None) -> Session[GardenMatch]:
        """Begin another garden, with this seed or a new one."""
        check_size(scenario)
        seed = short_seed() if seed is None else seed
        return open_garden(scenario, seed, EngineName.PLAIN, self._players)

    def census_of(self, match: GardenMatch) -> Sequence[Census]:
        """Return every census so far. A match forgets its oldest, so this must be called often."""
        if match is not self._counted:
            self._counted, self._census = match, list(match.history)
        elif (latest := self._census[-1].tick) < match.history[-1].tick:
            self._census += [row for row in match.history if row.tick > latest]
        return self._census

    def save(self) -> None:
        """Save the current garden now, if it has made a step."""
        if self._autosaver and self.current.steps:
            self._autosaver.save()

    def save_if_due(self) -> None:
        """Keep any new census, and save the current garden every few seconds."""
        self.census_of(self.current.match)
        super().save_if_due()

    def _open_bots(self, opening: Opening) -> AbstractContextManager[Mapping[int, Bot]]:
        """Make the built-in bots."""
        return nullcontext(built_in_bots(GAME, opening))


class Resumption:
    """Plays a save again from its start, a slice at a time, since a long one takes a while."""

    def __init__(self, sessions: PageSessions, path: Path, recording: Recording) -> None:
        self._sessions, self._path, self._steps = sessions, path, recording.steps
        self._bots = built_in_bots(GAME, recording.opening)
        self._session = Session(GAME, recording.opening)
        self._playing = resuming(self._session, recording, self._bots)

    def advance(self) -> float:
        """Return the share that has been played. At 1, it has become the current garden."""
        deadline = time.perf_counter() + _SLICE
        for _ in self._playing:
            self._sessions.census_of(self._session.match)
            if time.perf_counter() > deadline and self._session.steps < self._steps:
                return self._session.steps / self._steps
        autosaver = self._sessions.enter_context(Autosaver(self._session, resumed=self._path))
        self._sessions.take_over(autosaver, self._bots)
        return 1.0


def garden_saves() -> Iterator[tuple[Path, Recording]]:
    """Yield the unfinished gardens, the latest first. A damaged save is left alone."""
    for path in automatic_saves():
        if game_of(path) == GAME.name:
            with suppress(BadInput):
                if (recording := read_recording(path)).steps:
                    yield path, recording
