"""The start of a game, as a recording stores it: the level and the tick limit."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from huntbox.core.encoding import Json, to_json
from huntbox.core.errors import BadInput
from huntbox.core.recording import RECORD_AGAIN
from huntbox.core.vectors import Vector
from huntbox.storage.checking import checked
from huntbox.tomb.level import MAX_COORDINATE, MAX_ENERGY, MAX_ROWS, MAX_TICKS, Level
from huntbox.tomb.rules.labyrinth.layout import NO_LAYOUT, DoorRow, KeyColour, KeyRow, Layout, Look
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle

LONGEST_RUN = 1_000_000_000
"""The highest tick limit that can be set."""

_Coordinate = Annotated[float, Field(strict=True, ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Point = tuple[_Coordinate, _Coordinate]
_Points = Annotated[list[_Point], Field(max_length=MAX_ROWS)]


def _checked_area(area: tuple[float, float, float, float]) -> tuple[float, ...]:
    """Refuse a wall or a door that a level file could not hold."""
    left, top, right, bottom = area
    if right < left + 1 or bottom < top + 1:
        raise ValueError("Its width and height must be 1 or more")
    return area


_Area = Annotated[
    tuple[_Coordinate, _Coordinate, _Coordinate, _Coordinate], AfterValidator(_checked_area)
]
"""Left, top, right and bottom."""


class _Layout(BaseModel):
    """The shape of a labyrinth's layout."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    walls: Annotated[list[_Area], Field(max_length=MAX_ROWS)]
    doors: Annotated[list[tuple[_Area, KeyColour]], Field(max_length=MAX_ROWS)]
    keys: Annotated[list[tuple[_Point, KeyColour]], Field(max_length=MAX_ROWS)]
    traps: _Points
    mummies: _Points
    jackals: _Points
    pharaoh: _Point | None
    look: Look

    def layout(self) -> Layout:
        """Return it as the rules take it."""
        return Layout(
            walls=tuple(Rectangle(*area) for area in self.walls),
            doors=tuple(DoorRow(Rectangle(*area), colour) for area, colour in self.doors),
            keys=tuple(KeyRow(complex(*point), colour) for point, colour in self.keys),
            traps=_vectors(self.traps),
            mummies=_vectors(self.mummies),
            jackals=_vectors(self.jackals),
            pharaoh=None if self.pharaoh is None else complex(*self.pharaoh),
            look=self.look,
        )


class _Start(BaseModel):
    """The shape of a start, with the same limits as a level file."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    player: _Point
    energy: Annotated[int, Field(strict=True, ge=0, le=MAX_ENERGY)]
    treasure: _Point | None
    zombies: _Points
    sandwiches: _Points
    max_ticks: Annotated[int, Field(strict=True, ge=1, le=LONGEST_RUN)]
    layout: _Layout | None = None


def start_of(level: Level, max_ticks: int = MAX_TICKS) -> Json:
    """Return the start from which `GAME.begin` plays this level."""
    start: Json = to_json(
        {
            "player": complex(level.start),
            "energy": level.energy,
            "treasure": None if level.treasure is None else complex(level.treasure),
            "zombies": [complex(zombie) for zombie in level.zombies],
            "sandwiches": [complex(sandwich) for sandwich in level.sandwiches],
            "max_ticks": max_ticks,
        }
        | ({} if level.layout == NO_LAYOUT else {"layout": level.layout})
    )
    return start


def read_start(
    data: Json, what: str = "the tomb's start", cure: str = RECORD_AGAIN
) -> tuple[Level, int]:
    """Return a start's level and tick limit, or raise `BadInput`."""
    start = checked(_Start, data, what, cure)
    level = Level(
        complex(*start.player),
        start.energy,
        None if start.treasure is None else complex(*start.treasure),
        _vectors(start.zombies),
        _vectors(start.sandwiches),
        start.layout.layout() if start.layout else NO_LAYOUT,
    )
    if level.rows > MAX_ROWS:
        raise BadInput(f"the level has more than {MAX_ROWS:,} rows", cure)
    return level, start.max_ticks


def _vectors(points: list[tuple[float, float]]) -> tuple[Vector, ...]:
    """Turn pairs of numbers into vectors."""
    return tuple(complex(*point) for point in points)
