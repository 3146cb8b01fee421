"""The explorer, the bullet and the groups, as a program with mistakes would have them."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from huntbox.core.vectors import Vector, distance, scaled, unit
from huntbox.tomb.grading.variations import (
    FLIGHT_ROUNDINGS,
    LATE_HITS,
    WALK_ROUNDINGS,
    Habits,
    Variation,
)
from huntbox.tomb.rules.bounds import Bounds
from huntbox.tomb.rules.bullet import Bullet
from huntbox.tomb.rules.constants import (
    BULLET_HIT_DISTANCE,
    BULLET_STEP,
    EXPLORER_STEP,
    MEETING_REACH,
    SHOOTING_RANGE,
)
from huntbox.tomb.rules.containers.group import Group, Member
from huntbox.tomb.rules.explorer import Explorer
from huntbox.tomb.rules.sandwich import Sandwich
from huntbox.tomb.rules.zombie import Zombie


def cut(point: Vector) -> Vector:
    """Drop the fractions, as a cast to `int` does."""
    return complex(int(point.real), int(point.imag))


def rounded(point: Vector) -> Vector:
    """Round to whole numbers, as Java's `Math.round` does."""
    return complex(math.floor(point.real + 0.5), math.floor(point.imag + 0.5))


def _in_whole_numbers(
    start: Vector, step: Vector, roundings: tuple[Variation, Variation, Variation], habits: Habits
) -> Vector | None:
    """Return where a step ends in a program that keeps whole numbers; None in any other."""
    end = start + step
    if (cut(start), cut(step)) == (start, step) or not habits.has(*roundings):
        return None
    is_cut, is_rounded, _ = map(habits.has, roundings)
    return cut(end) if is_cut else rounded(end) if is_rounded else start + cut(step)


class VariedExplorer(Explorer):
    """An explorer who may meet things at exactly 50, or keep to whole numbers."""

    def __init__(self, habits: Habits) -> None:
        super().__init__(0j, 0)
        self._habits = habits

    def meets(self, position: Vector) -> bool:
        """Tell whether she meets the treasure, or an encounter's zombie."""
        if distance(self._position, position) == MEETING_REACH:
            return self._habits.has(Variation.MEETING_INCLUDES_EDGE)
        return super().meets(position)

    def walk(self, heading: Vector, bounds: Bounds) -> None:
        """Take one step."""
        start, step = self._position, scaled(unit(heading), EXPLORER_STEP)
        super().walk(heading, bounds)
        if (end := _in_whole_numbers(start, step, WALK_ROUNDINGS, self._habits)) is not None:
            self._position = end


class VariedBullet(Bullet):
    """A bullet that may keep to whole numbers."""

    def __init__(self, habits: Habits) -> None:
        super().__init__()
        self._habits = habits
        self._target = 0j

    def launch(self, position: Vector, aim: Vector) -> None:
        """Start to fly, and remember the target."""
        super().launch(position, aim)
        self._target = position + aim

    def fly(self) -> None:
        """Move one step."""
        start, step = self._position, scaled(self._direction, BULLET_STEP)
        super().fly()
        if (end := _in_whole_numbers(start, step, FLIGHT_ROUNDINGS, self._habits)) is not None:
            self._position = end
            if self._habits.has(Variation.FLIGHT_AIMED_AGAIN):
                self._direction = unit(self._target - end)


class _Search(NamedTuple):
    """The variations of one search for the nearest member of a group."""

    takes_first: Variation
    includes_edge: Variation | None = None


class _VariedGroup(Group[Member]):
    """A group whose search may go wrong. The rules' searches are told apart by their reach."""

    _searches: Mapping[float, _Search]
    _last_wins_tie: Variation

    def __init__(self, members: list[Member], habits: Habits) -> None:
        super().__init__(members)
        self._habits = habits

    def nearest(self, point: Vector, reach: float) -> Member | None:
        """Return the member that the program would choose."""
        takes_first, includes_edge = self._searches[reach]
        found = super().nearest(point, reach)
        gaps = self._gaps_within(point, reach)
        if includes_edge and reach in gaps.values():
            if self._habits.has(includes_edge):
                found = found or self.get(next(iter(gaps)))
            else:
                gaps = {member_id: gap for member_id, gap in gaps.items() if gap < reach}
        if found is None or len(gaps) == 1:
            return found
        first = next(iter(gaps))
        last_tied = max(member_id for member_id, gap in gaps.items() if gap == gaps[found.id])
        if first != last_tied and self._habits.has(takes_first):
            return self.get(first)
        is_tie_lost = last_tied != found.id and self._habits.has(self._last_wins_tie)
        return self.get(last_tied) if is_tie_lost else found

    def _gaps_within(self, point: Vector, reach: float) -> dict[int, float]:
        """Return the distance of each member that is left and at most `reach` away, by its id."""
        return {
            member_id: gap
            for member_id, position in enumerate(self._positions)
            if (gap := distance(point, position)) <= reach and gap < math.inf
        }


class VariedSandwiches(_VariedGroup[Sandwich]):
    """Sandwiches, which the explorer seeks and eats."""

    _searches = {  # noqa: RUF012
        math.inf: _Search(Variation.WALKS_TO_FIRST_SANDWICH),
        MEETING_REACH: _Search(Variation.EATS_FIRST, Variation.SANDWICH_INCLUDES_EDGE),
    }
    _last_wins_tie = Variation.LAST_SANDWICH_WINS_TIE


class VariedZombies(_VariedGroup[Zombie]):
    """Zombies, which the explorer seeks and shoots, and which a bullet hits."""

    _searches = {  # noqa: RUF012
        math.inf: _Search(Variation.WALKS_TO_FIRST_ZOMBIE),
        SHOOTING_RANGE: _Search(Variation.SHOOTS_FIRST, Variation.RANGE_INCLUDES_EDGE),
        BULLET_HIT_DISTANCE: _Search(Variation.HITS_FIRST, Variation.HIT_INCLUDES_EDGE),
    }
    _last_wins_tie = Variation.LAST_ZOMBIE_WINS_TIE
    _target: Zombie | None = None
    struck: Zombie | None = None
    """A zombie that the bullet has reached, in a program that has yet to notice."""

    def nearest(self, point: Vector, reach: float) -> Zombie | None:
        """Return the zombie that the program would choose."""
        if reach == BULLET_HIT_DISTANCE:
            return self._hit_from(point)
        found = super().nearest(point, reach)
        if reach == SHOOTING_RANGE:
            self._target = found
        return found

    def _hit_from(self, bullet: Vector) -> Zombie | None:
        """Return the zombie that dies now."""
        if self.struck:
            late, self.struck = self.struck, None
            return late
        found, target = super().nearest(bullet, BULLET_HIT_DISTANCE), self._target
        near = None if found else Group.nearest(self, bullet, MEETING_REACH)
        if near and self._habits.has(Variation.HIT_WITHIN_50):
            found = near
        if (
            found
            and target
            and found is not target
            and self._habits.has(Variation.HITS_ONLY_TARGET)
        ):
            found = target if distance(bullet, target.position) < BULLET_HIT_DISTANCE else None
        if found and self._habits.has(*LATE_HITS):
            found, self.struck = None, found
        return found
