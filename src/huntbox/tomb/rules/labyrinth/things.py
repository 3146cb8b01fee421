"""Keys, doors, traps and curses."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, scaled
from huntbox.tomb.rules.entity import Entity
from huntbox.tomb.rules.labyrinth.constants import (
    CURSE_REACH,
    CURSE_STEP,
    CURSE_TICKS,
    TRAP_REACH,
    TRAP_RESET_TICKS,
)
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.rules.labyrinth.maze import Maze
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle


@dataclass(slots=True)
class Key(Entity):
    """A key lies still until the explorer takes it. Then she keeps it."""

    _colour: KeyColour

    @property
    def colour(self) -> KeyColour:
        """The colour of the doors that it opens."""
        return self._colour


@dataclass(frozen=True, slots=True)
class Door:
    """A door is a wall until the explorer brings its key. Then it is open for good."""

    id: int
    area: Rectangle
    colour: KeyColour


@dataclass(slots=True)
class Trap(Entity):
    """Spikes spring up under whoever steps on the trap. It is then harmless until it resets."""

    _ticks_to_reset: int = 0

    @property
    def ticks_to_reset(self) -> int:
        """For how many more ticks it is harmless. At 0 it is set."""
        return self._ticks_to_reset

    def pass_tick(self) -> None:
        """A trap that has sprung comes nearer to being set again."""
        self._ticks_to_reset = max(self._ticks_to_reset - 1, 0)

    def catches(self, position: Vector, maze: Maze) -> bool:
        """Tell whether it is set, and someone at this position stands on it."""
        return self._ticks_to_reset == 0 and maze.is_in_reach(self._position, position, TRAP_REACH)

    def spring(self) -> None:
        """Go off."""
        self._ticks_to_reset = TRAP_RESET_TICKS


@dataclass(slots=True)
class Curse(Entity):
    """What the pharaoh throws. It flies straight until it fades or meets a wall."""

    _direction: Vector
    _ticks_left: int = CURSE_TICKS

    @property
    def direction(self) -> Vector:
        """The direction in which it flies, as a unit vector."""
        return self._direction

    @property
    def is_flying(self) -> bool:
        """Whether it is still there."""
        return self._ticks_left > 0

    def fly(self, maze: Maze) -> None:
        """Move one step, unless a wall is in the way."""
        ahead = self._position + scaled(self._direction, CURSE_STEP)
        if maze.is_clear(self._position, ahead):
            self._position = ahead
            self._ticks_left -= 1
        else:
            self.vanish()

    def touches(self, position: Vector, maze: Maze) -> bool:
        """Tell whether it reaches someone at this position."""
        return self.is_flying and maze.is_in_reach(self._position, position, CURSE_REACH)

    def vanish(self) -> None:
        """Be gone."""
        self._ticks_left = 0
