"""The camera: where a point of the tomb falls on the 1024 x 768 picture."""

from dataclasses import dataclass, replace

from huntbox.core.vectors import Vector
from huntbox.display.canvas import Box
from huntbox.tomb.art.chamber import SIZE
from huntbox.tomb.level import Level

FIELD = Box(0, 0, SIZE.real, SIZE.imag)

_FLOOR = Box(36, 60, 952, 672)  # where a figure's middle may be with its feet on the floor
_SMALLEST_FIGURES = 0.4
_FOLLOWING_ZOOM = 0.8


@dataclass(frozen=True)
class Camera:
    """Shows the tomb from `corner` on, at `zoom`. One that `follows` stays over the explorer."""

    corner: Vector = 0j
    zoom: float = 1.0
    follows: bool = False

    @classmethod
    def within_walls(cls, level: Level) -> "Camera":
        """Shrink the field and all the level's rows until they fit between the walls."""
        extent = extent_of(level)
        zoom = _FLOOR.fitting(extent.width, extent.height).width / extent.width
        return cls(extent.centre - _FLOOR.centre / zoom, zoom)

    @classmethod
    def watching(cls, level: Level, *, keep_off_walls: bool = False) -> "Camera":
        """Show the field as it is, or shrink a larger tomb, or follow her through a huge one."""
        if extent_of(level) == FIELD and not keep_off_walls:
            return cls()
        whole = cls.within_walls(level)
        return whole if whole.zoom >= _SMALLEST_FIGURES else cls(0j, _FOLLOWING_ZOOM, follows=True)

    @property
    def figure_zoom(self) -> float:
        """The zoom for figures, which never shrink past recognition."""
        return max(self.zoom, _SMALLEST_FIGURES)

    def over(self, explorer: Vector) -> "Camera":
        """Return the camera for a moment when she stands there."""
        return replace(self, corner=explorer - SIZE / 2 / self.zoom) if self.follows else self

    def to_picture(self, point: Vector) -> Vector:
        """Carry a point of the tomb onto the picture."""
        return (point - self.corner) * self.zoom

    def to_tomb(self, point: Vector) -> Vector:
        """Carry a point of the picture into the tomb."""
        return point / self.zoom + self.corner


def extent_of(level: Level) -> Box:
    """Return the rectangle that holds the field and all the level's rows."""
    points = 0j, SIZE, level.start, level.treasure or 0j, *level.zombies, *level.sandwiches
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return box_between(complex(min(xs), min(ys)), complex(max(xs), max(ys)))


def box_between(top_left: Vector, bottom_right: Vector) -> Box:
    """Return the rectangle with those corners."""
    size = bottom_right - top_left
    return Box(top_left.real, top_left.imag, size.real, size.imag)


def nearest_in(box: Box, point: Vector) -> Vector:
    """Return the point itself if the box holds it, or else the nearest point on its edge."""
    return complex(
        min(max(point.real, box.left), box.left + box.width),
        min(max(point.imag, box.top), box.top + box.height),
    )
