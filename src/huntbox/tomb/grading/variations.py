"""The ways in which a program may depart from the rules, each of which can be replayed.

One mistake may have several variations, because there are several ways to make it.
"""

from enum import StrEnum, auto
from typing import TypeAlias


class Variation(StrEnum):
    """One change to the rules. When two explain an output equally well, the earlier is taken."""

    # Which lines reach the output
    NO_FIRST_LINE = auto()
    NO_LAST_LINE = auto()
    LAST_BULLET_ONLY = auto()
    LAST_LINE_ONLY = auto()
    FIRST_BULLET_ONLY = auto()

    # Eating and firing
    FIRES_WITHOUT_ENERGY = auto()
    EATS_AND_FIRES = auto()
    SHOOTS_FIRST = auto()
    EATS_ALL = auto()

    # The end
    WINS_EARLY = auto()
    LOSES_EARLY = auto()
    NEVER_LOSES = auto()
    NEVER_LOSES_AND_STANDS = auto()

    # `<=` for `<`
    RANGE_INCLUDES_EDGE = auto()
    SANDWICH_INCLUDES_EDGE = auto()
    HIT_INCLUDES_EDGE = auto()
    MEETING_INCLUDES_EDGE = auto()  # the treasure, or an encounter's zombie
    SEEKS_FOOD_AT_3 = auto()

    # When a hit counts, if not at once
    HIT_AFTER_NEXT_WALK = auto()
    HIT_AFTER_NEXT_FLIGHT = auto()
    HIT_BEFORE_NEXT_WALK = auto()
    HIT_WHERE_FIRED = auto()  # by a late test, which sees where the bullet was before its step
    BULLET_BEFORE_WALK = auto()
    HIT_WITHIN_50 = auto()  # by the explorer's reach, which is a tick early

    # Whole numbers
    WALK_CUT = auto()
    WALK_ROUNDED = auto()
    WALK_STEP_CUT = auto()
    FLIGHT_CUT = auto()
    FLIGHT_ROUNDED = auto()
    FLIGHT_STEP_CUT = auto()
    FLIGHT_AIMED_AGAIN = auto()  # which shows only once the bullet has left its line
    LEVEL_CUT = auto()
    LEVEL_ROUNDED = auto()

    # Choosing among zombies or sandwiches
    LAST_ZOMBIE_WINS_TIE = auto()
    LAST_SANDWICH_WINS_TIE = auto()
    WALKS_TO_FIRST_ZOMBIE = auto()
    WALKS_TO_FIRST_SANDWICH = auto()
    EATS_FIRST = auto()
    HITS_FIRST = auto()
    HITS_ONLY_TARGET = auto()  # which shows only if the target was not the nearest

    # Energy of exactly 3
    CANNOT_FIRE_AT_3 = auto()
    LOSES_AT_3 = auto()

    # Encounters
    EATS_AT_ZOMBIE = auto()
    SANDWICH_STAYS = auto()
    PRINTS_AFTER_STEP = auto()
    PRINTS_EARLIER_ENERGY = auto()


Variations: TypeAlias = frozenset[Variation]

NONE: Variations = frozenset()

WALK_ROUNDINGS = (Variation.WALK_CUT, Variation.WALK_ROUNDED, Variation.WALK_STEP_CUT)
FLIGHT_ROUNDINGS = (Variation.FLIGHT_CUT, Variation.FLIGHT_ROUNDED, Variation.FLIGHT_STEP_CUT)
LATE_HITS = (
    Variation.HIT_AFTER_NEXT_WALK,
    Variation.HIT_AFTER_NEXT_FLIGHT,
    Variation.HIT_BEFORE_NEXT_WALK,
)

_ALTERNATIVES = (
    WALK_ROUNDINGS,
    FLIGHT_ROUNDINGS,
    LATE_HITS,
    (Variation.LEVEL_CUT, Variation.LEVEL_ROUNDED),
    (Variation.LOSES_EARLY, Variation.NEVER_LOSES, Variation.NEVER_LOSES_AND_STANDS),
    (Variation.EATS_ALL, Variation.EATS_FIRST),
    (Variation.HITS_FIRST, Variation.HITS_ONLY_TARGET),
)


def toggled(variations: Variations, variation: Variation) -> Variations:
    """Take a variation away, or else add it in place of any that cannot go with it."""
    if variation in variations:
        return variations - {variation}
    return variations.difference(*(g for g in _ALTERNATIVES if variation in g)) | {variation}


class Habits:
    """The variations of one replay. It notes each that the rules ask about.

    The rules ask only when the answer may matter. So a variation that was never asked about
    cannot change that replay, and the search need not try it.
    """

    def __init__(self, variations: Variations) -> None:
        self._variations = variations
        self.asked: set[Variation] = set()

    def has(self, *variations: Variation) -> bool:
        """Tell whether the program has any of these variations."""
        self.asked.update(variations)
        return not self._variations.isdisjoint(variations)
