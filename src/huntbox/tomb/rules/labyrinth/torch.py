"""The torch: what the explorer sees, and what she remembers of the map."""

import math
from collections.abc import Iterator, Set
from copy import copy, deepcopy
from itertools import filterfalse, product
from typing import Self

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import Tile, tile_at


class Torch:
    """She sees a point that is within the torch's reach and has no wall in front of it."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._eye, self._reach = 0j, 0.0
        self._lit_from: tuple[Tile, float] | None = None
        self._floor: tuple[Tile, ...] = ()
        self._walls: tuple[Tile, ...] = ()
        self._remembered: dict[Tile, None] = {}

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        """Copy it without copying each tile, since a replay keeps hundreds of copies."""
        twin = copy(self)
        twin._maze, twin._remembered = deepcopy(self._maze, memo), self._remembered.copy()
        return twin

    @property
    def reach(self) -> float:
        """How far she sees."""
        return self._reach

    @property
    def floor(self) -> tuple[Tile, ...]:
        """The tiles of floor whose middles she sees."""
        return self._floor

    @property
    def walls(self) -> tuple[Tile, ...]:
        """The tiles of wall or shut door that touch a tile whose middle she sees."""
        return self._walls

    @property
    def remembered(self) -> Set[Tile]:
        """Every tile that she has ever seen, in the order in which she first saw them."""
        return self._remembered.keys()

    def shows(self, point: Vector) -> bool:
        """Tell whether she sees a point."""
        return self._maze.is_in_reach(self._eye, point, self._reach)

    def hold(self, eye: Vector, reach: float, *, has_maze_changed: bool = False) -> None:
        """Move the torch. Finding the lit tiles is slow, so it is done once for each tile."""
        self._eye, self._reach = eye, reach
        if self._lit_from == (tile_at(eye), reach) and not has_maze_changed:
            return
        self._lit_from = tile_at(eye), reach
        is_floor, floor, edge = self._maze.is_floor, list[Tile](), set[Tile]()
        for row, first, last in self._lit_runs():
            floor += filter(is_floor, product(range(first, last + 1), [row]))
            edge.update(product(range(first - 1, last + 2), range(row - 1, row + 2)))
        self._floor = tuple(floor)
        self._walls = tuple(sorted(filterfalse(is_floor, edge.difference(floor))))
        self._remembered |= dict.fromkeys(self._floor + self._walls)

    def _lit_runs(self) -> Iterator[tuple[int, int, int]]:
        """Yield (row, first column, last column) for each run of tiles whose middles she sees."""
        eye, reach = self._eye, self._reach
        x, y = eye.real, eye.imag
        walls = [  # as seen from her, so that she is at (0, 0)
            Rectangle(left - x, top - y, right - x, bottom - y)
            for left, top, right, bottom in self._maze.obstacles_in(
                Rectangle.around(eye).grown(reach)
            )
        ]
        for row in _tiles_between(y - reach, y + reach):
            down = (row + 0.5) * TILE - y
            half_width = math.sqrt(max(reach * reach - down * down, 0.0))
            shadows = sorted(filter(None, [_shadow(wall, down) for wall in walls]))
            lit_from = -half_width
            for dark_from, dark_to in *shadows, (half_width, half_width):
                lit_to = min(dark_from, half_width)
                if lit_from < lit_to and (columns := _tiles_between(x + lit_from, x + lit_to)):
                    yield row, columns[0], columns[-1]
                lit_from = max(lit_from, dark_to)


def _tiles_between(low: float, high: float) -> range:
    """Return the columns, or the rows, whose middles lie strictly between two coordinates."""
    return range(math.floor(low / TILE - 0.5) + 1, math.ceil(high / TILE - 0.5))


def _shadow(wall: Rectangle, down: float) -> tuple[float, float] | None:
    """Return from which x to which a wall hides the line y = `down` from an eye at (0, 0)."""
    left, top, right, bottom = wall
    if down < 0:  # A line above her is the mirror image of one below.
        top, bottom, down = -bottom, -top, -down
    if top > down or bottom <= 0:
        return None
    # A point of the wall at height y casts its shadow `down / y` times as far out to the side.
    least, most = max(down / bottom, 1.0), down / top if top > 0 else math.inf
    return left * (most if left < 0 else least), right * (most if right > 0 else least)
