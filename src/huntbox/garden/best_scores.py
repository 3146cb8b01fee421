"""A person's best scores in contests, with a table for each set of settings and opponents."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from huntbox.core.chance import MAX_SEED
from huntbox.core.encoding import digest
from huntbox.core.recording import PERSON, Opening
from huntbox.core.session import Session
from huntbox.garden.game import GAME
from huntbox.garden.match import GardenMatch
from huntbox.storage.entry_log import EntryFile, EntryLog

FILE_NAME = "garden-scores.jsonl"
VERSION = 1
TABLE_LENGTH = 5

_NOTE = "scores"  # In a recording's notes, the key of the table for which the game was begun.
_HIGHEST = 1e12


class Score(NamedTuple):
    """One game's score, with the seed that plays its garden again."""

    score: float
    seed: int
    date: str


def stored_scores() -> EntryLog:
    """Open the scores in the data folder."""
    return EntryFile(FILE_NAME, "best scores")


class BestScores:
    """Reads its log at every use, since another window may have added to it."""

    def __init__(self, log: EntryLog, version_of_bot: Callable[[str], str] = str) -> None:
        """`version_of_bot` gives text that changes when the named bot does."""
        self._log, self._version_of_bot = log, version_of_bot
        self._tables: dict[str, list[Score]] = {}

    @property
    def problem(self) -> str:
        """What went wrong in reading or keeping the scores, if anything."""
        return self._log.problem

    def entered(self, session: Session[GardenMatch]) -> Session[GardenMatch]:
        """Return a game that is about to begin, with a note of the table that it is played for."""
        opening = replace(session.opening, notes={_NOTE: self._key(session.opening)})
        return Session(session.game, opening, session.match)

    def key_of(self, opening: Opening) -> str | None:
        """Name a game's table. A game whose opponents changed after it began has none."""
        key = self._key(opening)
        return key if opening.notes.get(_NOTE) == key else None

    def table(self, key: str) -> list[Score]:
        """List the best scores, the highest first. Of equal ones, the earlier comes first."""
        self._log.read(self._accept)
        return self._tables.get(key, [])

    def record(self, key: str, score: float, seed: int) -> int | None:
        """Keep a score if it is among the best, and return its row in the table, from 0."""
        new, table = Score(round(score, 1), seed, date.today().isoformat()), self.table(key)
        if new.score > 0 and new not in table and self._insert(key, new):
            self._log.add({"version": VERSION, "contest": key, **new._asdict()})
            return self._tables[key].index(new)
        return None

    def _key(self, opening: Opening) -> str:
        """Digest the rules, the settings and the opponents. The name and the seed do not count."""
        assert isinstance(opening.start, dict)
        start = {part: value for part, value in opening.start.items() if part != "name"}
        bots = sorted(self._version_of_bot(bot) for bot in opening.players if bot != PERSON)
        return digest((GAME.rules[opening.rules], start, bots))

    def _insert(self, key: str, score: Score) -> bool:
        """Put a score in its table once, and tell whether it is high enough to stay there."""
        scores = dict.fromkeys([*self._tables.get(key, []), score])
        self._tables[key] = sorted(scores, key=lambda row: -row.score)[:TABLE_LENGTH]
        return score in self._tables[key]

    def _accept(self, entry: object) -> bool:
        """Take one stored entry, and tell whether it was valid."""
        match entry:
            case {"version": v, "contest": str(key), "score": n, "seed": seed, "date": str(day)}:
                is_score = type(n) in (int, float) and 0 < n < _HIGHEST
                if v == VERSION and is_score and type(seed) is int and 0 <= seed <= MAX_SEED:
                    self._insert(key, Score(n, seed, day[:10]))
                    return True
        return False
