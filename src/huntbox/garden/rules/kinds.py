"""The kinds of living thing and of event. Their values are the words that files use."""

from enum import StrEnum


class Kind(StrEnum):
    """A place in the food chain: an aphid's, a ladybird's or a bird's."""

    FOOD = "food"
    PREY = "prey"
    PREDATOR = "predator"


class EventKind(StrEnum):
    """What can happen to a living thing. The last three are the causes of an animal's death."""

    LIVES = "lives"
    APPEARED = "appeared"
    ESCAPED = "escaped"
    BORN = "born"
    EATEN = "eaten"
    STARVED = "starved"
    AGED = "aged"
    REMOVED = "removed"
