"""Keeping a game on disk while it is played: automatic saves, `--record` and resumed files."""

import itertools
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Generic, Self, TypeVar

from huntbox.core.errors import BadInput
from huntbox.core.game import AnyMatch
from huntbox.core.recording import Recording
from huntbox.core.session import Session
from huntbox.storage.folders import data_folder
from huntbox.storage.output import file_stamp, is_stream
from huntbox.storage.recordings import write_recording
from huntbox.terminal.console import note

KEPT_SAVES = 20
SAVE_GAP = 2.0  # seconds of a windowed game that a crash may cost

_MatchT = TypeVar("_MatchT", bound=AnyMatch)


def automatic_saves() -> list[Path]:
    """List the unfinished games in the data folder, the latest first."""
    try:
        paths = list(_saves_folder().glob("*-auto.json"))
    except OSError:  # The folder may be unreadable.
        return []
    stamped = [(stamp, path) for path in paths if (stamp := file_stamp(path))]
    return [path for _, path in sorted(stamped, reverse=True)]


def game_of(save: Path) -> str:
    """Name the game in an automatic save, without opening it."""
    return save.name.partition("-")[0]


def is_automatic(path: Path) -> bool:
    """Tell whether Huntbox itself put this file in the data folder."""
    return path.resolve().parent == _saves_folder().resolve()


class Autosaver(Generic[_MatchT]):
    """Saves a session as it goes, and once more when its `with` block ends, however it ends."""

    def __init__(
        self,
        session: Session[_MatchT],
        record: Path | None = None,
        *,
        automatic: bool = False,
        resumed: Path | None = None,
    ) -> None:
        """Write to `record` if given, and to the data folder if a person plays (`automatic`).

        A game that was `resumed` from a file saves to that file in place of the data folder.
        """
        self.session = session
        self._first_record = self._record = record
        self._is_automatic = automatic or resumed is not None
        self._save = resumed
        self._save_stamp = file_stamp(resumed) if resumed else None
        self._has_warned = False
        self._saved_at = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._finish()

    @property
    def is_saved(self) -> bool:
        """Whether `resume_command` would find this game."""
        return self._save_stamp is not None

    @property
    def resume_command(self) -> str:
        """What to type to carry this game on."""
        if self._save is None or is_automatic(self._save):
            return "huntbox resume"
        words = ["huntbox", "resume", str(self._save)]
        opening = self.session.opening
        for seat in opening.hosted_seats(self.session.game):
            words += ["--bot", opening.players[seat]]
        return _as_typed(words)

    def say_how_to_resume(self, what: str, options: Sequence[str] = ()) -> None:
        """Tell the user how to carry on, if the game is saved and has not ended."""
        if self.is_saved and not self.session.match.is_over:
            command = f"{self.resume_command} {_as_typed(options)}".rstrip()
            note(f"The {what} is saved. To carry on: {command}")

    def save(self) -> None:
        """Save now. A failure is reported once, and play goes on."""
        if self._is_automatic or self._record:
            recording = self.session.recording()
            if self._is_automatic:
                self._write_save(recording)
            if self._record and not is_stream(self._record):
                with suppress(BadInput):  # The last write, in `_finish`, reports any error.
                    write_recording(self._record, recording)
        self._saved_at = time.monotonic()

    def save_if_due(self) -> None:
        """Save if a few seconds have passed. A window calls this on every frame."""
        if time.monotonic() - self._saved_at >= SAVE_GAP:
            self.save()

    def switch(self, session: Session[_MatchT], *, abandon: bool = False) -> None:
        """Go on to another game in the same run; `abandon` drops the last automatic save.

        No recording is overwritten: after `game.json` come `game-2.json` and so on. A stream
        gets each recording in turn.
        """
        if self.session.steps:
            self._finish()
            if abandon:
                self._discard_save()
            if self._first_record and not is_stream(self._first_record):
                self._record = _next_free(self._first_record)
        self.session, self._save, self._save_stamp = session, None, None

    def _finish(self) -> None:
        """Write the current game for the last time."""
        if not self._is_automatic and not self._record:
            return
        recording = self.session.recording()
        if self._is_automatic:
            self._write_save(recording)
        if self._record:
            write_recording(self._record, recording)
            if self._record != self._first_record:
                note(f"Recorded in {self._record}")

    def _write_save(self, recording: Recording) -> None:
        """Update this game's own save. If another game has taken that file, start a new one."""
        if self._save and file_stamp(self._save) not in (self._save_stamp, None):
            if not is_automatic(self._save):
                note(f"{self._save} was changed by another game; saving in the data folder.")
            self._save = self._save_stamp = None
        if recording.finished and (self._save is None or is_automatic(self._save)):
            self._discard_save()
            return
        try:
            self._save = self._save or _new_save(recording.game)
            write_recording(self._save, recording)
            self._save_stamp = file_stamp(self._save)
        except (BadInput, OSError) as error:
            if not self._has_warned:
                note(f"Warning: this game cannot be saved, but play goes on. {error}")
            self._has_warned = True

    def _discard_save(self) -> None:
        """Delete the automatic save, if there is one. A file of the user's own is left."""
        if self._save and is_automatic(self._save):
            with suppress(OSError):
                self._save.unlink()
            self._save = self._save_stamp = None


def _saves_folder() -> Path:
    """Return the folder of automatic saves."""
    return data_folder() / "saves"


def _new_save(game: str) -> Path:
    """Return an unused path for a save, and delete the oldest saves to make room."""
    _saves_folder().mkdir(parents=True, exist_ok=True)
    for old in automatic_saves()[KEPT_SAVES - 1 :]:
        old.unlink(missing_ok=True)
    began = time.strftime("%Y%m%d-%H%M%S")
    return _saves_folder() / f"{game}-{began}-{secrets.token_hex(4)}-auto.json"


def _next_free(path: Path) -> Path:
    """Return the first numbered sibling of `path` that does not exist."""
    siblings = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(sibling for sibling in siblings if not sibling.exists())


def _as_typed(words: Sequence[str]) -> str:
    """Join the words of a command, with quotes round any that has a space."""
    return " ".join(f'"{word}"' if " " in word else word for word in words)
