"""A faster `Things` for levels of thousands of rows, which gives exactly the same answers."""

import heapq
import math
from collections.abc import Iterator
from typing import TypeAlias

from huntbox.core.vectors import Vector, distance
from huntbox.tomb.rules.things import NONE, Thing, Things, things

_WORTH_INDEXING = 64
_ROUNDING = 1e-6  # far more than any error in a distance

Box: TypeAlias = tuple[float, float, float, float, int]
"""The left, top, right and bottom of some things, and the earliest slot among them."""


class IndexedThings(Things):
    """Keeps a binary tree of boxes, so that `nearest` opens only those that might hold the answer.

    Node 1 is the root, node n has children 2n and 2n + 1, and each leaf is one thing.
    """

    def __init__(self, capacity: int) -> None:
        super().__init__([Thing() for _ in range(capacity)])
        self._first_leaf = 1 << (capacity - 1).bit_length()
        self._boxes: list[Box | None] = []
        self._leaves: dict[int, int] = {}
        self._anchor: Vector | None = None  # where the last search was made
        self._answer = NONE
        self._leeway = 0.0

    def refill(self, positions: list[Vector], count: int) -> None:
        """Start again, and grow a tree in which neighbours share a branch."""
        self._boxes, self._leaves = [None] * (2 * self._first_leaf), {}
        super().refill(positions, count)
        self._grow(1, list(range(count)))

    def nearest(self, point: Vector, reach: float) -> int:
        """Search afresh only if the point has moved far enough for the answer to have changed."""
        if self._anchor is None or distance(self._anchor, point) > self._leeway:
            outward = self._outward_from(point)
            least, self._answer = next(outward, (0.0, NONE))
            runner_up, _ = next(outward, (math.inf, NONE))
            self._anchor, self._leeway = point, max((runner_up - least) / 2 - _ROUNDING, 0.0)
        is_in_reach = distance(point, self.position_of(self._answer)) < reach
        return self._answer if is_in_reach else NONE

    def _outward_from(self, point: Vector) -> Iterator[tuple[float, int]]:
        """Yield each thing's distance and slot, nearest first, by opening the nearest box first.

        Rounding never puts a box farther away than what it holds, so the order is exact.
        """
        x, y, boxes = point.real, point.imag, self._boxes
        waiting: list[tuple[float, int, int]] = [(0.0, NONE, 0)]  # Node 0's one child is the root.
        while waiting:
            gap, slot, parent = heapq.heappop(waiting)
            if parent >= self._first_leaf:
                yield gap, slot
                continue
            for node in 2 * parent, 2 * parent + 1:
                if box := boxes[node]:
                    left, top, right, bottom, slot = box
                    across = left - x if x < left else x - right if x > right else 0.0
                    down = top - y if y < top else y - bottom if y > bottom else 0.0
                    heapq.heappush(waiting, (math.sqrt(across * across + down * down), slot, node))

    def _on_change(self, slot: int) -> None:
        """Refit the boxes from this thing's leaf up to the root."""
        self._anchor = None
        if node := self._leaves.get(slot):
            self._fit_leaf(node, slot)
            while node := node // 2:
                self._fit_branch(node)

    def _grow(self, node: int, slots: list[int]) -> None:
        """Share these things between a node's children, by halving their longer side."""
        if not slots:
            return
        if node >= self._first_leaf:
            self._leaves[slots[0]] = node
            self._fit_leaf(node, slots[0])
            return
        xs = {slot: self._slots[slot].position.real for slot in slots}
        ys = {slot: self._slots[slot].position.imag for slot in slots}
        longer = max(xs, ys, key=lambda side: max(side.values()) - min(side.values()))
        slots.sort(key=longer.__getitem__)
        self._grow(2 * node, slots[: len(slots) // 2])
        self._grow(2 * node + 1, slots[len(slots) // 2 :])
        self._fit_branch(node)

    def _fit_leaf(self, node: int, slot: int) -> None:
        """Shrink a leaf's box to its thing, or to nothing if that is gone."""
        x, y = self.position_of(slot).real, self.position_of(slot).imag
        self._boxes[node] = (x, y, x, y, slot) if self.holds(slot) else None

    def _fit_branch(self, node: int) -> None:
        """Make a node's box the least that holds its children's."""
        first, second = self._boxes[2 * node], self._boxes[2 * node + 1]
        if first and second:
            self._boxes[node] = (
                min(first[0], second[0]),
                min(first[1], second[1]),
                max(first[2], second[2]),
                max(first[3], second[3]),
                min(first[4], second[4]),
            )
        else:
            self._boxes[node] = first or second


def searchable(capacity: int) -> Things:
    """Make room for this many things, with an index if there are enough to need one."""
    return IndexedThings(capacity) if capacity >= _WORTH_INDEXING else things(capacity)
