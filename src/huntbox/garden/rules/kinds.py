"""The kinds of living thing, event and intervention. Files use the words of the first two."""

from enum import IntEnum, StrEnum


class Kind(StrEnum):
    """A place in the food chain: an aphid's, a ladybird's or a bird's."""

    FOOD = "food"
    PREY = "prey"
    PREDATOR = "predator"


class EventKind(StrEnum):
    """What can happen to a living thing. The last three are the causes of an animal's death."""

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
