"""The scout, which explores a labyrinth by breadth-first search."""

from collections import deque
from collections.abc import Callable, Set

from huntbox.core.encoding import Json
from huntbox.core.vectors import Vector, distance
from huntbox.tomb.actions import Action
from huntbox.tomb.bots.autopilot import Autopilot
from huntbox.tomb.labyrinth_view import LabyrinthView
from huntbox.tomb.rules.constants import SHOOTING_RANGE
from huntbox.tomb.rules.labyrinth.enemy import EnemyKind
from huntbox.tomb.rules.labyrinth.tiles import Tile, beside, block_round, centre_of, tile_at
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.view import View


class Scout:
    """Walks to the nearest thing that she wants or has not seen. She shoots, but never dodges."""

    def __init__(self) -> None:
        self._floor: set[Tile] = set()
        self._seen: set[Tile] = set()
        self._near_traps: set[Tile] = set()
        self._doors: dict[Tile, str] = {}
        self._wanted: set[Tile] = set()
        self._treasure: Tile | None = None
        self._step: tuple[Tile, Tile] | None = None

    def act(self, view: View) -> Json:
        """Search again from each new tile. Outside a labyrinth, play as the autopilot."""
        if not isinstance(view, LabyrinthView):
            return Autopilot().act(view)
        self._remember_things(view)
        if self._step is None or self._step[0] != view.tile or self._step[1] == view.tile:
            self._remember_tiles(view)
            self._step = view.tile, self._next_tile(view)
        return Action(toward=centre_of(self._step[1]), fire_at=_target(view)).as_json()

    def _remember_things(self, view: LabyrinthView) -> None:
        """Note where things are. What lay beside her, and is no longer seen, has been taken."""
        self._wanted.difference_update((view.tile, *beside(view.tile)))
        self._wanted.update(tile_at(key.position) for key in view.loose_keys)
        self._wanted.update(tile_at(sandwich.position) for sandwich in view.sandwiches)
        if view.treasure is not None:
            self._treasure = tile_at(view.treasure)
        for trap in view.traps:
            self._near_traps.update(block_round(tile_at(trap.position)))

    def _remember_tiles(self, view: LabyrinthView) -> None:
        """Add to the map. A door counts as floor once she has its key."""
        self._doors |= {tile: door.colour for door in view.doors for tile in door.tiles}
        self._floor.update(view.floor)
        self._floor.update(tile for tile, colour in self._doors.items() if colour in view.held_keys)
        self._floor.difference_update(view.walls)
        self._seen.update(view.floor, view.walls, self._doors)

    def _next_tile(self, view: LabyrinthView) -> Tile:
        """Head for the treasure, or else explore. Cross a trap only if there is no other way."""

        def is_treasure(tile: Tile) -> bool:
            return tile == self._treasure

        def is_new(tile: Tile) -> bool:
            return tile in self._wanted or not self._seen.issuperset(beside(tile))

        can_win = self._treasure is not None and not view.is_guarded
        for floor in self._floor - self._near_traps, self._floor:
            for is_goal in (is_treasure, is_new) if can_win else (is_new, is_treasure):
                if step := first_step(view.tile, floor, is_goal):
                    return step
        return view.tile


def first_step(start: Tile, floor: Set[Tile], is_goal: Callable[[Tile], bool]) -> Tile | None:
    """Return the first tile on the shortest way to the nearest goal, if there is a way."""
    first = {tile: tile for tile in beside(start) if tile in floor}
    queue = deque(first)
    while queue:
        tile = queue.popleft()
        if is_goal(tile):
            return first[tile]
        for neighbour in beside(tile):
            if neighbour in floor and neighbour not in first:
                first[neighbour] = first[tile]
                queue.append(neighbour)
    return None


def _target(view: LabyrinthView) -> Vector | None:
    """Return the position of an enemy that a shot would hurt, and would probably hit."""
    for enemy in view.awake:
        gap = distance(view.position, enemy.position)
        if enemy.kind == EnemyKind.ZOMBIE and gap < SHOOTING_RANGE / 2:
            return enemy.position
        if enemy.kind != EnemyKind.MUMMY and enemy.mood == Mood.DAZED and gap < SHOOTING_RANGE:
            return enemy.position
    return None
