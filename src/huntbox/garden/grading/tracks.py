"""Reading a student's tracks file: where the ladybird and each aphid were on every tick."""

import csv
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.core.wording import listed, shortened
from huntbox.storage.text import MEGABYTE, decoded

SIZE_LIMIT = 20 * MEGABYTE

_NEEDED = ("tick", "id", "kind", "x", "y", "radius")
_LARGEST = 1e9  # No position or tick is larger, and arithmetic on these cannot overflow.


class Sighting(NamedTuple):
    """One row: a thing's place on a tick."""

    tick: int
    place: Vector
    radius: float


class Aphid(NamedTuple):
    """An aphid's first and last rows."""

    first: Sighting
    last: Sighting


@dataclass(frozen=True)
class Tracks:
    """The ladybird on each tick from the first, and the aphids in the order of their coming."""

    ladybird: list[Sighting]
    aphids: list[Aphid]

    @property
    def last_tick(self) -> int:
        """The tick of the last rows."""
        return self.ladybird[-1].tick

    def ladybird_at(self, tick: int) -> Sighting:
        """Return the ladybird's row for a tick, or her nearest row if the file has none."""
        return self.ladybird[min(max(tick - self.ladybird[0].tick, 0), len(self.ladybird) - 1)]


def is_tracks(data: bytes) -> bool:
    """Tell whether a file begins like a tracks file."""
    start = data[:400].replace(b"\0", b"").lower()
    return all(name.encode() in start for name in ("tick", "kind", "radius"))


def read_tracks(data: bytes) -> Tracks:
    """Read tracks, however a spreadsheet saved them, or raise `BadInput` with the line."""
    ladybird: list[Sighting] = []
    aphids: list[Aphid] = []
    latest: dict[str, int] = {}  # for each id, its place in `aphids`
    for line, row in _rows(data):
        tick, x, y, radius = (_number(row, name, line) for name in ("tick", "x", "y", "radius"))
        seen, kind = Sighting(int(tick), complex(x, y), radius), row["kind"].lower()
        if kind == "prey":
            expected = ladybird[-1].tick + 1 if ladybird else min(seen.tick, 1)
            if seen.tick != expected:
                written = shortened(row["tick"], 20)
                cause = f"the ladybird's row is for tick {written}, where {expected} was due"
                raise BadInput(cause, "Write one row for her on every tick.", line=line)
            ladybird.append(seen)
        elif kind != "food":
            cause = f"the kind is {shortened(row['kind'], 20)!r}"
            raise BadInput(cause, "Write prey for the ladybird, or food.", line=line)
        elif (place := latest.get(row["id"])) is not None and aphids[place].last.tick == tick - 1:
            aphids[place] = Aphid(aphids[place].first, seen)
        else:
            latest[row["id"]] = len(aphids)
            aphids.append(Aphid(seen, seen))
    if len(ladybird) < 3:
        raise BadInput("the ladybird has fewer than three rows", "Write one on every tick.")
    return Tracks(ladybird, aphids)


def _rows(data: bytes) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield each row under the header, with its line's number and its cells by column."""
    if len(data) > SIZE_LIMIT:
        raise BadInput(f"the file is larger than {SIZE_LIMIT // MEGABYTE} MB", "Run for less long.")
    lines = list(enumerate((decoded(data) or "").splitlines(), 1))
    start = next((n for n, line in lines if "tick" in line.lower() and "kind" in line.lower()), 1)
    separator = max(",;\t", key=lines[start - 1][1].count) if lines else ","
    header: list[str] = []
    for number, line in lines[start - 1 :]:
        try:
            raw = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        except csv.Error:
            raise BadInput("the line is too long", line=number) from None
        cells = [cell.strip() for cell in raw]
        if header and any(cells):
            yield number, dict(zip(header, cells + [""] * len(header), strict=False))
        elif not header:
            header = [cell.lower() for cell in cells]
            if missing := [name for name in _NEEDED if name not in header]:
                cure = "Begin with tick,id,kind,x,y,heading,speed,radius,energy."
                raise BadInput(f"the header has no {listed(missing, 'or')}", cure, line=number)


def _number(row: dict[str, str], name: str, line: int) -> float:
    """Read a cell as a number, with either decimal mark."""
    try:
        number = float(row[name].replace(",", "."))
    except ValueError:
        number = math.nan
    if not abs(number) < _LARGEST:
        cause = f"{name} is {shortened(row[name], 20)!r}"
        raise BadInput(cause, "Write a number such as 412.5.", line=line)
    return number
