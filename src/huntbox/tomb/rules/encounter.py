"""Encounter rules: one explorer, one zombie and one sandwich, with no treasure and no bullet."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.tomb import Ending, Tomb

_THE_ZOMBIE = 0


@dataclass(slots=True)
class EncounterTomb(Tomb):
    """A tick is: 1 meet the zombie or else eat, 2 print a line, 3 step. Rules do not print."""

    def _begin_tick(self) -> None:
        """1: meeting the zombie costs energy and makes this tick the last. Otherwise she eats."""
        if self._is_out_of_time():
            self._ending = Ending.OUT_OF_TIME
        elif self._explorer.meets(self._zombies.position_of(_THE_ZOMBIE)):
            self._explorer.suffer_bite()
            self._report.biter = _THE_ZOMBIE
            self._ending = Ending.MET_ZOMBIE
        else:
            self._eat()

    def _finish_tick(self, heading: Vector) -> None:
        """3: she steps."""
        self._explorer.walk(heading, self._bounds)
