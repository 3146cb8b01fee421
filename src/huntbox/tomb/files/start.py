"""The start of a game, as a recording stores it: the level and the tick limit."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from huntbox.core.encoding import Json, to_json
from huntbox.core.errors import BadInput
from huntbox.core.recording import RECORD_AGAIN
from huntbox.storage.checking import checked
from huntbox.tomb.level import MAX_COORDINATE, MAX_ENERGY, MAX_ROWS, MAX_TICKS, Level

LONGEST_RUN = 1_000_000_000
"""The highest tick limit that can be set."""

_Coordinate = Annotated[float, Field(strict=True, ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Point = tuple[_Coordinate, _Coordinate]


class _Start(BaseModel):
    """The shape of a start, with the same limits as a level file."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    player: _Point
    energy: Annotated[int, Field(strict=True, ge=0, le=MAX_ENERGY)]
    treasure: _Point | None
    zombies: Annotated[list[_Point], Field(max_length=MAX_ROWS)]
    sandwiches: Annotated[list[_Point], Field(max_length=MAX_ROWS)]
    max_ticks: Annotated[int, Field(strict=True, ge=1, le=LONGEST_RUN)]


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
        tuple(complex(*point) for point in start.zombies),
        tuple(complex(*point) for point in start.sandwiches),
    )
    if level.rows > MAX_ROWS:
        raise BadInput(f"the level has more than {MAX_ROWS:,} rows", cure)
    return level, start.max_ticks
