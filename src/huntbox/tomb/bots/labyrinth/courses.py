"""How the planner would walk if nothing were in her way."""

import math
from itertools import islice, product
from typing import Protocol

from huntbox.core.vectors import Vector, distance, scaled, unit
from huntbox.tomb.bots.labyrinth.known_map import KnownMap, Place
from huntbox.tomb.bots.labyrinth.search import Search
from huntbox.tomb.rules.constants import EXPLORER_STEP
from huntbox.tomb.rules.labyrinth.tiles import Tile, block_round, centre_of, tile_at

_TILES_AHEAD = 6
_DUEL_DISTANCE = 140.0  # Her shots reach him, and there is room between his curses.


class Course(Protocol):
    """Says where to head from any point, so that she can leave it to dodge and come back."""

    def heading(self, position: Vector) -> Vector:
        """Return the direction in which to walk, of length 1, or zero to stand still."""

    def remaining(self, position: Vector) -> float:
        """Return how many pixels are left to walk."""


class Journey:
    """The cheapest known way to a place."""

    def __init__(self, known: KnownMap, goal: Place) -> None:
        self._known, self._goal = known, goal
        self._search = Search(known, goal.tile)
        self._waypoints: dict[Tile, tuple[Tile, Tile]] = {}

    def tiles_from(self, position: Vector) -> list[Tile]:
        """List the tiles that lie ahead."""
        return list(self._search.way_from(floor_near(self._known, position)))

    def heading(self, position: Vector) -> Vector:
        """Head for a tile some way ahead, or for a nearer one if she would brush a wall."""
        tile = floor_near(self._known, position)
        if tile == self._goal.tile:
            return unit(self._goal.point - position)
        for ahead in *self._ahead_of(tile), tile:
            heading = unit(centre_of(ahead) - position)
            if self._known.has_room_at(position + scaled(heading, EXPLORER_STEP)):
                return heading
        return unit(centre_of(self._ahead_of(tile)[1]) - position)

    def remaining(self, position: Vector) -> float:
        """Return the cost of the rest of the way, in pixels."""
        far, _ = self._ahead_of(floor_near(self._known, position))
        return self._search.cost_of(far) + distance(position, centre_of(far))

    def _ahead_of(self, tile: Tile) -> tuple[Tile, Tile]:
        """Return the farthest tile ahead with only safe floor between, and the next tile."""
        if tile not in self._waypoints:
            way = list(islice(self._search.way_from(tile), _TILES_AHEAD)) or [tile]
            clear = (ahead for ahead in reversed(way) if self._is_open_between(tile, ahead))
            self._waypoints[tile] = next(clear, way[0]), way[0]
        return self._waypoints[tile]

    def _is_open_between(self, one: Tile, other: Tile) -> bool:
        """Tell whether the whole block with these two corners is safe floor."""
        spans = (range(min(ends), max(ends) + 1) for ends in zip(one, other, strict=True))
        columns, rows = spans
        return all(map(self._known.is_safe, product(columns, rows)))


class Duel:
    """Keeps her at a good distance from the pharaoh."""

    def __init__(self, pharaoh: Vector) -> None:
        self._pharaoh = pharaoh

    def is_near(self, position: Vector) -> bool:
        """Tell whether she is near enough to stop her journey to him."""
        return distance(position, self._pharaoh) < _DUEL_DISTANCE + 2 * EXPLORER_STEP

    def heading(self, position: Vector) -> Vector:
        """Back away if he is too near."""
        is_too_near = distance(position, self._pharaoh) < _DUEL_DISTANCE
        return unit(position - self._pharaoh) if is_too_near else 0j

    def remaining(self, position: Vector) -> float:
        """Return how far she is from that distance."""
        return math.fabs(distance(position, self._pharaoh) - _DUEL_DISTANCE)


def floor_near(known: KnownMap, point: Vector) -> Tile:
    """Return a point's tile. If a wall covers part of that, return the nearest known floor."""
    tile = tile_at(point)
    if tile in known.floor:
        return tile
    near = (each for each in block_round(tile) if each in known.floor)
    return min(near, key=lambda each: distance(point, centre_of(each)), default=tile)
