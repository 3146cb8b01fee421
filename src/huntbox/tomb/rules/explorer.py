"""The explorer: where she is and what she can afford."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, distance, scaled, unit
from huntbox.tomb.rules.constants import (
    BITE_COST,
    EXPLORER_STEP,
    MEETING_REACH,
    SANDWICH_ENERGY,
    SHOT_COST,
)
from huntbox.tomb.rules.layout import Bounds


@dataclass(slots=True)
class Explorer:
    """She walks, gains energy from sandwiches, and spends it on shots and bites."""

    _position: Vector = 0j
    _energy: int = 0

    @property
    def position(self) -> Vector:
        """Where she is."""
        return self._position

    @property
    def energy(self) -> int:
        """What she has to spend."""
        return self._energy

    @property
    def can_pay_for_shot(self) -> bool:
        """Whether she has the energy to fire."""
        return self._energy >= SHOT_COST

    @property
    def can_survive_bite(self) -> bool:
        """Whether a bite would leave her energy at 0 or more."""
        return self._energy >= BITE_COST

    def enter(self, position: Vector, energy: int) -> None:
        """Start a level."""
        self._position = position
        self._energy = energy

    def meets(self, position: Vector) -> bool:
        """Tell whether she is strictly within meeting reach of a point."""
        return distance(self._position, position) < MEETING_REACH

    def walk(self, heading: Vector, bounds: Bounds) -> None:
        """Take one full step along `heading`, or none if it is zero, and stay within bounds."""
        self._position = bounds.confined(self._position + scaled(unit(heading), EXPLORER_STEP))

    def eat(self) -> None:
        """Gain a sandwich's energy."""
        self._energy += SANDWICH_ENERGY

    def pay_for_shot(self) -> None:
        """Lose a shot's energy."""
        self._energy -= SHOT_COST

    def suffer_bite(self) -> None:
        """Lose a bite's energy, even if that leaves her with less than none."""
        self._energy -= BITE_COST
