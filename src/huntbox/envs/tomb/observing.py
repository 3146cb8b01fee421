"""An agent's observations: numbers from -1 to 1, measured from the explorer, nearest thing first.

Kernels compile this, and a bot runs it as plain Python.
"""

import math
from typing import Any

from huntbox.core.vectors import Vector, squared_length
from huntbox.tomb.rules.constants import SAFE_TICKS, SHOOTING_RANGE
from huntbox.tomb.rules.containers.group import Group
from huntbox.tomb.rules.containers.zombie_group import Zombies
from huntbox.tomb.rules.contents import TombContents
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.rules.sandwich import Sandwich
from huntbox.tomb.rules.zombie import Mood

NEAREST = 3
"""How many zombies, and how many sandwiches, an observation lists by default."""

_TREASURE_AT, _THINGS_AT = 9, 14
_PLACE_SIZE = 3  # numbers: the direction of a thing, across and down, and how near it is
_MOOD_SIZE = 2  # numbers: whether a zombie is awake, and whether it is chasing
_ENERGY_SCALE, _COUNT_SCALE = 32, 16

# A thing's rank is its squared distance and then its id, in one whole number. Finding the least
# of those needs no branches, so it is faster than a sort.
_ID_BITS = 16
_ID_MASK = (1 << _ID_BITS) - 1
_NO_RANK = 1 << 62
_AnyGroup = Zombies | Group[Sandwich]
_Ranks = tuple[int, int, int]
_START = -1, -1, -1


def size_for(rules: Rules, nearest: int) -> int:
    """Return how many numbers an observation has."""
    extra = 1 + nearest * _MOOD_SIZE if rules.properties.zombies_move else 0
    return _basic_size(nearest) + extra


def observe(tomb: TombContents, nearest: int, row: Any) -> None:
    """Fill a row with the explorer's state, and where the treasure and the nearest things lie."""
    here, bullet = tomb.explorer.position, tomb.bullet
    top_left, bottom_right = tomb.bounds.corners
    inside, size = here - top_left, bottom_right - top_left
    row[0] = min(tomb.explorer.energy / _ENERGY_SCALE, 1.0)
    row[1] = tomb.explorer.can_pay_for_shot
    row[2] = min(tomb.zombies.count / _COUNT_SCALE, 1.0)
    row[3] = min(tomb.sandwiches.count / _COUNT_SCALE, 1.0)
    row[4] = 2 * inside.real / size.real - 1
    row[5] = 2 * inside.imag / size.imag - 1
    row[6] = bullet.is_flying
    row[7] = bullet.direction.real if bullet.is_flying else 0.0
    row[8] = bullet.direction.imag if bullet.is_flying else 0.0
    _write_place(tomb.treasure - here, row, _TREASURE_AT)
    is_unguarded = tomb.zombies.count == 0
    row[12] = row[_TREASURE_AT] if is_unguarded else 0.0
    row[13] = row[_TREASURE_AT + 1] if is_unguarded else 0.0
    _write_nearest(tomb.zombies, here, nearest, row, _THINGS_AT)
    _write_nearest(tomb.sandwiches, here, nearest, row, _THINGS_AT + nearest * _PLACE_SIZE)


def observe_chase(tomb: TombContents, nearest: int, row: Any) -> None:
    """Fill a row as `observe` does, then add how safe she is and each listed zombie's mood."""
    observe(tomb, nearest, row)
    start, ranks = _basic_size(nearest), _START
    row[start] = tomb.explorer.safe_ticks / SAFE_TICKS
    for index in range(nearest):
        ranks = _next_ranks(ranks, index, tomb.zombies, tomb.explorer.position)
        at = start + 1 + index * _MOOD_SIZE
        if ranks[0] == _NO_RANK:
            row[at] = row[at + 1] = 0.0
        else:
            mood = tomb.zombies.get(ranks[0] & _ID_MASK).mood
            row[at], row[at + 1] = mood != Mood.ASLEEP, mood == Mood.CHASING


def _basic_size(nearest: int) -> int:
    """Return how many numbers `observe` writes."""
    return _THINGS_AT + 2 * nearest * _PLACE_SIZE


def _write_nearest(group: _AnyGroup, here: Vector, nearest: int, row: Any, start: int) -> None:
    """Write the positions of the nearest things, and zeros if there are too few."""
    ranks = _START
    for index in range(nearest):
        at, ranks = start + index * _PLACE_SIZE, _next_ranks(ranks, index, group, here)
        if ranks[0] == _NO_RANK:
            row[at] = row[at + 1] = row[at + 2] = 0.0
        else:
            _write_place(group.get(ranks[0] & _ID_MASK).position - here, row, at)


def _next_ranks(ranks: _Ranks, index: int, group: _AnyGroup, here: Vector) -> _Ranks:
    """Bring the next nearest thing's rank to the front. One pass over the things finds three."""
    if index % 3:
        return ranks[1], ranks[2], _NO_RANK
    first = second = third = _NO_RANK
    for thing_id in range(group.capacity):
        rank = int(squared_length(group.get(thing_id).position - here)) << _ID_BITS | thing_id
        rank = rank if group.contains(thing_id) & (rank > ranks[0]) else _NO_RANK
        third = min(third, max(second, rank))
        second = min(second, max(first, rank))
        first = min(first, rank)
    return first, second, third


def _write_place(offset: Vector, row: Any, at: int) -> None:
    """Write a place's direction, and its nearness: 1 on top of it, and 0.5 at shooting range."""
    gap = math.sqrt(squared_length(offset))
    shrink = 1.0 / max(gap, 1.0)
    row[at] = offset.real * shrink
    row[at + 1] = offset.imag * shrink
    row[at + 2] = SHOOTING_RANGE / (SHOOTING_RANGE + gap)
