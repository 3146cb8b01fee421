"""What a tick reports to whoever watches it."""

from dataclasses import dataclass

from huntbox.core.vectors import Vector
from huntbox.garden.rules.kinds import EventKind


@dataclass(frozen=True, slots=True)
class Event:
    """What happened to one living thing in a tick, and how it looked just then."""

    what: EventKind
    species: int
    id: int
    by: int
    """The id of the eater or the parent, or 0."""
    position: Vector
    heading: Vector
    radius: float
    hue: float
