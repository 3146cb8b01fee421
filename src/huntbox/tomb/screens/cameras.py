"""Chooses the camera that fits a level onto the field, which is 1024 x 768 units."""

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.tomb.art.backdrop import SIZE
from huntbox.tomb.level import Level

FIELD = Box(0, 0, SIZE.real, SIZE.imag)
_FLOOR = Box(64, 112, 896, 620)  # where a figure's middle may be with all of it off the walls
_SMALLEST_FIGURES = 0.4
_FOLLOWING_SCALE = 0.8


def camera_within_walls(level: Level) -> Camera:
    """Return a camera that fits the field and everything in the level inside the walls."""
    extent = extent_of(level)
    scale = _FLOOR.fitting(extent.width, extent.height).width / extent.width
    return Camera(FIELD, _FLOOR.centre - extent.centre * scale, scale)


def fixed_camera(level: Level, *, keep_off_walls: bool = False) -> Camera | None:
    """Return a camera that shows the whole level, or None if the level is too large for that."""
    if extent_of(level) == FIELD and not keep_off_walls:
        return Camera(FIELD)
    camera = camera_within_walls(level)
    return camera if camera.scale >= _SMALLEST_FIGURES else None


def editing_view(level: Level, *, has_walls: bool) -> tuple[Camera, Box]:
    """Return the editor's camera, and the part of the tomb in which it may put things.

    `watch` and replays draw the field at its own coordinates. So a level that is clear of the walls
    at those coordinates is shown that way, and kept clear.
    """
    if has_walls and all(_FLOOR.nearest_to(point) == point for point in _points_of(level)):
        return Camera(FIELD), _FLOOR
    return camera_within_walls(level), extent_of(level)


def camera_over(explorer: Vector) -> Camera:
    """Return a camera that has the explorer in the middle."""
    return Camera(FIELD, FIELD.centre - explorer * _FOLLOWING_SCALE, _FOLLOWING_SCALE)


def figure_scale(camera: Camera) -> float:
    """Return the scale for figures, which are never drawn too small to recognise."""
    return max(camera.scale, _SMALLEST_FIGURES)


def magnification(camera: Camera) -> float:
    """Return how much the figures are enlarged. It is above 1 only in a huge level."""
    return figure_scale(camera) / camera.scale


def extent_of(level: Level) -> Box:
    """Return the rectangle that holds the field and everything in the level."""
    points = 0j, SIZE, *_points_of(level)
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Box.between(complex(min(xs), min(ys)), complex(max(xs), max(ys)))


def _points_of(level: Level) -> list[Vector]:
    """List the position of everything in the level."""
    treasure = [] if level.treasure is None else [level.treasure]
    return [level.start, *treasure, *level.zombies, *level.sandwiches]
