"""A faster `Group` for levels of thousands of rows. It gives exactly the same answers."""

import heapq
import math
from collections.abc import Iterator
from operator import itemgetter
from typing import TypeAlias

from huntbox.core.vectors import Vector, distance
from huntbox.tomb.rules.containers.group import Group, Member
from huntbox.tomb.rules.entity import NO_ID

_FEWEST_TO_INDEX = 64
_ROUNDING = 1e-6  # far more than any error in a distance

_BoundingBox: TypeAlias = tuple[float, float, float, float, int]
"""The left, top, right and bottom of some members, and the lowest id among them."""


class IndexedGroup(Group[Member]):
    """Keeps a binary tree of boxes, so that `nearest` opens only those that might hold the answer.

    Node 1 is the root, node n has children 2n and 2n + 1, and each leaf is one member.
    """

    def __init__(self, members: list[Member]) -> None:
        super().__init__(members)
        self._first_leaf = 1 << (len(members) - 1).bit_length()
        self._boxes: list[_BoundingBox | None] = []  # built by the first search
        self._leaves: dict[int, int] = {}
        self._searched_from: Vector | None = None
        self._answer = NO_ID
        self._answer_holds_within = 0.0

    def nearest(self, point: Vector, reach: float) -> Member | None:
        """Search again only if the point has moved far enough for the answer to have changed."""
        last = self._searched_from
        if last is None or distance(last, point) > self._answer_holds_within:
            by_distance = self._by_distance_from(point)
            least, self._answer = next(by_distance, (0.0, NO_ID))
            second_least, _ = next(by_distance, (math.inf, NO_ID))
            self._searched_from = point
            self._answer_holds_within = max((second_least - least) / 2 - _ROUNDING, 0.0)
        member = self._members[self._answer]
        return member if self._count and distance(point, member.position) < reach else None

    def remove(self, member: Member) -> None:
        """Remove a member, and shrink the boxes from its leaf up to the root."""
        super().remove(member)
        self._searched_from = None
        if node := self._leaves.get(member.id):
            self._boxes[node] = None
            while node := node // 2:
                self._fit_branch(node)

    def reset(self, positions: list[Vector], count: int) -> None:
        """Start again, and discard the tree."""
        super().reset(positions, count)
        self._boxes, self._leaves, self._searched_from = [], {}, None

    def _by_distance_from(self, point: Vector) -> Iterator[tuple[float, int]]:
        """Yield each member's distance and id, nearest first, by opening the nearest box first.

        Rounding never puts a box farther away than what it holds, so the order is exact.
        """
        if not self._boxes:
            self._boxes = [None] * (2 * self._first_leaf)
            present = (member for member in self._members if self.contains(member.id))
            self._build(1, [(each.position.real, each.position.imag, each.id) for each in present])
        x, y, boxes = point.real, point.imag, self._boxes
        queue: list[tuple[float, int, int]] = [(0.0, NO_ID, 0)]  # Node 0's one child is the root.
        while queue:
            gap, lowest_id, parent = heapq.heappop(queue)
            if parent >= self._first_leaf:
                yield gap, lowest_id
                continue
            for node in 2 * parent, 2 * parent + 1:
                if box := boxes[node]:
                    left, top, right, bottom, lowest_id = box
                    dx = left - x if x < left else x - right if x > right else 0.0
                    dy = top - y if y < top else y - bottom if y > bottom else 0.0
                    heapq.heappush(queue, (math.sqrt(dx * dx + dy * dy), lowest_id, node))

    def _build(self, node: int, points: list[tuple[float, float, int]]) -> None:
        """Share members (x, y, id) between a node's children, by halving their longer side."""
        if not points:
            return
        if node >= self._first_leaf:
            x, y, member_id = points[0]
            self._leaves[member_id] = node
            self._boxes[node] = x, y, x, y, member_id
            return
        xs, ys, _ = zip(*points, strict=True)
        points.sort(key=itemgetter(0 if max(xs) - min(xs) >= max(ys) - min(ys) else 1))
        self._build(2 * node, points[: len(points) // 2])
        self._build(2 * node + 1, points[len(points) // 2 :])
        self._fit_branch(node)

    def _fit_branch(self, node: int) -> None:
        """Make a node's box the smallest that holds its children's boxes."""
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


def new_group(cls: type[Member], positions: list[Vector], will_compile: bool) -> Group[Member]:
    """Make a member at each position. A large group gets an index, which does not compile."""
    members = [cls(member_id, position) for member_id, position in enumerate(positions)]
    is_indexed = len(members) >= _FEWEST_TO_INDEX and not will_compile
    return IndexedGroup(members) if is_indexed else Group(members)
