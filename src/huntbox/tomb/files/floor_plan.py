"""The plan of a generated labyrinth: a grid of cells, and which of them are joined."""

from collections import deque
from collections.abc import Iterator, Set
from itertools import groupby, product
from typing import TypeAlias

from huntbox.core.chance import Random, shuffled
from huntbox.core.vectors import Vector
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import beside

Cell: TypeAlias = tuple[int, int]
Link: TypeAlias = tuple[Cell, Cell]
"""Two cells side by side, the upper or left one first."""

_WALL, _INSIDE = 2, 5  # tiles
_PITCH = _WALL + _INSIDE
_NARROW_SHARE = 0.4  # of the passages outside rooms


def link_of(one: Cell, other: Cell) -> Link:
    """Return the link between two cells, in either order."""
    return min(one, other), max(one, other)


def middle_of(cell: Cell) -> Vector:
    """Return the point in the middle of a cell."""
    x, y = ((index * _PITCH + _WALL + _INSIDE / 2) * TILE for index in cell)
    return complex(x, y)


def gap_of(link: Link, *, is_narrow: bool) -> Rectangle:
    """Return the hole in the wall between two cells."""
    (column, row), other = link
    margin = int(is_narrow)
    along, width = _WALL + margin, _INSIDE - 2 * margin
    left, top = column * _PITCH, row * _PITCH
    if other[1] == row:
        return _of_tiles(left + _PITCH, top + along, _WALL, width)
    return _of_tiles(left + along, top + _PITCH, width, _WALL)


class FloorPlan:
    """At first there is exactly one way between two cells, except within a room of 2 by 2."""

    def __init__(self, random: Random, columns: int, rows: int, rooms: list[Cell]) -> None:
        """Join the cells. `rooms` holds the top-left cell of each room."""
        self.cells: list[Cell] = list(product(range(columns), range(rows)))
        self.passages: dict[Link, bool] = {}
        """Each link that is open, and whether it is narrow."""
        self._random, self._size, self._rooms = random, (columns, rows), rooms
        self._regions = {cell: [cell] for cell in self.cells}
        for room in map(cells_of_room, rooms):
            for link in _links_among(room):
                self.join(link, is_narrow=False)
        self.within_rooms = set(self.passages)
        for link in shuffled(random, self.walled_links()):
            if self._regions[link[0]] is not self._regions[link[1]]:  # Kruskal's algorithm
                self.join(link)

    def walled_links(self) -> list[Link]:
        """List the links that have a whole wall across them."""
        return [link for link in _links_among(self.cells) if link not in self.passages]

    def join(self, link: Link, *, is_narrow: bool | None = None) -> None:
        """Open a passage, which is wide or narrow by chance unless that is given."""
        by_chance = self._random.fraction() < _NARROW_SHARE
        self.passages[link] = by_chance if is_narrow is None else is_narrow
        region, other = self._regions[link[0]], self._regions[link[1]]
        if region is not other:
            region += other
            self._regions |= dict.fromkeys(other, region)

    def exits(self, cell: Cell) -> list[Cell]:
        """List the cells that are joined to this one."""
        return [other for other in beside(cell) if link_of(cell, other) in self.passages]

    def ways_from(self, start: Cell, shut: Set[Link] = frozenset()) -> dict[Cell, list[Cell]]:
        """Return the shortest way to each cell that can be reached, the nearest cell first."""
        ways, queue = {start: [start]}, deque([start])
        while queue:
            cell = queue.popleft()
            for other in self.exits(cell):
                if other not in ways and link_of(cell, other) not in shut:
                    ways[other] = [*ways[cell], other]
                    queue.append(other)
        return ways

    def walls(self) -> tuple[Rectangle, ...]:
        """Return rectangles that cover all that is not floor."""
        columns, rows = (count * _PITCH + _WALL for count in self._size)
        solid = set(product(range(columns), range(rows)))
        for area in self._floor():
            left, top, right, bottom = (round(side / TILE) for side in area)
            solid -= set(product(range(left, right), range(top, bottom)))
        walls: dict[tuple[int, int, int], Rectangle] = {}  # by first column, width and next row
        for row in range(rows):
            line = [(column, row) for column in range(columns)]
            for is_solid, run in groupby(line, solid.__contains__):
                if is_solid:
                    (first, _), *rest = run
                    strip = _of_tiles(first, row, 1 + len(rest), 1)
                    above = walls.pop((first, len(rest), row), strip)  # It grows downward.
                    walls[first, len(rest), row + 1] = strip._replace(top=above.top)
        return tuple(walls.values())

    def _floor(self) -> Iterator[Rectangle]:
        """Yield the cells, the rooms and the passages."""
        for cells, side in (self.cells, _INSIDE), (self._rooms, _INSIDE + _PITCH):
            for column, row in cells:
                yield _of_tiles(column * _PITCH + _WALL, row * _PITCH + _WALL, side, side)
        for link, is_narrow in self.passages.items():
            yield gap_of(link, is_narrow=is_narrow)


def cells_of_room(corner: Cell) -> list[Cell]:
    """List the four cells of the room with this top-left cell."""
    return [(corner[0] + across, corner[1] + down) for across in (0, 1) for down in (0, 1)]


def _links_among(cells: list[Cell]) -> list[Link]:
    """List every link between two of these cells."""
    present = set(cells)
    return [(cell, other) for cell in cells for other in beside(cell)[:2] if other in present]


def _of_tiles(column: int, row: int, columns: int, rows: int) -> Rectangle:
    """Return the rectangle that covers a block of tiles."""
    return Rectangle.at(column * TILE, row * TILE, columns * TILE, rows * TILE)
