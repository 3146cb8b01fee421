"""The records of what happens in a garden: its events and its clock."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.garden.rules.constants import LOOK_TICKS
from huntbox.garden.rules.kinds import EventKind


@dataclass(slots=True)
class EventRecord:
    """An event as the rules write it. Onlookers get a copy, the `Event` of `garden/events.py`."""

    what: EventKind = EventKind.BORN
    species: int = 0
    id: int = 0
    by: int = 0
    position: Vector = 0j
    heading: Vector = 0j
    radius: float = 0.0
    hue: float = 0.0


@dataclass(slots=True)
class Clock:
    """The garden's counters."""

    tick: int = 0
    last_id: int = 0
    events: int = 0
    """How many events this tick has had."""

    def restart(self) -> None:
        """Set every counter to 0."""
        self.tick = self.last_id = self.events = 0

    def advance(self) -> None:
        """Begin the next tick, which has no events yet."""
        self.tick += 1
        self.events = 0

    def is_time_to_look(self, slot: int) -> bool:
        """Tell whether a creature looks round now. They take turns, so that ticks cost the same."""
        return (self.tick + slot) % LOOK_TICKS == 0

    def new_id(self) -> int:
        """Give out an id. They count up from 1, so none is ever used again."""
        self.last_id += 1
        return self.last_id
