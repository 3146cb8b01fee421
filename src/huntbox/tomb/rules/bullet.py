"""The bullet. There is only ever one, which is fired again and again."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector, scaled, unit
from huntbox.tomb.rules.constants import BULLET_STEP, SHOOTING_RANGE


@dataclass(slots=True)
class Bullet:
    """It flies in a straight line from where it was fired."""

    _position: Vector = 0j
    _direction: Vector = 0j
    _flown: float = 0.0
    _is_flying: bool = False

    @property
    def position(self) -> Vector:
        """Where it is, or last was."""
        return self._position

    @property
    def direction(self) -> Vector:
        """The way it flies, as a unit vector."""
        return self._direction

    @property
    def is_flying(self) -> bool:
        """Whether it has been fired and is not yet gone."""
        return self._is_flying

    @property
    def is_at_edge_of_range(self) -> bool:
        """Whether it has flown as far as she can shoot."""
        return self._flown >= SHOOTING_RANGE

    def launch(self, position: Vector, aim: Vector) -> None:
        """Start at `position`, aimed for good along `aim`."""
        self._position = position
        self._direction = unit(aim)
        self._flown = 0.0
        self._is_flying = True

    def fly(self) -> None:
        """Move one step."""
        self._position += scaled(self._direction, BULLET_STEP)
        self._flown += BULLET_STEP

    def vanish(self) -> None:
        """Be gone."""
        self._is_flying = False
