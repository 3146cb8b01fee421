"""The best times in the campaign, and the stars that a time earns."""

from huntbox.storage.entry_log import EntryFile, EntryLog
from huntbox.tomb.level import MAX_TICKS

FILE_NAME = "tomb-progress.jsonl"
VERSION = 1
MOST_STARS = 3

_TWO_STARS = 1.35  # times par


def stars_for(ticks: int, par: int) -> int:
    """Give three stars for par or better, two for a time near par, and one for any other win."""
    return 1 + (ticks <= par * _TWO_STARS) + (ticks <= par)


class BestTimes:
    """The fewest ticks in which each level has been won, by the level's key."""

    def __init__(self, log: EntryLog | None = None) -> None:
        """Keep them in `log`, or else in their file in the data folder."""
        self._log = log or EntryFile(FILE_NAME, "best times")
        self._best: dict[str, int] = {}
        self._log.read(self._accept)

    def best(self, key: str) -> int | None:
        """Return the best time, if the level has been won."""
        return self._best.get(key)

    def record(self, key: str, ticks: int) -> bool:
        """Save the time of a win if it is the best so far, and tell whether it was."""
        self._log.read(self._accept)  # Another game may have done better meanwhile.
        if ticks >= self._best.get(key, ticks + 1):
            return False
        self._best[key] = ticks
        self._log.add({"version": VERSION, "level": key, "ticks": ticks})
        return True

    def _accept(self, entry: object) -> bool:
        """Take one stored entry, and tell whether it was valid."""
        match entry:
            case {"version": version, "level": str(key), "ticks": ticks} if (
                version == VERSION and type(ticks) is int and 0 < ticks <= MAX_TICKS
            ):
                self._best[key] = min(ticks, self._best.get(key, ticks))
                return True
        return False
