"""Encounter rules: one explorer, one zombie and one sandwich, with no treasure and no bullet."""

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.tomb import Tomb


class EncounterTomb(Tomb):
    """A tick is: 1 meet the zombie or else eat, 2 print a line (done outside the rules), 3 walk."""

    def _begin_tick(self) -> None:
        """1: meeting the zombie costs energy and makes this tick the last. Otherwise she eats."""
        zombie = self._zombies.get(0)
        if self._is_out_of_time():
            self._end(Outcome.OUT_OF_TIME)
        elif self._explorer.meets(zombie.position):
            self._explorer.suffer_bite(0)  # 0 safe ticks, because the game is over
            self._report.biter_id = zombie.id
            self._end(Outcome.MET_ZOMBIE)
        else:
            self._eat()

    def _finish_tick(self, heading: Vector, aim: Vector) -> None:
        """3: she walks."""
        self._explorer.walk(heading, self._bounds)
