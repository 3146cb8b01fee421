"""Plays a `LabyrinthTomb` for the rest of Huntbox, and shows only what the explorer sees."""

from collections.abc import Iterable, Sequence, Set
from copy import copy, deepcopy
from typing import Self, TypeVar

from huntbox.core.vectors import Vector, distance, unit
from huntbox.tomb.labyrinth_view import Curse, Door, Enemy, Key, LabyrinthView, Remembered, Trap
from huntbox.tomb.level import MAX_TICKS, Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.entity import Entity
from huntbox.tomb.rules.events import Ended, Event, Fired, Flew, Missed, Opened
from huntbox.tomb.rules.labyrinth import enemy as enemy_rules
from huntbox.tomb.rules.labyrinth.labyrinth_tomb import LabyrinthTomb
from huntbox.tomb.rules.labyrinth.tiles import Tile, square_of, tile_at
from huntbox.tomb.rules.rulesets import DEFAULT_RULES, Rules
from huntbox.tomb.rules.zombie import Mood
from huntbox.tomb.view import Sandwich, Shot

_Thing = TypeVar("_Thing", bound=Entity)
_Seen = TypeVar("_Seen", Enemy, Sandwich)


def new_match(level: Level, rules: str = DEFAULT_RULES, max_ticks: int = MAX_TICKS) -> TombMatch:
    """Begin a match under any ruleset."""
    kind = LabyrinthMatch if Rules(rules).properties.has_walls else TombMatch
    return kind(level, rules, max_ticks)


