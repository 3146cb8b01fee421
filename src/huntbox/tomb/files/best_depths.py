"""The deepest floor that the player has reached: in ordinary descents, and in each daily one."""

from datetime import date

from huntbox.storage.entry_log import EntryFile
from huntbox.tomb.files.descent import MAX_DEPTH, Descent

FILE_NAME = "tomb-depths.jsonl"
VERSION = 1


class BestDepths:
    """The best depths in the data folder. It reads them afresh, as another window may add one."""

    def __init__(self) -> None:
        self._log = EntryFile(FILE_NAME, "best depths")
        self._best: dict[str | None, int] = {}

    def best(self, day: date | None = None) -> int:
        """Return the best depth of a day's descent, or else of ordinary ones. It is 0 if none."""
        self._log.read(self._accept)
        return self._best.get(day.isoformat() if day else None, 0)

    def record(self, descent: Descent) -> None:
        """Save the depth that a descent has reached, if it is the best so far."""
        if descent.depth > self.best(descent.day):
            day = descent.day.isoformat() if descent.day else None
            self._best[day] = descent.depth
            self._log.add({"version": VERSION, "day": day, "depth": descent.depth})

    def _accept(self, entry: object) -> bool:
        """Take one stored entry, and tell whether it was valid."""
        match entry:
            case {"version": version, "day": str() | None as day, "depth": depth} if (
                version == VERSION and type(depth) is int and 0 < depth <= MAX_DEPTH
            ):
                self._best[day] = max(depth, self._best.get(day, 0))
                return True
        return False
