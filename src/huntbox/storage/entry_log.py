"""Logs of a player's results, such as best times, which are only ever added to."""

import json
from collections.abc import Callable
from typing import Protocol

from huntbox.core.encoding import Json
from huntbox.storage.folders import data_folder
from huntbox.terminal.console import note

_SIZE_LIMIT = 5_000_000


class EntryLog(Protocol):
    """Keeps JSON objects. It never raises an error, so that play always goes on."""

    problem: str
    """The first thing that went wrong, in words for the player, or else nothing."""

    def read(self, accept: Callable[[object], bool]) -> None:
        """Give every entry to `accept`, the oldest first, which tells whether it was valid."""

    def add(self, entry: Json) -> None:
        """Keep one more entry."""


class EntryFile:
    """A log in the data folder, with one entry a line.

    Lines are only ever added. So two games can use it at once, and a line that is damaged, or
    that a newer Huntbox wrote, is skipped but never deleted.
    """

    def __init__(self, name: str, contents: str) -> None:
        """Name the file, and say what it holds, such as "best times", for warnings."""
        self._path, self._contents = data_folder() / name, contents
        self._ends_in_newline = True
        self.problem = ""

    def read(self, accept: Callable[[object], bool]) -> None:
        """Give each line's entry to `accept`, and warn of the first that is not valid."""
        try:
            with self._path.open("rb") as file:
                data = file.read(_SIZE_LIMIT)
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self._warn(f"{self._contents} cannot be read ({error.strerror}), but play goes on.")
            self._ends_in_newline = False
            return
        for number, line in enumerate(data.splitlines(), 1):
            if line.strip() and not accept(_parsed(line)):
                self._warn(f"line {number} is damaged or from a newer Huntbox. It is skipped.")
        self._ends_in_newline = not data or data.endswith(b"\n")

    def add(self, entry: Json) -> None:
        """Add a line in one write. If the last `read` found a line cut short, end that first."""
        line = ("" if self._ends_in_newline else "\n") + json.dumps(entry) + "\n"
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write(line.encode())
        except OSError as error:
            self._warn(f"{self._contents} cannot be saved ({error.strerror}), but play goes on.")

    def _warn(self, problem: str) -> None:
        """Print a warning about the first problem only."""
        if not self.problem:
            self.problem = f"{self._path.name}: {problem}"
            note(f"Warning: {self._path}: {problem}")


def _parsed(line: bytes) -> object:
    """Read a line of JSON, or return None."""
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
