"""What the planner remembers of a labyrinth."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from huntbox.core.vectors import Vector, distance
from huntbox.tomb.labyrinth_view import Key, LabyrinthView
from huntbox.tomb.rules.constants import MEETING_REACH
from huntbox.tomb.rules.labyrinth.constants import BODY, TILE, TRAP_REACH
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.rules.labyrinth.tiles import Tile, beside, block_round, centre_of, tile_at
from huntbox.tomb.view import Sandwich

_Thing = TypeVar("_Thing", Key, Sandwich)


class Place(NamedTuple):
    """Somewhere to go: a tile of floor, and then a point on or near it."""

    tile: Tile
    point: Vector


class KnownMap:
    """The tiles and the things that she has seen."""

    def __init__(self) -> None:
        self.floor: dict[Tile, int] = {}
        """Where she can walk, including doors that she can open, and the tick when she saw it."""
        self.seen: set[Tile] = set()
        self.doors: dict[Tile, KeyColour] = {}
        self.traps: dict[Vector, None] = {}
        self.trapped: dict[Tile, Vector] = {}
        """The tiles whose middles a trap reaches, each with that trap."""
        self.sandwiches: dict[Sandwich, Place] = {}
        self.keys: dict[Key, Place] = {}
        self.treasure: Place | None = None
        self.pharaoh: Place | None = None
        """Where she last saw him."""
        self.door_opened_at = 0
        """The tick at which a door last opened."""
        self.tiles_searched = 0
        """How much work has been done on this map. It is counted so that it can be limited."""
        self._last_view: LabyrinthView | None = None

    def update(self, view: LabyrinthView) -> bool:
        """Add what she sees now. Tell whether a thing has appeared or gone."""
        last, before = self._last_view or view, self._things()
        if last is view or (view.floor, view.held_keys) != (last.floor, last.held_keys):
            self._add_tiles(view)
        for trap in view.traps:
            self.add_trap(trap.position)
        _update_places(self.sandwiches, last.sandwiches, view.sandwiches, view)
        _update_places(self.keys, last.loose_keys, view.loose_keys, view)
        if view.treasure is not None:
            self.treasure = place_of(view.treasure, view.floor)
        if self.pharaoh and distance(view.position, self.pharaoh.point) < MEETING_REACH:
            self.pharaoh = None
        for enemy in view.zombies:
            if enemy.kind == EnemyKind.PHARAOH:
                self.pharaoh = place_of(enemy.position, view.floor)
        self._last_view = view
        return self._things() != before

    def add_trap(self, trap: Vector) -> None:
        """Remember a trap."""
        if trap not in self.traps:
            self.traps[trap] = None
            for tile in block_round(tile_at(trap)):
                if distance(trap, centre_of(tile)) < TRAP_REACH:
                    self.trapped[tile] = trap

    def unlock(self, colours: Iterable[KeyColour], tick: int = 0) -> None:
        """Count the doors of these colours as floor."""
        for tile, colour in self.doors.items():
            if colour in colours:
                self.floor.setdefault(tile, tick)

    def is_frontier(self, tile: Tile) -> bool:
        """Tell whether a tile lies beside one that she has never seen."""
        return not self.seen.issuperset(beside(tile))

    def is_safe(self, tile: Tile) -> bool:
        """Tell whether a tile is floor with no trap."""
        return tile in self.floor and tile not in self.trapped

    def has_room_at(self, point: Vector) -> bool:
        """Tell whether her whole body would be on known floor."""
        x, y, floor = point.real, point.imag, self.floor
        left, right = math.floor((x - BODY) / TILE), math.floor((x + BODY) / TILE)
        top, bottom = math.floor((y - BODY) / TILE), math.floor((y + BODY) / TILE)
        return (
            (left, top) in floor
            and (right, bottom) in floor
            and (left, bottom) in floor
            and (right, top) in floor
        )

    def _things(self) -> object:
        """Sum up the things that are known, so that a change can be noticed."""
        counts = len(self.sandwiches), len(self.keys), len(self.traps)
        return *counts, self.treasure is None, self.pharaoh is None

    def _add_tiles(self, view: LabyrinthView) -> None:
        """Remember the floor, the walls and the doors in view."""
        for tile in view.floor:
            self.floor.setdefault(tile, view.tick)
        for tile in [*self.doors]:
            if tile in self.floor and (tile in view.floor or tile in view.walls):
                del self.doors[tile]
                self.door_opened_at = view.tick
        for tile in view.walls:  # A tile that was partly a door may be partly a wall too.
            self.floor.pop(tile, None)
        for door in view.doors:
            self.doors |= dict.fromkeys(door.tiles, door.colour)
            self.seen.update(door.tiles)
        self.seen.update(view.floor, view.walls)
        self.unlock(view.held_keys, view.tick)


def place_of(point: Vector, floor: Iterable[Tile]) -> Place:
    """Pair a point with its own tile if that is among this floor, or else with the nearest."""
    own = tile_at(point)
    if own in floor:
        return Place(own, point)
    return Place(min(floor, key=lambda tile: distance(point, centre_of(tile)), default=own), point)


def _update_places(
    places: dict[_Thing, Place],
    before: tuple[_Thing, ...],
    now: tuple[_Thing, ...],
    view: LabyrinthView,
) -> None:
    """Remember the things in view, and forget one that has vanished within her reach."""
    for thing in before:
        if thing not in now and distance(view.position, thing.position) < MEETING_REACH:
            places.pop(thing, None)
    for thing in now:
        if thing not in places or places[thing].tile != tile_at(thing.position):
            places[thing] = place_of(thing.position, view.floor)
