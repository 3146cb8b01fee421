"""How enemies find their way round walls: a breadth-first search outward from the explorer."""

from collections import deque
from copy import deepcopy

from huntbox.core.vectors import Vector, distance
from huntbox.tomb.rules.labyrinth.constants import CHASE_TILES
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.tiles import Tile, beside, block_round, centre_of, tile_at


class Routes:
    """The shortest ways to one point. The search goes only as far as it is asked to."""

    def __init__(self, maze: Maze, goal: Vector) -> None:
        self._maze, self._goal = maze, goal
        self._steps: dict[Tile, int] = {}
        self._next: dict[Tile, Tile] = {}
        self._queue: deque[Tile] = deque()
        if (tile := self._floor_at(goal)) is not None:
            self._steps[tile] = 0
            self._queue.append(tile)

    def __deepcopy__(self, memo: dict[int, object]) -> "Routes":
        """A copy searches again, which finds the same ways and is quicker than copying them."""
        return Routes(deepcopy(self._maze, memo), self._goal)

    @property
    def goal(self) -> Vector:
        """The point to which the routes lead."""
        return self._goal

    def is_within(self, start: Vector, tiles: int) -> bool:
        """Tell whether someone could walk from `start` to the goal in this many tiles."""
        tile = self._floor_at(start)
        return tile is not None and self._search_for(tile, tiles)

    def waypoint(self, start: Vector) -> Vector | None:
        """Return where to head next from `start`, or None if the way is too long or is shut."""
        tile = self._floor_at(start)
        if tile is None or not self._search_for(tile, CHASE_TILES):
            return None
        following = self._next.get(tile, tile)
        after_that = self._next.get(following, following)
        for ahead in after_that, following:  # Looking two tiles ahead cuts the corners.
            if self._maze.is_walkable(start, centre_of(ahead)):
                return centre_of(ahead)
        return centre_of(tile)

    def _search_for(self, wanted: Tile, most_steps: int) -> bool:
        """Go on with the search until it finds a tile. Tell whether that is near enough."""
        steps, queue, is_floor = self._steps, self._queue, self._maze.is_floor
        while wanted not in steps and queue and steps[queue[0]] < most_steps:
            tile = queue.popleft()
            for neighbour in beside(tile):
                if neighbour not in steps and is_floor(neighbour):
                    steps[neighbour] = steps[tile] + 1
                    self._next[neighbour] = tile
                    queue.append(neighbour)
        return steps.get(wanted, most_steps + 1) <= most_steps

    def _floor_at(self, point: Vector) -> Tile | None:
        """Return a point's tile. If a wall covers part of that, return the nearest floor."""
        maze, tile = self._maze, tile_at(point)
        if maze.is_floor(tile):
            return tile
        near = filter(maze.is_floor, block_round(tile))
        in_sight = [each for each in near if maze.is_clear(point, centre_of(each))]
        return min(in_sight, key=lambda each: distance(point, centre_of(each)), default=None)
