"""Bitmaps, whose pixels stay in the browser, and the list of operations that draw on them.

A call into JavaScript is slow, so operations wait in a list until `flush`.
`web/src/worker/drawing.ts` describes each one. They hold only plain values, tuples and lists, and
a complex number arrives as two numbers.
"""

import marshal
from itertools import count
from typing import TypeAlias

from huntbox.drawing.box import Box
from huntbox.web.backend.browser import browser

Rectangle: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height, in whole pixels."""

Operation: TypeAlias = tuple[object, ...]

_MARSHAL_VERSION = 2  # the simplest whose numbers are binary
_ids = count(1)


class _DrawList:
    """The operations that the browser has not seen yet."""

    def __init__(self) -> None:
        self.operations: list[Operation] = []
        self.target: Operation | None = None  # the latest `target` operation


_pending = _DrawList()


def add(target: Operation, operation: Operation) -> None:
    """Add an operation, which draws where a region's `target` says."""
    if target != _pending.target:
        _pending.operations.append(target)
        _pending.target = target
    _pending.operations.append(operation)


def flush() -> None:
    """Have the browser carry out every operation so far."""
    operations, _pending.operations, _pending.target = _pending.operations, [], None
    if operations:
        browser().draw(marshal.dumps(operations, _MARSHAL_VERSION))


class Bitmap:
    """A canvas in the browser, which is freed as soon as Python no longer refers to it."""

    def __init__(self, width: int, height: int, shown_on: int | None = None) -> None:
        """Make a clear bitmap, or take over the page's canvas with the number `shown_on`."""
        self.id, self.size = next(_ids), (width, height)
        _pending.operations.append(("make", self.id, width, height, shown_on))

    def __del__(self, pending: _DrawList = _pending) -> None:
        pending.operations.append(("free", self.id))


class Region:
    """All or part of a bitmap. It is the `image` of a sprite, and what a canvas draws on."""

    __slots__ = "bitmap", "height", "left", "source", "top", "width"

    def __init__(self, bitmap: Bitmap, left: int, top: int, width: int, height: int) -> None:
        self.bitmap, self.left, self.top, self.width, self.height = bitmap, left, top, width, height
        is_whole = (width, height) == bitmap.size
        self.source = bitmap.id if is_whole else (bitmap.id, left, top, width, height)
        """How an operation names these pixels."""

    @classmethod
    def new(cls, width: int, height: int, shown_on: int | None = None) -> "Region":
        """Make a bitmap at least one pixel wide and high, and return all of it."""
        width, height = max(width, 1), max(height, 1)
        return cls(Bitmap(width, height, shown_on), 0, 0, width, height)

    @classmethod
    def of_pixels(cls, size: tuple[int, int], levels: bytes) -> "Region":
        """Make a solid bitmap from one grey level, or three colour levels, for each pixel."""
        region = cls.new(*size)
        region.draw("pixels", bytes(levels))
        return region

    def target(self, clip: Rectangle) -> Operation:
        """Return the operation after which others draw here, with this corner as (0, 0)."""
        return "target", self.bitmap.id, self.left, self.top, clip

    def draw(self, *operation: object) -> None:
        """Add an operation that draws on the whole bitmap."""
        add(("target", self.bitmap.id, 0, 0, None), operation)

    def finish(self) -> None:
        """Say that nothing more will be drawn on the bitmap, which makes it cheaper to keep."""
        _pending.operations.append(("finish", self.bitmap.id))


def whole_pixels(box: Box) -> Rectangle:
    """Drop the fractions of a box, as the desktop does."""
    left, top, width, height = box
    return int(left), int(top), int(width), int(height)


def overlap(first: Rectangle, second: Rectangle) -> Rectangle:
    """Return what two rectangles share. It may have no width or no height."""
    left, top = max(first[0], second[0]), max(first[1], second[1])
    right = min(first[0] + first[2], second[0] + second[2])
    bottom = min(first[1] + first[3], second[1] + second[3])
    return left, top, max(right - left, 0), max(bottom - top, 0)
