"""The kinds of living thing, event and intervention. Files store the values of the first two."""

from enum import IntEnum, StrEnum


class Kind(StrEnum):
    """FOOD is an aphid, PREY is a ladybird, and PREDATOR is a bird."""

    FOOD = "food"
    PREY = "prey"
    PREDATOR = "predator"


class EventKind(StrEnum):
    """What can happen to a living thing. The last three are the causes of a creature's death."""

    APPEARED = "appeared"
    ESCAPED = "escaped"
    BORN = "born"
    EATEN = "eaten"
    STARVED = "starved"
    AGED = "aged"


class InterventionKind(IntEnum):
    """What an onlooker may do to living things."""

    DROP_APHID = 0
    ENLARGE_APHID = 1
    REMOVE_APHID = 2
    RELEASE_LADYBIRD = 3
    RELEASE_BIRD = 4
