"""A rectangle with level sides, which is the shape of every wall and door."""

import math
from typing import NamedTuple

from huntbox.core.vectors import Vector, clamped


class Rectangle(NamedTuple):
    """A rectangle, by its four sides. y grows downward."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def at(cls, x: float, y: float, width: float, height: float) -> "Rectangle":
        """Make a rectangle from its top-left corner and its size, as a level's row gives it."""
        return cls(float(x), float(y), float(x + width), float(y + height))

    @classmethod
    def around(cls, *points: Vector) -> "Rectangle":
        """Make the smallest rectangle that holds these points."""
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def corners(self) -> tuple[Vector, Vector]:
        """The top-left and bottom-right corners."""
        return complex(self.left, self.top), complex(self.right, self.bottom)

    @property
    def centre(self) -> Vector:
        """The point in the middle."""
        return complex((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def size(self) -> Vector:
        """The width and the height."""
        return complex(self.right - self.left, self.bottom - self.top)

    def grown(self, margin: float) -> "Rectangle":
        """Return it with each side moved outward."""
        left, top, right, bottom = self
        return Rectangle(left - margin, top - margin, right + margin, bottom + margin)

    def overlaps(self, other: "Rectangle") -> bool:
        """Tell whether the two share more than an edge."""
        left, top, right, bottom = other
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom

    def nearest_to(self, point: Vector) -> Vector:
        """Return its nearest point, which is the point itself if that lies inside."""
        return clamped(point, *self.corners)

    def entered_at(self, start: Vector, end: Vector) -> float:
        """Return the share of a line, from 0 to 1, before it touches this. Else return infinity."""
        enters, leaves = 0.0, 1.0
        for low, high, origin, change in (
            (self.left, self.right, start.real, end.real - start.real),
            (self.top, self.bottom, start.imag, end.imag - start.imag),
        ):
            if change != 0:
                first, second = (low - origin) / change, (high - origin) / change
                enters, leaves = max(enters, min(first, second)), min(leaves, max(first, second))
            elif not low <= origin <= high:
                return math.inf
        return enters if enters <= leaves else math.inf
