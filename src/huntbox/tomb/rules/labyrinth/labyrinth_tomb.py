"""Labyrinth rules: restless rules among walls, in the dark, with more kinds of thing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from huntbox.core.vectors import Vector, distance, squared_length
from huntbox.tomb.rules import events
from huntbox.tomb.rules.constants import (
    BULLET_HIT_DISTANCE,
    MEETING_REACH,
    MOST_AWAKE,
    SAFE_TICKS,
    SANDWICH_ENERGY,
    SHOT_COST,
    WAKING_REACH,
)
from huntbox.tomb.rules.entity import Entity
from huntbox.tomb.rules.labyrinth.constants import (
    EMBER_REACH,
    SHOT_HEARD_TILES,
    TORCH_REACH,
    TORCH_TICKS,
)
from huntbox.tomb.rules.labyrinth.contents import LabyrinthContents
from huntbox.tomb.rules.labyrinth.enemy import Chase, Enemy
from huntbox.tomb.rules.labyrinth.layout import Layout
from huntbox.tomb.rules.labyrinth.routes import Routes
from huntbox.tomb.rules.labyrinth.things import Curse
from huntbox.tomb.rules.labyrinth.tiles import tile_at
from huntbox.tomb.rules.level_buffer import LevelBuffer
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.tomb import Tomb
from huntbox.tomb.rules.zombie import Mood

_Thing = TypeVar("_Thing", bound=Entity)


class LabyrinthTomb(Tomb):
    """A tick is: 1 look, 2 check for the end, 3 fire, 4 walk, 5 the bullet moves, 6 take things.

    Then: 7 enemies move, 8 enemies wake, 9 traps, curses and bites, 10 the torch burns.
    """

    def __init__(self, level: LevelBuffer, max_ticks: int, layout: Layout) -> None:
        self._inside = LabyrinthContents(level, layout)
        self._maze = self._inside.maze
        self._routes = Routes(self._maze, level.start)
        self._events: list[events.Event] = []
        self._curses_thrown = 0
        # Its zombies and sandwiches must know about walls, so they are not kept by `Tomb`.
        empty = replace(level, zombies=[], zombie_count=0, sandwiches=[], sandwich_count=0)
        super().__init__(empty, max_ticks)

    @property
    def inside(self) -> LabyrinthContents:
        """What the labyrinth holds."""
        return self._inside

    @property
    def latest_events(self) -> Sequence[events.Event]:
        """What happened in the latest step, in order."""
        return self._events

    def _begin_tick(self) -> None:
        """1: she looks. 2: the game may end."""
        reach = TORCH_REACH if self._explorer.energy > 0 else EMBER_REACH
        has_opened = any(isinstance(event, events.Opened) for event in self._events)
        self._inside.torch.hold(self._explorer.position, reach, has_maze_changed=has_opened)
        self._end_if_due(self._is_exhausted())

    def _finish_tick(self, heading: Vector, aim: Vector) -> None:
        """3 to 6: the explorer's move. 7 to 10: the labyrinth's move."""
        self._events = []
        if squared_length(aim) > 0 and self._can_fire():
            self._fire(aim)
            self._events.append(events.Fired(self._bullet.position, self._bullet.direction))
        self._explorer.walk(heading, self._maze.bounds_from(self._explorer.position))
        self._fly_bullet()
        self._take_things()
        self._open_doors()
        awake = [enemy for enemy in self._inside.enemies if enemy.is_awake]
        self._move_enemies(awake)
        awake = self._wake_enemies()
        was_safe = self._explorer.safe_ticks > 0
        self._spring_traps(awake)
        self._fly_curses()
        self._bite([enemy for enemy in awake if enemy.is_alive])
        if was_safe:
            self._explorer.use_safe_tick()
        self._burn_torch()

    def _has_won(self) -> bool:
        """She wins when she meets the treasure. Only a pharaoh has to die first."""
        is_there = self._maze.is_in_reach(self._explorer.position, self._treasure, MEETING_REACH)
        return is_there and not self._inside.is_guarded

    def _is_exhausted(self) -> bool:
        """She loses if she cannot get the energy to shoot the pharaoh."""
        pharaoh = self._inside.pharaoh
        shots_needed = (pharaoh.shots_to_kill if pharaoh else 0) - self._bullet.is_flying
        energy_left = self._explorer.energy + len(self._inside.sandwiches) * SANDWICH_ENERGY
        return energy_left < shots_needed * SHOT_COST

    def _fly_bullet(self) -> None:
        """The bullet moves. It stops at a wall, at the nearest enemy in reach, or at its range."""
        bullet = self._bullet
        if not bullet.is_flying:
            return
        before = bullet.position
        bullet.fly()
        wall = self._maze.first_touch(before, bullet.position)
        end = bullet.position if wall is None else wall
        self._events.append(events.Flew(end))
        targets = (enemy for enemy in self._inside.enemies if enemy.is_in_line_of_fire)
        if wall is None and (enemy := self._nearest(targets, end, BULLET_HIT_DISTANCE)):
            bullet.vanish()
            self._shoot(enemy)
        elif wall is not None or bullet.is_at_edge_of_range:
            bullet.vanish()
            self._events.append(events.Missed(end))

    def _shoot(self, enemy: Enemy) -> None:
        """The bullet has reached an enemy, whose kind decides what happens."""
        shots_before = enemy.shots_to_kill
        enemy.take_bullet()
        if enemy.is_alive:
            is_hurt = enemy.shots_to_kill != shots_before
            self._events.append(events.Struck(enemy.id, enemy.position, is_hurt))
        else:
            self._bury(enemy)
            self._events.append(events.Hit(enemy.id, enemy.position))

    def _take_things(self) -> None:
        """She eats the nearest sandwich that she meets, and takes the nearest key."""
        inside, position = self._inside, self._explorer.position
        if sandwich := self._nearest(inside.sandwiches, position, MEETING_REACH):
            inside.sandwiches.remove(sandwich)
            self._explorer.eat(sandwich)
            self._events.append(events.Ate(sandwich.id, sandwich.position))
        if key := self._nearest(inside.keys, position, MEETING_REACH):
            inside.keys.remove(key)
            if key.colour not in inside.held_keys:
                inside.held_keys.append(key.colour)
            self._events.append(events.TookKey(key.id, key.position))

    def _open_doors(self) -> None:
        """A door opens when she meets it with a key of its colour, and no wall is between them."""
        inside, position = self._inside, self._explorer.position
        for door in [door for door in inside.doors if door.colour in inside.held_keys]:
            handle = door.area.grown(1).nearest_to(position)
            is_near = self._explorer.meets(door.area.nearest_to(position))
            if is_near and self._maze.is_clear(position, handle):
                inside.doors.remove(door)
                self._maze.remove(door.area)
                self._routes = Routes(self._maze, position)
                self._events.append(events.Opened(door.id, door.area.centre))

    def _move_enemies(self, awake: list[Enemy]) -> None:
        """Each enemy that is awake moves, in the order of their ids."""
        position = self._explorer.position
        if tile_at(position) != tile_at(self._routes.goal):
            self._routes = Routes(self._maze, position)
        for enemy in awake:
            push, mood = 0j, enemy.mood
            for other in awake:  # `sum` would round differently from one Python to the next.
                push += enemy.push_from(other)
            enemy.move(Chase(position, self._maze, self._routes, push))
            if enemy.mood == Mood.AIMING and mood != Mood.AIMING:
                self._events.append(events.Aimed(enemy.id, enemy.position))
        if (pharaoh := self._inside.pharaoh) and (directions := pharaoh.release_curses()):
            for number, direction in enumerate(directions, self._curses_thrown):
                self._inside.curses.append(Curse(number, pharaoh.position, direction))
            self._curses_thrown += len(directions)
            self._events.append(events.Threw(pharaoh.id, pharaoh.position))

    def _wake_enemies(self) -> list[Enemy]:
        """A sleeper wakes when it sees her near, or hears her shot. Return all that are awake."""
        position, enemies = self._explorer.position, self._inside.enemies
        awake = [enemy for enemy in enemies if enemy.is_awake]
        roused = [e for e in enemies if self._notices_her(e.position) and not e.is_awake]
        roused.sort(key=lambda enemy: distance(position, enemy.position))  # the nearest first
        for enemy in roused[: max(MOST_AWAKE - len(awake), 0)]:
            enemy.wake()
            awake.append(enemy)
            self._events.append(events.Woke(enemy.id, enemy.position))
        return sorted(awake, key=lambda enemy: enemy.id)

    def _notices_her(self, sleeper: Vector) -> bool:
        """Sight goes in a straight line, and the sound of a shot goes round walls."""
        position = self._explorer.position
        if self._maze.is_in_reach(sleeper, position, WAKING_REACH):
            return True
        return self._report.has_fired and self._routes.is_within(sleeper, SHOT_HEARD_TILES)

    def _spring_traps(self, awake: list[Enemy]) -> None:
        """A trap that is set destroys the enemies that step on it, and hurts the explorer."""
        walkers = [enemy for enemy in awake if enemy.sets_off_traps]
        for trap in self._inside.traps:
            trap.pass_tick()
            caught = [e for e in walkers if e.is_alive and trap.catches(e.position, self._maze)]
            has_caught_her = trap.catches(self._explorer.position, self._maze)
            if caught or has_caught_her:
                trap.spring()
                self._events.append(events.Sprang(trap.id, trap.position))
            for enemy in caught:
                enemy.die()
                self._bury(enemy)
                self._events.append(events.Trapped(enemy.id, enemy.position))
            if has_caught_her:
                self._hurt(events.Spiked(self._explorer.position), Outcome.SPIKED)

    def _fly_curses(self) -> None:
        """Each curse moves. One that reaches her hurts her, and is gone."""
        position = self._explorer.position
        for curse in self._inside.curses:
            curse.fly(self._maze)
            if curse.touches(position, self._maze):
                curse.vanish()
                self._hurt(events.Cursed(position), Outcome.CURSED)
        self._inside.curses = [curse for curse in self._inside.curses if curse.is_flying]

    def _bite(self, awake: list[Enemy]) -> None:
        """The nearest enemy that can bite her does so, and is knocked back."""
        position = self._explorer.position
        biters = [enemy for enemy in awake if enemy.can_bite(position, self._maze)]
        enemy = min(biters, key=lambda biter: distance(position, biter.position), default=None)
        if enemy and self._hurt(events.Bitten(enemy.id, position), Outcome.BITTEN):
            enemy.knock_back(position, self._maze.bounds_from(enemy.position))

    def _hurt(self, event: events.Event, outcome: Outcome) -> bool:
        """Any harm costs what a bite does, or else the game. Tell whether it reached her."""
        if self._explorer.safe_ticks > 0 or self._is_over:
            return False
        self._events.append(event)
        if self._explorer.can_survive_bite:
            self._explorer.suffer_bite(SAFE_TICKS)
        else:
            self._end(outcome)
        return True

    def _burn_torch(self) -> None:
        """The torch burns 1 energy every `TORCH_TICKS`, while she has any."""
        if (self._ticks + 1) % TORCH_TICKS == 0 and self._explorer.energy > 0:
            self._explorer.feed_torch()
            self._events.append(events.Burned(self._explorer.position))

    def _bury(self, enemy: Enemy) -> None:
        """Move a dead enemy to the list of the fallen."""
        self._inside.enemies.remove(enemy)
        self._inside.fallen.append(enemy)

    def _nearest(self, things: Iterable[_Thing], point: Vector, reach: float) -> _Thing | None:
        """Return the nearest thing within reach that is not behind a wall. The first wins a tie."""
        in_sight = [each for each in things if self._maze.is_in_reach(point, each.position, reach)]
        return min(in_sight, key=lambda thing: distance(point, thing.position), default=None)
