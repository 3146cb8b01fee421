"""Dijkstra's search over the tiles that the planner knows."""

import math
from collections.abc import Iterator
from heapq import heappop, heappush

from huntbox.tomb.bots.labyrinth.known_map import KnownMap
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.tiles import Tile

TRAP_COST = 60 * TILE
"""She would walk this many pixels farther to keep off a trap."""

_DIAGONAL = 45  # pixels between the middles of two tiles that share a corner
_STEPS = (1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)


class Search:
    """The cheapest ways between one tile and all others. It goes only as far as it is asked to."""

    def __init__(self, known: KnownMap, origin: Tile) -> None:
        self._known = known
        self._queue = [(0, origin)]
        self._best = {origin: 0}
        self._finished: dict[Tile, int] = {}
        self._order: list[tuple[Tile, int]] = []
        self._came_from: dict[Tile, Tile] = {}

    def __iter__(self) -> Iterator[tuple[Tile, int]]:
        """Yield each tile that can be reached, with its cost in pixels, the cheapest first."""
        index = 0
        while index < len(self._order) or self._finish_next():
            yield self._order[index]
            index += 1

    def cost_of(self, tile: Tile) -> float:
        """Return the cost in pixels of the way to a tile, or infinity if none is known."""
        while tile not in self._finished and tile in self._known.floor and self._finish_next():
            pass
        return self._finished.get(tile, math.inf)

    def way_from(self, tile: Tile) -> Iterator[Tile]:
        """Yield the tiles that lead from this one back to the origin."""
        self.cost_of(tile)
        while tile in self._came_from:
            tile = self._came_from[tile]
            yield tile

    def _finish_next(self) -> bool:
        """Find the cost of one more tile. Return False if there is none left."""
        queue, best, finished = self._queue, self._best, self._finished
        floor, trapped = self._known.floor, self._known.trapped
        while queue and queue[0][1] in finished:
            heappop(queue)
        if not queue:
            return False
        cost, tile = heappop(queue)
        finished[tile] = cost
        self._order.append((tile, cost))
        self._known.tiles_searched += 1
        column, row = tile
        for across, down in _STEPS:
            other = column + across, row + down
            if other in finished or other not in floor:
                continue
            total = cost + TILE
            if across and down:
                one, two = (column + across, row), (column, row + down)
                if one not in floor or two not in floor or one in trapped or two in trapped:
                    continue  # She may not cut a corner.
                total = cost + _DIAGONAL
            if other in trapped and trapped[other] != trapped.get(tile):
                total += TRAP_COST
            if other not in best or total < best[other]:
                best[other], self._came_from[other] = total, tile
                heappush(queue, (total, other))
        return True
