"""Where treasure can still be, worked out exactly from what every player knows.

A clue of N paces says two things. First, no treasure is nearer than N; this is always true. Second,
a treasure lies on the ring of squares exactly N away; this is true until the clue is outdated.
All ways to bury the remaining treasure that fit the clues are equally likely. So the odds of a
square are the fraction of those ways that use it.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb

from huntbox.core.errors import BadInput
from huntbox.pirate.rules.ruleset import RULESETS
from huntbox.pirate.rules.square import SQUARES
from huntbox.pirate.view import Hole, View


def hint(view: View) -> dict[str, float]:
    """Return the odds to show a person who asks for a hint. A hint needs the spyglass's clues."""
    ruleset = RULESETS[view.rules]
    if not ruleset.has_spyglass:
        cause = f"there are no clues to give a hint from under {ruleset.title}"
        raise BadInput(cause, "Any undug square is as good as another.")
    return treasure_odds(view.holes, view.treasures_left)


def treasure_odds(holes: Sequence[Hole], treasures_left: int) -> dict[str, float]:
    """Return the chance of treasure on each square that can hold any, in reading order."""
    possible = set(SQUARES)
    for hole in holes:
        possible.difference_update(*_rings_around(hole.square)[: hole.paces or 1])
    rings = {
        _rings_around(hole.square)[hole.paces] & possible
        for hole in holes
        if hole.paces and not hole.outdated
    }
    # A ring that contains another ring adds no information.
    needed = [ring for ring in rings if not any(other < ring for other in rings)]
    # Squares that lie on exactly the same rings have the same odds, so they are counted together.
    rings_at = {
        name: sum(1 << bit for bit, ring in enumerate(needed) if name in ring)
        for name in SQUARES
        if name in possible
    }
    odds = _BurialCounter(Counter(rings_at.values()), treasures_left).odds()
    return {name: odds[on] for name, on in rings_at.items() if odds[on]}


@cache
def _rings_around(centre: str) -> list[frozenset[str]]:
    """List the squares 0 paces from `centre`, then those 1 pace away, and so on."""
    paces = {name: square.paces_to(SQUARES[centre]) for name, square in SQUARES.items()}
    return [
        frozenset(name for name in paces if paces[name] == radius)
        for radius in range(max(paces.values()) + 1)
    ]


class _BurialCounter:
    """Counts the ways to bury treasure so that every ring gets some, a group of squares at a time.

    A set of rings is a number with a bit for each. Partial burials that leave the same rings empty
    and the same number of treasures can be finished in the same ways, so those are counted once.
    """

    def __init__(self, group_sizes: Counter[int], treasures: int) -> None:
        self._groups = list(group_sizes.items())
        self._treasures = treasures
        self._rings_from = [0]  # for each group, the rings that it or a later one can still fill
        for rings, _ in reversed(self._groups):
            self._rings_from.insert(0, self._rings_from[0] | rings)
        self._ways = cache(self._count_ways)

    def odds(self) -> dict[int, float]:
        """Return, for each group, the chance that any one of its squares holds treasure."""
        every_ring = self._rings_from[0]
        total = self._ways(0, every_ring, self._treasures)
        reached = Counter({(every_ring, self._treasures): 1})
        odds = {}
        for index, (rings, size) in enumerate(self._groups):
            buried_here, earlier, reached = 0, reached, Counter()
            for (empty, left), ways_so_far in earlier.items():
                for count in range(min(size, left) + 1):
                    after = (empty & ~rings if count else empty), left - count
                    if ways_to_finish := self._ways(index + 1, *after):
                        ways = ways_so_far * comb(size, count)
                        reached[after] += ways
                        buried_here += ways * ways_to_finish * count
            odds[rings] = buried_here / (total * size)
        return odds

    def _count_ways(self, index: int, empty: int, left: int) -> int:
        """Count the ways to bury `left` more, from group `index` on, and fill every empty ring."""
        if left == 0:
            return int(not empty)
        if index == len(self._groups) or empty & ~self._rings_from[index]:
            return 0
        rings, size = self._groups[index]
        return sum(
            comb(size, count)
            * self._ways(index + 1, empty & ~rings if count else empty, left - count)
            for count in range(min(size, left) + 1)
        )