class LabyrinthMatch(TombMatch):
    """One labyrinth in play, for one seat."""

    _tomb: LabyrinthTomb

    def __init__(
        self, level: Level, rules: str = Rules.LABYRINTH, max_ticks: int = MAX_TICKS
    ) -> None:
        self._ever_seen: set[tuple[type, int]] = set()
        self._has_seen_treasure = False
        self._tiles_split: tuple[object, tuple[Tile, ...], tuple[Door, ...]] = None, (), ()
        super().__init__(level, rules, max_ticks)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        """Copy only what changes in place. The level and the view are large, and frozen."""
        twin = copy(self)
        twin._tomb, twin._ever_seen = deepcopy(self._tomb, memo), self._ever_seen.copy()
        return twin

    @property
    def remembered_tiles(self) -> Set[Tile]:
        """Every tile that she has seen, in the order in which she first saw them."""
        return self._tomb.inside.torch.remembered

    @property
    def shut_doors(self) -> tuple[int, ...]:
        """The ids of the doors that are still shut, seen or not. A screen casts shadows by them."""
        return tuple(door.id for door in self._tomb.inside.doors)

    def shows(self, point: Vector) -> bool:
        """Tell whether the torch shows a point."""
        return self._tomb.inside.torch.shows(point)

    def witnessed(self, events: Sequence[Event]) -> Sequence[Event]:
        """Return those of the latest step's events that she did or saw."""
        return list(filter(self._has_witnessed, events))

    def remembered(self) -> Remembered:
        """Return the things that she has seen and that are still there."""
        inside = self._tomb.inside

        def recalled(things: Iterable[_Thing]) -> list[_Thing]:
            return [thing for thing in things if (type(thing), thing.id) in self._ever_seen]

        return Remembered(
            tuple(Sandwich(each.id, each.position) for each in recalled(inside.sandwiches)),
            tuple(Key(each.id, each.position, each.colour) for each in recalled(inside.keys)),
            tuple(door.id for door in inside.doors if (Door, door.id) in self._ever_seen),
            tuple(trap.position for trap in recalled(inside.traps)),
            self.level.treasure if self._has_seen_treasure else None,
        )

    def view(self, seat: int) -> LabyrinthView:
        """Return what the torch shows."""
        return self._view

    def scene(self) -> LabyrinthView:
        """Return what the torch shows. An onlooker sees no more than the player."""
        return self._view

    def dead_zombies(self) -> tuple[Enemy, ...]:
        """Return the dead enemies, each where it fell."""
        return tuple(map(_enemy_in_view, self._tomb.inside.fallen))

    def kind_of(self, enemy_id: int) -> enemy_rules.EnemyKind:
        """Return what an enemy is, whether or not she sees it."""
        inside = self._tomb.inside
        return next(each.kind for each in (*inside.enemies, *inside.fallen) if each.id == enemy_id)

    def state(self) -> object:
        """Return what digests cover. Recordings depend on this shape."""
        tomb, inside = self._tomb, self._tomb.inside
        explorer, bullet = tomb.explorer, tomb.bullet
        return {
            "tick": tomb.ticks,
            "explorer": (explorer.position, explorer.energy, explorer.safe_ticks, inside.held_keys),
            "bullet": (bullet.position, bullet.direction) if bullet.is_flying else None,
            "enemies": [
                (each.id, each.position, each.mood, each.ticks_in_mood, each.shots_to_kill)
                for each in inside.enemies
            ],
            "sandwiches": [sandwich.id for sandwich in inside.sandwiches],
            "keys": [key.id for key in inside.keys],
            "doors": [door.id for door in inside.doors],
            "traps": [trap.ticks_to_reset for trap in inside.traps],
            "curses": [curse.position for curse in inside.curses],
            "tiles_seen": len(inside.torch.remembered),
            "outcome": tomb.outcome,
        }

    def _has_witnessed(self, event: Event) -> bool:
        """She always knows where her bullet is. A spent one may lie on the face of a wall."""
        if isinstance(event, Ended | Fired | Flew | Opened):
            return True
        nearer = unit(self.position - event.position) if isinstance(event, Missed) else 0
        return self.shows(event.position + nearer)

    def _new_tomb(self) -> LabyrinthTomb:
        """Make the rules' object, which needs the level's layout too."""
        return LabyrinthTomb(self.level.as_buffer(), self.max_ticks, self.level.layout)

    def _read_report(self) -> list[Event]:
        """List the latest step's events in order, and look at what is there now."""
        self._view = self._look()
        outcome = self._tomb.outcome
        return [*self._tomb.latest_events, *([Ended(outcome)] if outcome else [])]

    def _look(self) -> LabyrinthView:
        """Copy what the torch shows."""
        tomb, inside = self._tomb, self._tomb.inside
        explorer, bullet, torch = tomb.explorer, tomb.bullet, inside.torch
        enemies = tuple(map(_enemy_in_view, self._seen(inside.enemies)))
        sandwiches = tuple(Sandwich(s.id, s.position) for s in self._seen(inside.sandwiches))
        sees_treasure = torch.shows(tomb.treasure)
        self._has_seen_treasure |= sees_treasure
        walls, doors = self._walls_and_doors()
        return LabyrinthView(
            rules=self.rules,
            tick=tomb.ticks,
            max_ticks=self.max_ticks,
            position=explorer.position,
            energy=explorer.energy,
            safe_ticks=explorer.safe_ticks,
            bullet=Shot(bullet.position, bullet.direction) if bullet.is_flying else None,
            zombies=enemies,
            awake=tuple(enemy for enemy in enemies if enemy.mood != Mood.ASLEEP),
            sandwiches=sandwiches,
            nearest_zombie=self._nearest(enemies),
            nearest_sandwich=self._nearest(sandwiches),
            treasure=tomb.treasure if sees_treasure else None,
            bounds=inside.maze.extent.corners,
            outcome=tomb.outcome,
            is_guarded=inside.is_guarded,
            torch_reach=torch.reach,
            tile=tile_at(explorer.position),
            floor=torch.floor,
            walls=walls,
            doors=doors,
            loose_keys=tuple(Key(k.id, k.position, k.colour) for k in self._seen(inside.keys)),
            held_keys=tuple(inside.held_keys),
            traps=tuple(Trap(t.id, t.position, t.ticks_to_reset) for t in self._seen(inside.traps)),
            curses=tuple(Curse(c.id, c.position, c.direction) for c in self._seen(inside.curses)),
        )

    def _seen(self, things: Iterable[_Thing]) -> list[_Thing]:
        """List the things that she sees, and remember them."""
        shows = self._tomb.inside.torch.shows
        seen = [thing for thing in things if shows(thing.position)]
        self._ever_seen.update((type(thing), thing.id) for thing in seen)
        return seen

    def _nearest(self, things: tuple[_Seen, ...]) -> _Seen | None:
        """Return the thing nearest to her."""
        return min(things, key=lambda thing: distance(self.position, thing.position), default=None)

    def _walls_and_doors(self) -> tuple[tuple[Tile, ...], tuple[Door, ...]]:
        """Divide the blocked tiles that she sees into walls and doors, if they have changed."""
        inside = self._tomb.inside
        blocked = inside.torch.walls
        if blocked is not self._tiles_split[0]:
            doors, position = [], self.position
            for door in inside.doors:
                if distance(position, door.area.nearest_to(position)) < 2 * inside.torch.reach:
                    tiles = tuple(tile for tile in blocked if door.area.overlaps(square_of(tile)))
                    doors += [Door(door.id, door.colour, tiles)] if tiles else []
            self._ever_seen.update((Door, door.id) for door in doors)
            of_doors = {tile for door in doors for tile in door.tiles}
            walls = tuple(tile for tile in blocked if tile not in of_doors)
            self._tiles_split = blocked, walls, tuple(doors)
        return self._tiles_split[1:]


def _enemy_in_view(enemy: enemy_rules.Enemy) -> Enemy:
    """Make a read-only copy of an enemy."""
    return Enemy(
        enemy.id,
        enemy.position,
        enemy.mood,
        kind=enemy.kind,
        aim=enemy.aim,
        shots_to_kill=enemy.shots_to_kill,
    )
