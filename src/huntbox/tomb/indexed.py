"""A faster `Things` for levels of thousands of rows, which gives exactly the same answers."""

import heapq
import math
from typing import TypeAlias

from huntbox.core.vectors import Vector
from huntbox.tomb.rules.things import NONE, Thing, Things, things

_WORTH_INDEXING = 64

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
        self._last_search: tuple[Vector, float, int] | None = None

    def refill(self, positions: list[Vector], count: int) -> None:
        """Start again, and grow a tree in which neighbours share a branch."""
        self._boxes, self._leaves = [None] * (2 * self._first_leaf), {}
        super().refill(positions, count)
        self._grow(1, list(range(count)))

    def nearest(self, point: Vector, reach: float) -> int:
        """Search the nearest box first. Rounding never puts a box farther than what it holds."""
        if self._last_search and self._last_search[0] == point:  # The rules, then the view, ask.
            _, gap, slot = self._last_search
            return slot if gap < reach else NONE
        x, y, boxes = point.real, point.imag, self._boxes
        waiting: list[tuple[float, int, int]] = []
        nodes: tuple[int, ...] = (1,)
        while True:
            for node in nodes:
                if box := boxes[node]:
                    left, top, right, bottom, slot = box
                    across = left - x if x < left else x - right if x > right else 0.0
                    down = top - y if y < top else y - bottom if y > bottom else 0.0
                    gap = math.sqrt(across * across + down * down)
                    if gap < reach:
                        heapq.heappush(waiting, (gap, slot, node))
            if not waiting:
                return NONE
            gap, slot, node = heapq.heappop(waiting)
            if node >= self._first_leaf:
                self._last_search = point, gap, slot
                return slot
            nodes = (2 * node, 2 * node + 1)

    def _on_change(self, slot: int) -> None:
        """Refit the boxes from this thing's leaf up to the root."""
        self._last_search = None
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
