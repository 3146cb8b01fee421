"""The numbers of the species, and the kinds of event and intervention."""

from enum import IntEnum, StrEnum

APHIDS, LADYBIRDS, BIRDS = range(3)
"""The species that every garden has. Those that a scenario adds are numbered on from these."""
NO_SPECIES = -1


class EventKind(StrEnum):
    """What can happen to a living thing. The last four are the causes of a creature's death."""

    APPEARED = "appeared"
    ESCAPED = "escaped"
    BORN = "born"
    EATEN = "eaten"
    STARVED = "starved"
    AGED = "aged"
    CULLED = "culled"


class InterventionKind(IntEnum):
    """What an onlooker may do to the living things of one species."""

    ADD_HERE = 0
    ADD_ANYWHERE = 1
    ENLARGE_ONE = 2
    CULL_ONE = 3
    CULL_SOME = 4
    STOP_ALL = 5
