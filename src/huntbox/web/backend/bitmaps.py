"""Bitmaps, whose pixels stay in the browser, and the list of operations that draw on them.

A call into JavaScript is slow, so operations wait in a list until `flush`.
`web/src/worker/drawing.ts` describes each one.
"""

import json
from base64 import b64encode
from itertools import count
from typing import NamedTuple, TypeAlias

from huntbox.drawing.box import Box
from huntbox.web.backend.browser import browser

Rectangle: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height, in whole pixels."""

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_ids = count(1)


class _DrawList:
    """The operations that the browser has not seen yet."""

    def __init__(self) -> None:
        self.operations: list[tuple[object, ...]] = []
        self.target: tuple[object, ...] | None = None  # the latest `target` operation


_pending = _DrawList()


def flush() -> None:
    """Have the browser carry out every operation so far."""
    operations, _pending.operations, _pending.target = _pending.operations, [], None
    if operations:
        browser().draw(_encode(operations))


class Bitmap:
    """A canvas in the browser, which is freed as soon as Python no longer refers to it."""

    def __init__(self, width: int, height: int, shown_on: int | None = None) -> None:
        """Make a clear bitmap, or take over the page's canvas with the number `shown_on`."""
        self.id = next(_ids)
        _pending.operations.append(("make", self.id, width, height, shown_on))

    def __del__(self, pending: _DrawList = _pending) -> None:
        pending.operations.append(("free", self.id))


class Region(NamedTuple):
    """All or part of a bitmap. It is the `image` of a sprite, and what a canvas draws on."""

    bitmap: Bitmap
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def new(cls, width: int, height: int, shown_on: int | None = None) -> "Region":
        """Make a bitmap at least one pixel wide and high, and return all of it."""
        width, height = max(width, 1), max(height, 1)
        return cls(Bitmap(width, height, shown_on), 0, 0, width, height)

    @classmethod
    def of_pixels(cls, size: tuple[int, int], levels: bytes) -> "Region":
        """Make a solid bitmap from one grey level, or three colour levels, for each pixel."""
        region = cls.new(*size)
        region.draw("pixels", b64encode(levels).decode())
        return region

    @property
    def source(self) -> tuple[int, int, int, int, int]:
        """How an operation names these pixels."""
        return self.bitmap.id, self.left, self.top, self.width, self.height

    def draw(self, *operation: object, clip: Rectangle | None = None) -> None:
        """Add an operation, in which (0, 0) is this region's corner."""
        target = "target", self.bitmap.id, self.left, self.top, clip or (0, 0, *self[3:])
        if target != _pending.target:
            _pending.operations.append(target)
            _pending.target = target
        _pending.operations.append(operation)


def whole_pixels(box: Box) -> Rectangle:
    """Drop the fractions of a box, as the desktop does."""
    return int(box.left), int(box.top), int(box.width), int(box.height)


def overlap(first: Rectangle, second: Rectangle) -> Rectangle:
    """Return what two rectangles share. It may have no width or no height."""
    left, top = max(first[0], second[0]), max(first[1], second[1])
    right = min(first[0] + first[2], second[0] + second[2])
    bottom = min(first[1] + first[3], second[1] + second[3])
    return left, top, max(right - left, 0), max(bottom - top, 0)
