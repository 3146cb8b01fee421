"""Draws the floor, walls and doors: lit by the torch, dim where remembered, and else black.

A frame stamps two pictures. One is of what she remembers, and changes only when she sees more.
The other, over it, is of the stones in her light. Nothing far from the screen is kept.
"""

import math
from typing import NamedTuple

from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Blend, Canvas
from huntbox.tomb.rules.labyrinth.constants import TILE, TORCH_REACH
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.screens.labyrinth.chunk import (
    CHUNK_SIDE,
    Chunk,
    Place,
    camera_on,
    canvas_for,
    places_in,
    places_shaded_by,
)
from huntbox.tomb.screens.labyrinth.explored_map import ExploredMap
from huntbox.tomb.screens.labyrinth.torchlight import Torch, Torchlight

_STALE_AFTER = 8  # how far the torch may move before its light must be painted again
_FRAMES_OF_ONE_LIGHT = 3


class _Picture(NamedTuple):
    """A canvas that shows one area of the labyrinth."""

    canvas: Canvas
    camera: Camera

    def stamp_on(self, canvas: Canvas, camera: Camera) -> None:
        """Draw it in its place on a canvas of the same scale."""
        canvas.stamp(self.canvas.as_sprite(), camera.origin - self.camera.origin)

    def box_on(self, camera: Camera) -> Box:
        """Return the pixels that it covers on a canvas of the same scale."""
        corner = camera.origin - self.camera.origin
        return self.canvas.box._replace(left=round(corner.real), top=round(corner.imag))


class LabyrinthBackdrop:
    """It is for one scale. It keeps its pictures up to date with an `ExploredMap`."""

    def __init__(self, explored: ExploredMap, template: Canvas, scale: float) -> None:
        self._explored, self.scale = explored, scale
        self._chunks: dict[Place, Chunk] = {}
        self._doors, self._tiles_drawn = explored.shut_doors, len(explored.tiles)
        side = math.ceil(2 * TORCH_REACH * scale) + 2
        self._light_canvas = template.new_canvas(side, side)
        self._dim = self._lit = _Picture(template.new_canvas(1, 1), Camera(template.box))
        self._lit_by: Torch | None = None
        self._light_age = 0  # in frames

    def draw(self, canvas: Canvas, camera: Camera, torch: Torch) -> None:
        """Fill the canvas. The camera is in pixels, and its origin is on a whole pixel."""
        seen = Rectangle.at(*camera.seen)
        self._scroll(canvas, seen)
        self._take_news()
        for place in places_in(seen):
            if place not in self._chunks:
                self._chunks[place] = Chunk(self._explored, place, canvas, self.scale)
            if (chunk := self._chunks[place]).has_news:
                at = self._dim.camera.origin - chunk.camera.origin
                box = chunk.camera.viewport._replace(left=at.real, top=at.imag)
                chunk.draw_remembered(self._dim.canvas.part(box))
        self._light_age += 1
        if not self._does_light_serve(torch):
            self._lit, self._lit_by, self._light_age = self._paint_light(torch), torch, 0
        # The light covers the middle, so nothing need be drawn under it.
        for strip in canvas.box.without(self._lit.box_on(camera)):
            with canvas.clipped(strip):
                self._dim.stamp_on(canvas, camera)
        self._lit.stamp_on(canvas, camera)

    def _scroll(self, template: Canvas, seen: Rectangle) -> None:
        """Move the dim picture by whole chunks so that it covers the screen, and drop the rest."""
        corner = complex(*next(places_in(seen)))
        size = complex(seen.size.real // CHUNK_SIDE + 2, seen.size.imag // CHUNK_SIDE + 2)
        area = Rectangle.around(corner * CHUNK_SIDE, (corner + size) * CHUNK_SIDE)
        if (camera := camera_on(area, self.scale)) != self._dim.camera:
            before, self._dim = self._dim, _Picture(canvas_for(camera, template), camera)
            before.stamp_on(*self._dim)
            self._chunks = {
                at: each for at, each in self._chunks.items() if area.overlaps(each.area)
            }

    def _take_news(self) -> None:
        """Mark the chunks of which she has seen more, and drop those where a door has opened."""
        tiles, shut = self._explored.tiles, self._explored.shut_doors
        for place in {p for tile in tiles[self._tiles_drawn :] for p in places_shaded_by(tile)}:
            if place in self._chunks:
                self._chunks[place].has_news, self._lit_by = True, None
        for door in self._doors.keys() - shut.keys():
            near, self._lit_by = self._doors[door].area.grown(TILE), None
            self._chunks = {at: c for at, c in self._chunks.items() if not near.overlaps(c.area)}
        self._doors, self._tiles_drawn = shut, len(tiles)

    def _does_light_serve(self, torch: Torch) -> bool:
        """Light is slow to paint, so while she walks one picture serves for a few frames."""
        if (painted := self._lit_by) is None or painted.reach != torch.reach:
            return False
        is_near = abs(torch.position - painted.position) < _STALE_AFTER
        return torch == painted or (is_near and self._light_age < _FRAMES_OF_ONE_LIGHT)

    def _paint_light(self, torch: Torch) -> _Picture:
        """Paint the stones in the torch's light, or as she remembers them if that is lighter."""
        square = Rectangle.around(torch.position).grown(torch.reach)
        edges = (edge for chunk in self._chunks_in(square) for edge in chunk.edges)
        light = Torchlight(torch, edges, self._explored.walls)
        camera = camera_on(light.area, self.scale)
        canvas = self._light_canvas.part(camera.viewport)
        light.draw(canvas, camera)
        for chunk in self._chunks_in(light.area):
            canvas.blend(chunk.stones, camera.origin - chunk.camera.origin, Blend.MULTIPLY)
        dim = self._dim.canvas.as_sprite()
        canvas.blend(dim, camera.origin - self._dim.camera.origin, Blend.LIGHTEN)
        return _Picture(canvas, camera)

    def _chunks_in(self, area: Rectangle) -> list[Chunk]:
        """List the chunks that overlap an area of the screen."""
        return [self._chunks[place] for place in places_in(area) if place in self._chunks]
