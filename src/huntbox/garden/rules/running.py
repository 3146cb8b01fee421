"""Running a garden for as long as every birth is sure of a slot."""

from huntbox.garden.rules.constants import GLANCE_TICKS
from huntbox.garden.rules.garden import Garden

NO_ROLE = -1


def run(garden: Garden, ticks: int) -> int:
    """Run so many ticks, or stop early for a pool to be enlarged. Return how many were run."""
    for done in range(ticks):
        if cramped_role(garden) != NO_ROLE:
            return done
        garden.step()
    return ticks


def cramped_role(garden: Garden) -> int:
    """Return the role whose pool might overflow on the next tick, or `NO_ROLE`."""
    if garden.aphids.lacks_room_for(most_births(len(garden.land.plots))):
        return 0
    if garden.ladybirds.lacks_room_for(most_births(len(garden.ladybirds.members))):
        return 1
    if garden.birds.lacks_room_for(most_births(len(garden.birds.members))):
        return 2
    return NO_ROLE


def most_births(breeders: int) -> int:
    """Return how many of so many slots or plots can breed on one tick: those whose glance it is."""
    return breeders // GLANCE_TICKS + 1
