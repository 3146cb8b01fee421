"""What a learner sees of a tomb: numbers from -1 to 1, measured from her, the nearest thing first.

Kernels compile this, and a bot runs it as the plain Python that it is.
"""

import math
from typing import Any

from huntbox.core.vectors import Vector, squared_length
from huntbox.tomb.rules.constants import SAFE_TICKS, SHOOTING_RANGE
from huntbox.tomb.rules.pack import Gait
from huntbox.tomb.rules.restless import RestlessTomb
from huntbox.tomb.rules.things import NONE, Things
from huntbox.tomb.rules.tomb import Tomb

NEAREST = 3
"""How many zombies she is told of, and how many sandwiches, unless she asks for more."""

_TREASURE_AT, _THINGS_AT = 9, 14
_PLACE = 3  # numbers: the way to a thing, across and down, and how near it is
_MOOD = 2  # numbers: whether a zombie is awake, and whether it is chasing
_MUCH_ENERGY, _MANY_THINGS = 32, 16

# A thing's rank is its squared distance and then its slot, in one whole number. Finding the least
# of those takes no branch for the processor to guess wrong, which a sort would.
_SLOT_BITS = 16
_SLOT_MASK = (1 << _SLOT_BITS) - 1
_AFTER_ALL = 1 << 62
_Ranks = tuple[int, int, int]
_START = -1, -1, -1


def classic_size(nearest: int) -> int:
    """Return how many numbers `observe` writes."""
    return _THINGS_AT + 2 * nearest * _PLACE


def restless_size(nearest: int) -> int:
    """Return how many numbers `observe_restless` writes."""
    return classic_size(nearest) + 1 + nearest * _MOOD


def observe(tomb: Tomb, nearest: int, row: Any) -> None:
    """Fill a row with her own state, and where the treasure and the nearest things lie."""
    here, bullet = tomb.explorer.position, tomb.bullet
    top_left, bottom_right = tomb.bounds.corners
    inside, size = here - top_left, bottom_right - top_left
    row[0] = min(tomb.explorer.energy / _MUCH_ENERGY, 1.0)
    row[1] = tomb.explorer.can_pay_for_shot
    row[2] = min(tomb.zombies.count / _MANY_THINGS, 1.0)
    row[3] = min(tomb.sandwiches.count / _MANY_THINGS, 1.0)
    row[4] = 2 * inside.real / size.real - 1
    row[5] = 2 * inside.imag / size.imag - 1
    row[6] = bullet.is_flying
    row[7] = bullet.direction.real if bullet.is_flying else 0.0
    row[8] = bullet.direction.imag if bullet.is_flying else 0.0
    _note_place(tomb.treasure - here, row, _TREASURE_AT)
    is_unguarded = tomb.zombies.count == 0
    row[12] = row[_TREASURE_AT] if is_unguarded else 0.0
    row[13] = row[_TREASURE_AT + 1] if is_unguarded else 0.0
    _note_nearest(tomb.zombies, here, nearest, row, _THINGS_AT)
    _note_nearest(tomb.sandwiches, here, nearest, row, _THINGS_AT + nearest * _PLACE)


def observe_restless(tomb: RestlessTomb, nearest: int, row: Any) -> None:
    """Fill a row as `observe` does, then add how safe she is and each noted zombie's mood."""
    observe(tomb, nearest, row)
    start, ranks = classic_size(nearest), _START
    row[start] = tomb.safe_ticks / SAFE_TICKS
    for index in range(nearest):
        ranks = _moved_on(ranks, index, tomb.zombies, tomb.explorer.position)
        gait = NONE if ranks[0] == _AFTER_ALL else tomb.pack.gait_of(ranks[0] & _SLOT_MASK)
        row[start + 1 + index * _MOOD] = gait != NONE
        row[start + 2 + index * _MOOD] = gait == Gait.CHASING.value


def _note_nearest(things: Things, here: Vector, nearest: int, row: Any, start: int) -> None:
    """Write the places of so many things, the nearest first, and zeros once there are no more."""
    ranks = _START
    for index in range(nearest):
        at, ranks = start + index * _PLACE, _moved_on(ranks, index, things, here)
        if ranks[0] == _AFTER_ALL:
            row[at] = row[at + 1] = row[at + 2] = 0.0
        else:
            _note_place(things.position_of(ranks[0] & _SLOT_MASK) - here, row, at)


def _moved_on(ranks: _Ranks, index: int, things: Things, here: Vector) -> _Ranks:
    """Bring the next nearest thing's rank to the front. One pass over the things finds three."""
    if index % 3:
        return ranks[1], ranks[2], _AFTER_ALL
    first = second = third = _AFTER_ALL
    for slot in range(things.capacity):
        rank = int(squared_length(things.position_of(slot) - here)) << _SLOT_BITS | slot
        rank = rank if things.holds(slot) & (rank > ranks[0]) else _AFTER_ALL
        third = min(third, max(second, rank))
        second = min(second, max(first, rank))
        first = min(first, rank)
    return first, second, third


def _note_place(offset: Vector, row: Any, at: int) -> None:
    """Write the way to a place, and its nearness: 1 on top of it, and a half at shooting range."""
    gap = math.sqrt(squared_length(offset))
    shrink = 1.0 / max(gap, 1.0)
    row[at] = offset.real * shrink
    row[at + 1] = offset.imag * shrink
    row[at + 2] = SHOOTING_RANGE / (SHOOTING_RANGE + gap)
