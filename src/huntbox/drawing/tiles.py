"""A still backdrop of any size, painted one tile at a time as the camera comes to it."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.sprites import Sprite, SpriteCache

PaintTile: TypeAlias = Callable[[Canvas, Vector, float], bool]
"""Paints (tile, the place at its corner, pixels a unit), and tells whether it could finish."""

_SIDE = 256  # pixels


class _Picture(NamedTuple):
    """What one camera saw of the backdrop."""

    canvas: Canvas
    camera: Camera

    @property
    def corner(self) -> Vector:
        """Its top-left corner, in pixels from the corner of the world."""
        return self.camera.viewport.corner - self.camera.origin

    def covers(self, other: "_Picture") -> bool:
        """Tell whether it shows all of the world that another picture shows, to within a pixel."""
        seen = self.camera.seen.inset(-1 / min(self.camera.scale, other.camera.scale))
        wanted = other.camera.seen
        far_corner = wanted.corner + complex(wanted.width, wanted.height)
        return seen.contains(wanted.corner) and seen.contains(far_corner)

    def stretch_over(self, other: "_Picture") -> None:
        """Draw on another picture the part of the world that both show."""
        growth, box = other.camera.scale / self.camera.scale, self.canvas.box
        _, _, width, height = other.canvas.box
        start = other.corner / growth - self.corner
        end = start + complex(width, height) / growth + (2 + 2j)
        first_pixel = complex(int(start.real), int(start.imag))
        shared = Box.between(box.nearest_to(first_pixel), box.nearest_to(end))
        if shared.width >= 1 and shared.height >= 1:
            part = self.canvas.part(shared).as_sprite()
            part = part if growth == 1 else part.resized(growth, smooth=False)
            other.canvas.stamp(part, (shared.corner - start) * growth)


class Tiles:
    """Keeps the tiles last seen. Earlier pictures are stretched to cover any not yet painted."""

    def __init__(self, paint: PaintTile) -> None:
        self._paint = paint
        self._tiles = SpriteCache(96)
        self._widest: _Picture | None = None  # a finished picture, usually of the whole world
        self._latest: _Picture | None = None
        self._is_complete = False

    def draw(self, canvas: Canvas, camera: Camera) -> bool:
        """Fill the camera's viewport, and tell whether every tile in it was ready."""
        picture = last = self._latest
        if picture is None or picture.camera != camera:
            _, _, width, height = camera.viewport
            picture = _Picture(canvas.new_canvas(int(width), int(height)), camera)
            self._is_complete = False
        if not self._is_complete:
            if self._widest is None or not self._widest.covers(picture):
                # Nothing could stand in for a missing tile, so this frame waits for them all.
                canvas.sprites.budget.renew(math.inf)
                self._widest = picture
            corners, offset = _tile_corners(picture), picture.corner
            ready = [(tile, at - offset) for at in corners if (tile := self._tile(picture, at))]
            self._is_complete = len(ready) == len(corners)
            if not self._is_complete and last and picture is not last:
                self._widest.stretch_over(picture)
                last.stretch_over(picture)
            picture.canvas.stamp_all(ready)
        self._latest = picture
        canvas.stamp(picture.canvas.as_sprite(), camera.viewport.corner)
        return self._is_complete

    def _tile(self, picture: _Picture, corner: Vector) -> Sprite | None:
        """Return a tile, painting it if it is new, or None if there is no time for that."""
        scale, budget, tile = picture.camera.scale, picture.canvas.sprites.budget, picture.canvas
        if (corner, scale) not in self._tiles:
            if budget.is_spent:
                return None
            began, tile = time.perf_counter(), picture.canvas.new_canvas(_SIDE, _SIDE)
            is_finished = self._paint(tile, corner / scale, scale)
            budget.spend_since(began)
            if not is_finished:
                return None
        return self._tiles.get((corner, scale), tile.as_sprite)


def _tile_corners(picture: _Picture) -> list[Vector]:
    """List the corners of the tiles that a picture shows, from the middle outward."""
    left, top = int(picture.corner.real), int(picture.corner.imag)
    width, height = int(picture.canvas.box.width), int(picture.canvas.box.height)
    middle = picture.corner + complex(width - _SIDE, height - _SIDE) / 2
    corners = (
        complex(x, y)
        for y in range(top - top % _SIDE, top + height, _SIDE)
        for x in range(left - left % _SIDE, left + width, _SIDE)
    )
    return sorted(corners, key=lambda corner: abs(corner - middle))
