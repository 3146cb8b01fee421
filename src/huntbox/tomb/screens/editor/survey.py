"""What the editor needs to know of a labyrinth on every frame. It is worked out once a change."""

from functools import lru_cache
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.tomb.level import Level, StartsInWall
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.rulesets import WALLED_RULES


class Survey(NamedTuple):
    """How large a labyrinth is, and what must be mended before it can be played."""

    extent: Rectangle
    in_walls: tuple[Vector, ...]
    """Where things start in a wall or a door."""
    problem: str
    """A sentence for the level's author, or nothing."""


@lru_cache(maxsize=2)
def survey_of(level: Level) -> Survey:
    """Measure a labyrinth, and look for problems."""
    in_walls, problem = [], ""
    try:
        level.check_fits(WALLED_RULES)
    except StartsInWall:
        in_walls = [error.point for error in level.starts_in_walls()]
        first, more = in_walls[0], len(in_walls) - 1
        problem = f"Cannot be played: the thing at {first.real:g}, {first.imag:g} is in a wall"
        problem += f", with {more} more." if more else "."
    except BadInput as error:
        problem = f"Cannot be played: {error.cause}."
    return Survey(level.maze().extent, tuple(in_walls), problem)
