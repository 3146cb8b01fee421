"""The zombie: how it wakes, chases the explorer and is knocked back."""

from dataclasses import dataclass
from enum import StrEnum

from huntbox.core.vectors import Vector, distance, rotated, scaled, unit
from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.constants import (
    BITE_REACH,
    DAZED_TICKS,
    KNOCK_BACK,
    LURCH,
    LURCH_TICKS,
    RISING_TICKS,
    ZOMBIE_SPACING,
    ZOMBIE_STEP,
)
from huntbox.tomb.rules.entity import Entity


class Mood(StrEnum):
    """What a zombie is doing. Under classic and encounter rules it is always asleep."""

    ASLEEP = "asleep"
    RISING = "rising"
    CHASING = "chasing"
    DAZED = "dazed"
    AIMING = "aiming"
    """Labyrinth rules: a jackal is about to charge, or the pharaoh to throw curses."""
    CHARGING = "charging"
    """Labyrinth rules: a jackal is running along its aim."""


@dataclass(slots=True)
class Zombie(Entity):
    """A zombie sleeps until it is woken. Then it rises, and chases the explorer until it dies."""

    _mood: Mood = Mood.ASLEEP
    _ticks_in_mood: int = 0
    _is_alive: bool = True

    @property
    def mood(self) -> Mood:
        """What the zombie is doing."""
        return self._mood

    @property
    def ticks_in_mood(self) -> int:
        """How many ticks ago the zombie's mood last changed."""
        return self._ticks_in_mood

    @property
    def is_alive(self) -> bool:
        """Whether the zombie has not been shot."""
        return self._is_alive

    def reset(self, position: Vector) -> None:
        """Start a new level at this position, alive and asleep."""
        self._position = position
        self._is_alive = True
        self._change_mood(Mood.ASLEEP)

    def wake(self) -> None:
        """Start to rise."""
        self._change_mood(Mood.RISING)

    def pass_tick(self) -> None:
        """An awake zombie starts to chase when it has been rising, or dazed, for long enough."""
        self._ticks_in_mood += 1
        wait = RISING_TICKS if self._mood == Mood.RISING else DAZED_TICKS
        if self._mood != Mood.CHASING and self._ticks_in_mood >= wait:
            self._change_mood(Mood.CHASING)

    def wants_to_move(self, target: Vector) -> bool:
        """A zombie moves only while it is chasing and is too far from its target to bite."""
        return self._mood == Mood.CHASING and distance(self._position, target) >= BITE_REACH

    def push_from(self, other: "Zombie") -> Vector:
        """Return the direction away from a zombie that is too close. Otherwise return zero."""
        is_close = distance(self._position, other._position) < ZOMBIE_SPACING
        return unit(self._position - other._position) if is_close else 0j

    def walk(self, target: Vector, push: Vector, bounds: Bounds) -> None:
        """Take a step toward the target, turned aside by a lurch and by other zombies' push."""
        direction = rotated(unit(target - self._position), self._lurch()) + unit(push)
        self._move(direction, ZOMBIE_STEP, bounds)

    def knock_back(self, source: Vector, bounds: Bounds) -> None:
        """The zombie is thrown straight away from a point, and is dazed."""
        self._move(self._position - source, KNOCK_BACK, bounds)
        self._change_mood(Mood.DAZED)

    def die(self) -> None:
        """The zombie dies where it stands."""
        self._is_alive = False

    def _lurch(self) -> Vector:
        """Return a turn of 1 forward and `LURCH` sideways: left for a while, and then right."""
        is_leftward = (self._ticks_in_mood // LURCH_TICKS + self._id) % 2 == 0
        return unit(complex(1.0, -LURCH if is_leftward else LURCH))

    def _move(self, direction: Vector, length: float, bounds: Bounds) -> None:
        """Move this far in a direction, and stay within bounds."""
        self._position = bounds.clamp(self._position + scaled(unit(direction), length))

    def _change_mood(self, mood: Mood) -> None:
        """Start doing something else."""
        self._mood = mood
        self._ticks_in_mood = 0
