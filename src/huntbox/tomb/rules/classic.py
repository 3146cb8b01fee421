"""Classic rules: nothing moves but the explorer and her bullet, and she fires automatically."""

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.constants import SHOOTING_RANGE
from huntbox.tomb.rules.tomb import Tomb


class ClassicTomb(Tomb):
    """A tick is: 1 check for the end, 2 eat or else fire, 3 walk, 4 the bullet moves, 5 it hits."""

    def _begin_tick(self) -> None:
        """1: the game may end. 2: she eats, or else fires; never both."""
        self._end_if_due(self._is_exhausted())
        if not self._is_over and not self._eat():
            self._fire_at_nearest()

    def _finish_tick(self, heading: Vector, aim: Vector) -> None:
        """3: she walks. 4 and 5: the bullet moves and may hit, even on the tick it was fired."""
        self._explorer.walk(heading, self._bounds)
        self._fly_bullet()

    def _is_exhausted(self) -> bool:
        """She loses if zombies are left, with too little energy, no sandwich and no bullet."""
        return (
            not self._explorer.can_pay_for_shot
            and self._zombies.count > 0
            and self._sandwiches.count == 0
            and not self._bullet.is_flying
        )

    def _fire_at_nearest(self) -> None:
        """If she can fire, she fires at the nearest zombie in range."""
        if self._can_fire():
            zombie = self._zombies.nearest(self._explorer.position, SHOOTING_RANGE)
            if zombie is not None:
                self._fire(zombie.position - self._explorer.position)
