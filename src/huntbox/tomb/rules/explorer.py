"""The explorer: her position and her energy."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, distance, scaled, unit
from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.constants import BITE_COST, EXPLORER_STEP, MEETING_REACH, SHOT_COST
from huntbox.tomb.rules.sandwich import Sandwich


@dataclass(slots=True)
class Explorer:
    """The explorer walks, gains energy from sandwiches, and loses it to shots and bites.

    `Explorer(100 + 200j, 3)` stands at x = 100 and y = 200, with 3 energy.
    """

    _position: Vector
    _energy: int
    _safe_ticks: int = 0

    @property
    def position(self) -> Vector:
        """Where she is."""
        return self._position

    @property
    def energy(self) -> int:
        """How much energy she has."""
        return self._energy

    @property
    def safe_ticks(self) -> int:
        """For how many more ticks no zombie can bite her."""
        return self._safe_ticks

    @property
    def can_pay_for_shot(self) -> bool:
        """Whether she has the energy to fire."""
        return self._energy >= SHOT_COST

    @property
    def can_survive_bite(self) -> bool:
        """Whether a bite would leave her energy at 0 or more."""
        return self._energy >= BITE_COST

    def reset(self, position: Vector, energy: int) -> None:
        """Start a new level."""
        self._position = position
        self._energy = energy
        self._safe_ticks = 0

    def meets(self, position: Vector) -> bool:
        """Tell whether she is strictly within meeting reach of a point."""
        return distance(self._position, position) < MEETING_REACH

    def walk(self, heading: Vector, bounds: Bounds) -> None:
        """Take one full step along `heading`, or none if it is zero, and stay within bounds."""
        self._position = bounds.clamp(self._position + scaled(unit(heading), EXPLORER_STEP))

    def eat(self, sandwich: Sandwich) -> None:
        """Gain a sandwich's energy."""
        self._energy += sandwich.energy

    def pay_for_shot(self) -> None:
        """Lose a shot's energy."""
        self._energy -= SHOT_COST

    def feed_torch(self) -> None:
        """Lose the energy that the torch burns in a labyrinth."""
        self._energy -= 1

    def suffer_bite(self, safe_ticks: int) -> None:
        """Lose a bite's energy, and be safe for some ticks. In an encounter it may go below 0."""
        self._energy -= BITE_COST
        self._safe_ticks = safe_ticks

    def use_safe_tick(self) -> None:
        """Count down the time for which she is safe."""
        self._safe_ticks -= 1
