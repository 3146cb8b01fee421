"""The fixed measures of every garden: its clock, and the shape of a body."""

TICKS_PER_SECOND = 30

# A body has coordinates of its own: it faces +x, and the circle of radius 1 holds all of it.
MOUTH = 0.62
"""How far ahead of its centre a creature's mouth is, in radii."""
BITE = 0.2
"""How far a mouth reaches, in radii."""

TURN_LIMIT = 12.0
"""The most that a creature turns in a tick, in degrees."""
NEWBORN_SCALE = 0.5
"""The young start at this share of their full size."""
STARVING_TICKS = 3 * TICKS_PER_SECOND
"""How long an animal outlives its energy."""
GLANCE_TICKS = 6
"""An animal looks round once in so many ticks, and acts on what it saw until the next glance."""
DECISION_TICKS = 3
"""A seat in a contest chooses once in so many ticks."""
MOST_SEATS = 8


def ticks_in(seconds: float) -> int:
    """Return the nearest whole number of ticks."""
    return round(seconds * TICKS_PER_SECOND)
