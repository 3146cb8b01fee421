"""What watching a garden and playing a contest have in common: opening, sharing and downloads."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import gettempdir

from huntbox.core.errors import BadInput, HuntboxError
from huntbox.core.recording import Opening
from huntbox.core.session import Session
from huntbox.garden.files.csv_output import write_rows
from huntbox.garden.files.scenarios import bundled_text
from huntbox.garden.match import GardenMatch
from huntbox.storage.file_names import safe_file_name
from huntbox.storage.output import text_output
from huntbox.storage.seeds import seed_in
from huntbox.web.page import Page
from huntbox.web.parts.garden.sessions import PageSessions, Resumption, garden_saves
from huntbox.web.parts.garden.sources import SeededSource, Source
from huntbox.web.parts.kept_recordings import keep_recording


class GardenPage(Page):
    """A subclass calls `_open`. TypeScript then calls `catch_up` until it returns 1."""

    _sessions: PageSessions
    _source: Source
    _new: Session[GardenMatch]
    _resumption: Resumption | None = None

    def read_link(self, code: str) -> SeededSource:
        """Return what a share link holds."""
        return SeededSource.of_link(code)

    def catch_up(self) -> float:
        """Play some more of a saved garden, and return the share of it that has been played."""
        if self._resumption is None:
            self._sessions.switch_to(self._new)
            return 1.0
        try:
            return self._resumption.advance()
        except HuntboxError:  # The save no longer plays as it did. It is left alone.
            self.ignore_save()
            return 0.0

    def ignore_save(self) -> None:
        """Begin afresh instead of carrying on."""
        self._resumption = None

    def save(self) -> None:
        """Save the garden now."""
        self._sessions.save()

    def link(self) -> str:
        """Return the code of a link to the scenario and the seed on show."""
        return SeededSource(self._current_source(), str(self._sessions.current.opening.seed)).link()

    def text(self) -> str:
        """Return the text of the scenario on show."""
        source = self._current_source()
        return bundled_text(source.name) if source.text is None else source.text

    def census(self) -> Path:
        """Write the census so far, as `--census` does."""
        rows = self._sessions.census_of(self._sessions.current.match)
        path = Path(gettempdir(), f"{safe_file_name(self._title(), set())}-census.csv")
        with text_output(path) as file:
            write_rows(file, [rows[0]._fields, *rows])
        return path

    def keep(self) -> Path:
        """Keep the garden so far as a recording."""
        return keep_recording(self._sessions.current.recording(), self._title())

    def _open(self, garden: SeededSource, players: Sequence[str] = ()) -> None:
        """Prepare a new garden, and look for a save of the same one to carry on instead."""
        scenario, seed = garden.source.scenario(), seed_in(garden.seed)
        if players and not scenario.is_contest:
            raise BadInput("This garden is not a contest, so it has no seat for you", "Watch it.")
        self._source, self._sessions = (
            garden.source,
            self.exits.enter_context(PageSessions(players)),
        )
        self._new = self._sessions.new_session(scenario, seed)
        for path, recording in garden_saves():
            if _is_same(recording.opening, self._new.opening, seed):
                self._resumption = Resumption(self._sessions, path, recording)
                break

    def _current_source(self) -> Source:
        """Return where the garden on show came from. The screen may have begun a bundled one."""
        session = self._sessions.current
        is_first = session.opening.start == self._new.opening.start
        return self._source if is_first else Source(session.match.scenario.name, None)

    def _title(self) -> str:
        """Name the garden on show, for a file."""
        session = self._sessions.current
        return f"{session.match.scenario.name}-{session.opening.seed}"


def _is_same(saved: Opening, new: Opening, seed: int | None) -> bool:
    """Tell whether a save has the same scenario and players, and the seed if one is wanted."""
    return (saved.start, saved.players) == (new.start, new.players) and seed in (None, saved.seed)
