"""The numbers that are the same in every garden: its clock, and the shape of a body."""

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
YOUNG_SHARE = 0.6
"""The young start with this share of the energy that their birth cost."""
TICKS_WITHOUT_ENERGY = 3 * TICKS_PER_SECOND
"""How long a creature lives after its energy is gone."""
LOOK_TICKS = 6
"""A creature looks round once in so many ticks, and acts on what it saw until it looks again."""
DECISION_TICKS = 3
"""A player in a contest chooses once in so many ticks."""
MOST_SEATS = 8
MOST_SPECIES = 8
"""How many species of creature one garden can have."""


def ticks_in(seconds: float) -> int:
    """Return the nearest whole number of ticks."""
    return round(seconds * TICKS_PER_SECOND)


def most_births(breeders: int) -> int:
    """Return how many of so many creatures or patches can breed on one tick.

    They take turns to breed, as they do to look round: each once in `LOOK_TICKS` ticks.
    """
    return breeders // LOOK_TICKS + 1
