"""A labyrinth's map as if she had seen all of it. No bot in a contest is given this."""

from collections.abc import Iterable, Iterator

from huntbox.core.vectors import Vector
from huntbox.tomb.bots.labyrinth.known_map import KnownMap, Place, place_of
from huntbox.tomb.labyrinth_view import Key
from huntbox.tomb.level import Level
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.tiles import (
    Tile,
    beside,
    block_round,
    centre_of,
    square_of,
    tile_at,
)
from huntbox.tomb.view import Sandwich


def floor_of(level: Level) -> Iterator[Tile]:
    """Yield each tile to which she could walk if every door were open, the nearest first."""
    maze = Maze(level.maze().extent, level.layout.walls)
    near = filter(maze.is_floor, block_round(tile_at(level.start)))
    tiles = [tile for tile in near if maze.is_clear(level.start, centre_of(tile))]
    found = set(tiles)
    for tile in tiles:
        yield tile
        more = [each for each in beside(tile) if each not in found and maze.is_floor(each)]
        found.update(more)
        tiles += more


def whole_map(level: Level, floor: Iterable[Tile] | None = None) -> KnownMap:
    """Return a map of all but the roaming enemies. `floor` is `floor_of(level)`, if at hand."""
    known, layout, maze = KnownMap(), level.layout, level.maze()
    colours = dict(layout.doors)
    for tile in floor_of(level) if floor is None else floor:
        known.seen.update((tile, *beside(tile)))
        if doors := maze.obstacles_in(square_of(tile)):
            known.doors[tile] = colours[doors[0]]
        else:
            known.floor[tile] = 0

    def place(point: Vector) -> Place:
        near = (tile for tile in block_round(tile_at(point)) if tile in known.floor)
        return place_of(point, [tile for tile in near if maze.is_clear(point, centre_of(tile))])

    for trap in layout.traps:
        known.add_trap(trap)
    known.sandwiches = {Sandwich(*each): place(each[1]) for each in enumerate(level.sandwiches)}
    known.keys = {Key(id_, *key): place(key.position) for id_, key in enumerate(layout.keys)}
    known.treasure = None if level.treasure is None else place(level.treasure)
    known.pharaoh = None if layout.pharaoh is None else place(layout.pharaoh)
    return known
