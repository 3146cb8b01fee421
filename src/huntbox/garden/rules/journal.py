"""The garden's book-keeping: the clock, the ids, and what befell whom on this tick."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.garden.rules.kinds import EventKind, Kind


@dataclass(slots=True)
class Entry:
    """One event, with enough of its subject to draw it after it is gone."""

    fate: EventKind = EventKind.LIVES
    role: Kind = Kind.FOOD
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
    """How many entries this tick has written."""

    def restart(self) -> None:
        """Go back to before anything lived."""
        self.tick = self.last_id = self.events = 0

    def advance(self) -> None:
        """Begin the next tick, on a clean page."""
        self.tick += 1
        self.events = 0

    def new_id(self) -> int:
        """Give out an id. They count up from 1, so none is ever used again."""
        self.last_id += 1
        return self.last_id


@dataclass(slots=True)
class Tally:
    """All the comings and goings of one kind since the start."""

    living: int = 0
    arrived: int = 0
    eaten: int = 0
    starved: int = 0
    aged: int = 0
    escaped: int = 0

    def clear(self) -> None:
        """Count from nothing."""
        self.living = self.arrived = self.eaten = self.starved = self.aged = self.escaped = 0

    def count_arrival(self) -> None:
        """Count one more, however it came."""
        self.living += 1
        self.arrived += 1

    def count_loss(self, fate: EventKind) -> None:
        """Count one fewer, under its cause."""
        self.living -= 1
        self.eaten += fate == EventKind.EATEN
        self.starved += fate == EventKind.STARVED
        self.aged += fate == EventKind.AGED
        self.escaped += fate == EventKind.ESCAPED
