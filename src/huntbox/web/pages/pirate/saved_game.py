"""A pirate game in the data folder. A finished game stays there, to be seen or downloaded."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from huntbox.core import replay
from huntbox.core.errors import BadInput
from huntbox.core.recording import Opening, Recording
from huntbox.core.session import Session, built_in_bots
from huntbox.pirate.game import GAME
from huntbox.storage.folders import data_folder
from huntbox.storage.output import file_stamp, make_folder
from huntbox.storage.recordings import read_recording, write_recording
from huntbox.storage.saves import KEPT_SAVES


class SavedGame:
    """A game that is written to its file after every move."""

    def __init__(self, path: Path) -> None:
        self.path, self._stamp = path, file_stamp(path)
        recording = read_recording(path)
        self._bots = built_in_bots(GAME, recording.opening)
        self.session = replay.resume(GAME, recording, self._bots)

    @property
    def is_current(self) -> bool:
        """Whether no other tab has changed the file."""
        return file_stamp(self.path) == self._stamp

    @property
    def is_bots_turn(self) -> bool:
        """Whether the next move is a bot's."""
        return any(seat in self._bots for seat in self.session.match.seats_to_act)

    def play(self, action: str | None) -> None:
        """Make a person's move, or with None a bot's."""
        if action is None:
            self.session.step_bots(self._bots)
        else:
            self.session.step([action])
        write_recording(self.path, self.session.recording())
        self._stamp = file_stamp(self.path)


def save_new_game(opening: Opening) -> Path:
    """Begin a game and return its file. To make room, finished games go first, the oldest first."""
    recording = Session(GAME, opening).recording()
    games = saved_games()
    for old in sorted(games, key=lambda path: games[path].finished)[KEPT_SAVES - 1 :]:
        old.unlink()
    make_folder(_folder())
    path = _folder() / f"{GAME.name}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"
    write_recording(path, recording)
    return path


def saved_games() -> dict[Path, Recording]:
    """Read every game, the latest played first. A damaged file is left alone."""
    games = {}
    for path in sorted(_files(), key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(BadInput):
            games[path] = read_recording(path)
    return games


def file_of(key: str) -> Path:
    """Find a game by the key in a link, which is the stem of its file's name."""
    for path in _files():
        if path.stem == key:
            return path
    cure = "A game stays in the browser in which it began. Start a new one."
    raise BadInput("This browser has no such game", cure)


def _folder() -> Path:
    """Return the folder of the games."""
    return data_folder() / GAME.name


def _files() -> list[Path]:
    """List the games' files."""
    return list(_folder().glob("*.json"))
