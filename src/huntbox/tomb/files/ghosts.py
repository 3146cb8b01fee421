"""Ghosts: the route of the quickest win of each level, which the player races next time.

Each ghost is a file whose name holds its level and its time. So two windows never write over
each other's ghost, and starting a level reads one small file.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field

from huntbox.core.encoding import digest, to_text
from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.storage.folders import data_folder
from huntbox.storage.output import file_stamp, make_folder, write_text
from huntbox.storage.text import MEGABYTE, read_text
from huntbox.terminal.console import note
from huntbox.tomb.files.start import LONGEST_RUN, start_of
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules

VERSION = 1
MOST_POINTS = 2_000
MOST_GHOSTS = 50
"""How many are kept in each group. It is more than the campaigns have levels."""

_Coordinate = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


class GhostGroup(StrEnum):
    """Where a level comes from. A new ghost can push out only an old one of its own group."""

    CAMPAIGN = "campaign"
    OWN = "own"
    DESCENT = "descent"


@dataclass(frozen=True)
class Ghost:
    """A win: how long it took, and where she was at evenly spaced moments from start to end."""

    ticks: int
    route: Sequence[Vector]

    @classmethod
    def of_win(cls, positions: Sequence[Vector]) -> Self:
        """Make a ghost from her position at the start and after every tick."""
        whole = cls(len(positions) - 1, positions)
        gaps = min(whole.ticks, MOST_POINTS - 1)
        points = (whole.position(whole.ticks * number / gaps) for number in range(gaps + 1))
        return cls(whole.ticks, [complex(round(at.real), round(at.imag)) for at in points])

    def position(self, tick: float) -> Vector:
        """Return where it is at a moment, which may lie between two ticks."""
        gaps = len(self.route) - 1
        along = min(max(tick, 0), self.ticks) * gaps / self.ticks
        index = min(int(along), gaps - 1)
        return self.route[index] + (self.route[index + 1] - self.route[index]) * (along - index)


class _Document(BaseModel, strict=True):
    """The fields of format version 1."""

    version: Literal[1]
    level: str
    ticks: Annotated[int, Field(ge=1, le=LONGEST_RUN)]
    route: Annotated[
        list[tuple[_Coordinate, _Coordinate]], Field(min_length=2, max_length=MOST_POINTS)
    ]


def ghost_key(level: Level, rules: Rules) -> str:
    """Return a digest of a level's content and rules."""
    # Every number becomes a float, so that a wall at 64 and one at 64.0 give the same key.
    content = json.loads(to_text(start_of(level)), parse_int=float)
    return digest((rules, rules.properties.version, content))


class Ghosts:
    """The ghosts in the data folder. It never raises an error, so that play always goes on."""

    def __init__(self) -> None:
        self._folder = data_folder() / "ghosts"
        self._warnings: set[str] = set()

    def best(self, key: str) -> Ghost | None:
        """Return the quickest ghost of a level that can be read."""
        ghosts = [ghost for path in self._files(key) if (ghost := self._read(path, key))]
        return min(ghosts, key=lambda ghost: ghost.ticks, default=None)

    def has_file(self, key: str) -> bool:
        """Tell whether a level has a ghost's file, even a damaged one."""
        return bool(self._files(key))

    def keep(self, key: str, ghost: Ghost, group: GhostGroup) -> bool:
        """Store a ghost unless the level has one as quick. Tell whether it was stored."""
        others = {path: self._read(path, key) for path in self._files(key)}
        if any(other and other.ticks <= ghost.ticks for other in others.values()):
            return False
        if self._files(key, GhostGroup.CAMPAIGN):  # The player has a copy of a campaign level.
            group = GhostGroup.CAMPAIGN
        name = f"{key}-{ghost.ticks}-{group}.json"
        route = [(int(point.real), int(point.imag)) for point in ghost.route]
        document = {"version": VERSION, "level": key, "ticks": ghost.ticks, "route": route}
        try:
            make_folder(self._folder)
            write_text(self._folder / name, to_text(document) + "\n")
        except (BadInput, OSError) as error:
            self._warn(f"the ghost cannot be saved, but play goes on. {error}")
            return False
        slower = [path for path, other in others.items() if other]
        _delete(slower)
        oldest_first = sorted(self._files(group=group), key=lambda path: file_stamp(path) or ())
        _delete(oldest_first[:-MOST_GHOSTS])
        return True

    def _files(self, key: str = "*", group: str = "*") -> list[Path]:
        """List the files of one level, or of one group."""
        try:
            return list(self._folder.glob(f"{key}-*-{group}.json"))
        except OSError:  # The folder may be unreadable.
            return []

    def _read(self, path: Path, key: str) -> Ghost | None:
        """Read a ghost, or warn that it cannot be used."""
        with suppress(BadInput, ValueError):
            stored = _Document.model_validate_json(read_text(path, "ghost", MEGABYTE))
            if stored.level == key:
                return Ghost(stored.ticks, [complex(*point) for point in stored.route])
        if file_stamp(path):  # If it has gone, another window has just replaced it.
            self._warn(f"{path}: this ghost is damaged or from a newer Huntbox. It is ignored.")
        return None

    def _warn(self, problem: str) -> None:
        """Print each warning once."""
        if problem not in self._warnings:
            self._warnings.add(problem)
            note(f"Warning: {problem}")


def _delete(paths: Sequence[Path]) -> None:
    """Delete files. Another window may have done so already."""
    for path in paths:
        with suppress(OSError):
            path.unlink()
