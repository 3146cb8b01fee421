"""The file of best times in the campaign, and the stars that a time earns.

The file has one JSON object a line, and lines are only ever added. So two games can use it at
once, and a line that is damaged, or that a newer Huntbox wrote, is skipped but never deleted.
"""

import json

from huntbox.storage.folders import data_folder
from huntbox.terminal.console import note
from huntbox.tomb.level import MAX_TICKS

FILE_NAME = "tomb-progress.jsonl"
VERSION = 1
MOST_STARS = 3

_TWO_STARS = 1.35  # times par
_SIZE_LIMIT = 5_000_000


def stars_for(ticks: int, par: int) -> int:
    """Give three stars for par or better, two for a time near par, and one for any other win."""
    return 1 + (ticks <= par * _TWO_STARS) + (ticks <= par)


class BestTimes:
    """The fewest ticks in which each level has been won, by the level's key."""

    def __init__(self) -> None:
        self._path = data_folder() / FILE_NAME
        self._best: dict[str, int] = {}
        self._has_warned = False
        self._read()

    def best(self, key: str) -> int | None:
        """Return the best time, if the level has been won."""
        return self._best.get(key)

    def record(self, key: str, ticks: int) -> bool:
        """Save the time of a win if it is the best so far, and tell whether it was."""
        ends_in_newline = self._read()  # Another game may have done better meanwhile.
        if ticks >= self._best.get(key, ticks + 1):
            return False
        self._best[key] = ticks
        line = json.dumps({"version": VERSION, "level": key, "ticks": ticks}) + "\n"
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write((line if ends_in_newline else "\n" + line).encode())
        except OSError as error:
            self._warn(f"best times cannot be saved ({error.strerror}), but play goes on.")
        return True

    def _read(self) -> bool:
        """Read the file's times, and tell whether a new line can be added straight after them."""
        try:
            with self._path.open("rb") as file:
                data = file.read(_SIZE_LIMIT)
        except (FileNotFoundError, NotADirectoryError):
            return True
        except OSError as error:
            self._warn(f"best times cannot be read ({error.strerror}), but play goes on.")
            return False
        for number, line in enumerate(data.splitlines(), 1):
            if line.strip() and not self._read_line(line):
                self._warn(f"line {number} is damaged or from a newer Huntbox. It is skipped.")
        return not data or data.endswith(b"\n")

    def _read_line(self, line: bytes) -> bool:
        """Read one line, and tell whether it was valid."""
        try:
            entry = json.loads(line)
        except (ValueError, RecursionError):
            return False
        match entry:
            case {"version": version, "level": str(key), "ticks": ticks} if (
                version == VERSION and type(ticks) is int and 0 < ticks <= MAX_TICKS
            ):
                self._best[key] = min(ticks, self._best.get(key, ticks))
                return True
        return False

    def _warn(self, problem: str) -> None:
        """Print a warning about the first problem only."""
        if not self._has_warned:
            note(f"Warning: {self._path}: {problem}")
        self._has_warned = True
