"""What is done to a garden from outside: a seat's choice, or an onlooker's intervention."""

from enum import IntEnum

from huntbox.core.vectors import Vector
from huntbox.garden.rules.food import NO_PATCH
from huntbox.garden.rules.founding import found
from huntbox.garden.rules.garden import Garden
from huntbox.garden.rules.kinds import EventKind
from huntbox.garden.rules.steering import inland


class Deed(IntEnum):
    """What an onlooker may do to living things."""

    DROP_APHID = 0
    ENLARGE_APHID = 1
    REMOVE_APHID = 2
    RELEASE_LADYBIRD = 3
    RELEASE_BIRD = 4


def steer(garden: Garden, seat: int, side: int, sprints: bool) -> None:
    """Set a seat's helm: left (-1), straight (0) or right (1), and whether to sprint."""
    garden.helms[seat].steer(side, sprints)


def meddle(garden: Garden, deed: int, place: Vector, aphid: int) -> None:
    """Do a deed at a place, or to the aphid with an id. No pool may be cramped."""
    laws = garden.laws
    if deed == Deed.DROP_APHID:
        place = inland(place, laws.margin, laws.extent)
        garden.add_aphid(garden.aphids.vacancy(place), place, NO_PATCH)
    elif deed == Deed.ENLARGE_APHID:
        garden.aphids.members[_slot_of(garden, aphid)].enlarge(laws)
    elif deed == Deed.REMOVE_APHID:
        garden.remove_aphid(_slot_of(garden, aphid), EventKind.REMOVED)
    else:
        pool = garden.birds if deed == Deed.RELEASE_BIRD else garden.ladybirds
        species = laws.birds if deed == Deed.RELEASE_BIRD else laws.ladybirds
        found(garden, pool, species, pool.vacancy(place), place, garden.play.direction())


def _slot_of(garden: Garden, aphid: int) -> int:
    """Find an aphid that is known to be in the garden."""
    slot = 0
    while garden.aphids.members[slot].id != aphid:
        slot += 1
    return slot
