"""A rectangle, for laying things out."""

from typing import NamedTuple

from huntbox.core.vectors import Vector, clamped


class Box(NamedTuple):
    """A rectangle, in pixels or in the units of a world."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def between(cls, top_left: Vector, bottom_right: Vector) -> "Box":
        """Make the box with those corners."""
        size = bottom_right - top_left
        return cls(top_left.real, top_left.imag, size.real, size.imag)

    @classmethod
    def around(cls, centre: Vector, width: float, height: float) -> "Box":
        """Make the box of that size whose middle is `centre`."""
        return cls(centre.real - width / 2, centre.imag - height / 2, width, height)

    @property
    def corner(self) -> Vector:
        """The top-left corner."""
        return complex(self.left, self.top)

    @property
    def centre(self) -> Vector:
        """The middle."""
        return complex(self.left + self.width / 2, self.top + self.height / 2)

    def contains(self, point: Vector) -> bool:
        """Tell whether a point lies inside."""
        return 0 <= point.real - self.left < self.width and 0 <= point.imag - self.top < self.height

    def overlaps(self, other: "Box") -> bool:
        """Tell whether two boxes share more than an edge."""
        gap = self.centre - other.centre
        is_across = 2 * abs(gap.real) < self.width + other.width
        return is_across and 2 * abs(gap.imag) < self.height + other.height

    def nearest_to(self, point: Vector) -> Vector:
        """Return the point itself if it lies inside, or else the nearest point on the edge."""
        return clamped(point, self.corner, self.corner + complex(self.width, self.height))

    def inset(self, margin: float) -> "Box":
        """Return the box with `margin` taken off each side."""
        width, height = max(self.width - 2 * margin, 1), max(self.height - 2 * margin, 1)
        return Box(self.left + margin, self.top + margin, width, height)

    def without(self, hole: "Box") -> list["Box"]:
        """List the strips of it that lie above, below and beside a hole."""
        near, far = self.corner, self.corner + complex(self.width, self.height)
        start = self.nearest_to(hole.corner)
        end = self.nearest_to(hole.corner + complex(hole.width, hole.height))
        strips = (
            Box.between(near, complex(far.real, start.imag)),
            Box.between(complex(near.real, end.imag), far),
            Box.between(complex(near.real, start.imag), complex(start.real, end.imag)),
            Box.between(complex(end.real, start.imag), complex(far.real, end.imag)),
        )
        return [strip for strip in strips if strip.width and strip.height]

    def fitting(self, width: float, height: float) -> "Box":
        """Return the largest centred box inside this one that has those proportions."""
        scale = min(self.width / width, self.height / height)
        return Box.around(self.centre, width * scale, height * scale)
