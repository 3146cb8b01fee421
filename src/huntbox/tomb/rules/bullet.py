"""The bullet. There is only ever one, which is fired again and again."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, scaled, unit
from huntbox.tomb.rules.constants import BULLET_STEP, SHOOTING_RANGE


@dataclass(slots=True)
class Bullet:
    """The bullet flies in a straight line from where it was fired."""

    _position: Vector = 0j
    _direction: Vector = 0j
    _is_flying: bool = False
    _distance_flown: float = 0.0

    @property
    def position(self) -> Vector:
        """Where it is, or where it was last."""
        return self._position

    @property
    def direction(self) -> Vector:
        """The direction in which it flies, as a unit vector."""
        return self._direction

    @property
    def is_flying(self) -> bool:
        """Whether it has been fired and is not yet gone."""
        return self._is_flying

    @property
    def is_at_edge_of_range(self) -> bool:
        """Whether it has flown as far as the explorer can shoot."""
        return self._distance_flown >= SHOOTING_RANGE

    def launch(self, position: Vector, aim: Vector) -> None:
        """Start at `position`, flying along `aim`. The direction never changes."""
        self._position = position
        self._direction = unit(aim)
        self._distance_flown = 0.0
        self._is_flying = True

    def fly(self) -> None:
        """Move one step."""
        self._position += scaled(self._direction, BULLET_STEP)
        self._distance_flown += BULLET_STEP

    def vanish(self) -> None:
        """Stop flying, so that the explorer can fire again."""
        self._is_flying = False
