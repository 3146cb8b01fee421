"""What all the labyrinth's enemies do. `enemies.py` has the kinds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from huntbox.core.vectors import Vector, distance, scaled, unit
from huntbox.tomb.rules.constants import BITE_REACH, DAZED_TICKS, RISING_TICKS, ZOMBIE_STEP
from huntbox.tomb.rules.labyrinth.constants import CHASE_TILES, TILE
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.routes import Routes
from huntbox.tomb.rules.zombie import Mood, Zombie

_ASLEEP = Mood.ASLEEP  # Looking it up is slow, and every enemy asks on every tick.


class EnemyKind(StrEnum):
    """The kinds of enemy."""

    ZOMBIE = "zombie"
    MUMMY = "mummy"
    JACKAL = "jackal"
    PHARAOH = "pharaoh"


class Chase(NamedTuple):
    """What an enemy needs to know for one move."""

    explorer: Vector
    maze: Maze
    routes: Routes
    push: Vector
    """The direction away from other enemies that are too close."""


@dataclass(slots=True)
class Enemy(Zombie):
    """An enemy sleeps, rises, chases and bites as a restless zombie does, but round walls."""

    kind: ClassVar[EnemyKind]
    step: ClassVar[float] = ZOMBIE_STEP
    dazed_ticks: ClassVar[int] = DAZED_TICKS
    bite_reach: ClassVar[float] = BITE_REACH
    sets_off_traps: ClassVar[bool] = True

    _aim: Vector = 0j

    @property
    def is_awake(self) -> bool:
        """Whether it is doing anything but sleeping."""
        return self._mood is not _ASLEEP

    @property
    def aim(self) -> Vector:
        """The direction of its attack while it is aiming or charging. Otherwise it is zero."""
        return self._aim if self._mood in (Mood.AIMING, Mood.CHARGING) else 0j

    @property
    def shots_to_kill(self) -> int | None:
        """How many bullets must hurt it before it dies, or None if no number will do."""
        return 1

    @property
    def is_in_line_of_fire(self) -> bool:
        """Whether a bullet that reaches it stops there."""
        return True

    def can_bite(self, position: Vector, maze: Maze) -> bool:
        """It bites only while it chases or charges, and never through a wall."""
        is_hunting = self._mood in (Mood.CHASING, Mood.CHARGING)
        return is_hunting and maze.is_in_reach(self._position, position, self.bite_reach)

    def take_bullet(self) -> None:
        """A bullet kills it."""
        self.die()

    def move(self, chase: Chase) -> None:
        """Play one tick of an enemy that is awake."""
        self._ticks_in_mood += 1
        wait = {Mood.RISING: RISING_TICKS, Mood.DAZED: self.dazed_ticks}.get(self._mood)
        if wait is not None and self._ticks_in_mood >= wait:
            self._change_mood(Mood.CHASING)
        if self._mood == Mood.CHASING:
            self._chase(chase)
        elif self._mood in (Mood.AIMING, Mood.CHARGING):
            self._attack(chase)

    def _chase(self, chase: Chase) -> None:
        """Walk straight at her if it can, or else round the walls. Sleep if she is lost."""
        here, (explorer, maze, routes, push) = self._position, chase
        if self.can_bite(explorer, maze):
            return
        is_near = distance(here, explorer) < CHASE_TILES * TILE
        if is_near and maze.is_walkable(here, explorer):
            self._walk_at(explorer, push, maze)
        elif (waypoint := routes.waypoint(here)) is not None:
            # A weak push lets a crowd through a narrow gap.
            self._step_along(unit(waypoint - here) + scaled(unit(push), 0.5), maze)
        elif is_near and maze.is_clear(here, explorer):
            self._walk_at(explorer, push, maze)
        else:
            self._change_mood(Mood.ASLEEP)

    def _walk_at(self, explorer: Vector, push: Vector, maze: Maze) -> None:
        """Take a step toward the explorer, who is in plain sight."""
        self._step_along(unit(explorer - self._position) + scaled(unit(push), 0.5), maze)

    def _step_along(self, direction: Vector, maze: Maze) -> None:
        """Take one step, and slide along any wall."""
        self._move(direction, self.step, maze.bounds_from(self._position))

    def _take_aim(self, explorer: Vector) -> None:
        """Stand still and aim at where she is now, which gives her time to step aside."""
        self._aim = unit(explorer - self._position) or 1 + 0j
        self._change_mood(Mood.AIMING)

    def _attack(self, chase: Chase) -> None:
        """Play one tick of aiming or charging. Only a kind that takes aim needs this."""
        raise NotImplementedError
