"""What a living thing notices when it looks round."""

from huntbox.core.vectors import Vector, distance, dot, length, squared_length
from huntbox.garden.rules.habitat.species import ALL_ROUND
from huntbox.garden.rules.living_thing import LivingThing, Things


def is_in_view(offset: Vector, heading: Vector, reach: float, view_cosine: float) -> bool:
    """Tell whether a place, given as an offset from the eye, is within the field of view."""
    if squared_length(offset) > reach * reach:
        return False
    return view_cosine <= ALL_ROUND or dot(heading, offset) >= view_cosine * length(offset)


def nearest_in_view(
    viewer: LivingThing, reach: float, view_cosine: float, things: Things
) -> LivingThing | None:
    """Return the nearest of some things in a field of view, even if it is hidden."""
    nearest, eye, heading = None, viewer.position, viewer.heading
    for thing in things.near(eye, reach):
        offset = thing.position - eye
        if is_in_view(offset, heading, reach, view_cosine):
            nearest, reach = thing, length(offset)
    return nearest


def nearest_larger(viewer: LivingThing, reach: float, kin: Things) -> LivingThing | None:
    """Return the nearest larger one of its kind. At equal size, the lower id counts as larger."""
    nearest, eye, radius = None, viewer.position, viewer.radius
    for other in kin.near(eye, reach):
        gap = distance(eye, other.position)
        is_larger = other.id < viewer.id if other.radius == radius else other.radius > radius
        if is_larger & (gap < reach):  # `&` compiles to faster code than `and`.
            nearest, reach = other, gap
    return nearest
