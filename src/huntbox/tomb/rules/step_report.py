"""A record of events. Compiled rules cannot make event objects, so they fill this in."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.entity import NO_ID


@dataclass(slots=True)
class StepReport:
    """What happened in the latest call of `Tomb.step`."""

    eaten_id: int = NO_ID
    killed_id: int = NO_ID
    biter_id: int = NO_ID
    fired_from: Vector = 0j
    flown_to: Vector = 0j
    has_fired: bool = False
    has_flown: bool = False
    has_missed: bool = False

    def clear(self) -> None:
        """Forget the earlier events."""
        self.eaten_id = self.killed_id = self.biter_id = NO_ID
        self.has_fired = self.has_flown = self.has_missed = False
