"""Draws the floor, walls and doors: lit by the torch, dim where remembered, and else black.

Each pixel is the stones in torchlight or the dim, remembered stones, whichever is lighter. Both
are kept as sprites, in square chunks, for as long as they are near the screen.
"""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import TypeAlias

from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Blend, Canvas
from huntbox.drawing.sprites import Sprite
from huntbox.tomb.art.darkness import BLACK, MEMORY, UnknownTileFigure
from huntbox.tomb.art.masonry import draw_door, draw_floor, draw_walls, pixels_of
from huntbox.tomb.art.wall_edges import Edge, edges_of
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import centre_of
from huntbox.tomb.screens.labyrinth.explored_map import ExploredMap
from huntbox.tomb.screens.labyrinth.torchlight import Torch, Torchlight

_TILES = 8  # along each side of a chunk
_SIDE = _TILES * TILE

_Place: TypeAlias = tuple[int, int]  # a chunk's column and row


class _Chunk:
    """One square of the labyrinth, at one scale. Its pictures are painted when first needed."""

    def __init__(self, known: ExploredMap, place: _Place, template: Canvas, scale: float) -> None:
        self._known, self._place, self._new_canvas = known, place, template.new_canvas
        self.area = Rectangle.at(place[0] * _SIDE, place[1] * _SIDE, _SIDE, _SIDE)
        left, top, right, bottom = (round(side * scale) for side in self.area)
        self.corner = complex(left, top)
        """In pixels from the labyrinth's (0, 0)."""
        self._size = max(right - left, 1), max(bottom - top, 1)
        self._camera = Camera(Box(0, 0, *self._size), -self.corner, scale)
        near = self.area.grown(TILE)
        self._walls = known.walls.obstacles_in(near)
        self._doors = [door for door in known.shut_doors.values() if door.area.overlaps(near)]
        self._dim: Sprite | None = None
        self.is_dim_stale = True

    @cached_property
    def edges(self) -> list[Edge]:
        """The edges of its walls and shut doors."""
        return edges_of([*self._walls, *(door.area for door in self._doors)], self.area)

    @cached_property
    def stones(self) -> Sprite:
        """All of it, in full light."""
        canvas = self._new_canvas(*self._size)
        draw_floor(canvas, self._camera, self._known.look)
        for door in self._doors:
            draw_door(canvas, self._camera, door)
        draw_walls(canvas, self._camera, self._known.look, self._walls)
        return canvas.as_sprite()

    @property
    def dim(self) -> Sprite | None:
        """What she remembers of it, if anything."""
        if self.is_dim_stale:
            self._dim, self.is_dim_stale = self._paint_dim(), False
        return self._dim

    def _paint_dim(self) -> Sprite | None:
        """Paint the stones dimly, and cover each unknown tile with black that has a soft edge."""
        columns, rows = (range(n * _TILES - 1, (n + 1) * _TILES + 1) for n in self._place)
        tiles = set(product(columns, rows))
        known = set(filter(self._known.knows, tiles))
        if not known:
            return None
        canvas, camera = self._new_canvas(*self._size), self._camera
        for row in rows:
            if across := [column for column in columns if (column, row) in known]:
                run = Rectangle(across[0], row, across[-1] + 1, row + 1)
                canvas.fill(MEMORY, pixels_of(camera, Rectangle(*(TILE * side for side in run))))
        unknown = canvas.sprites.upright(UnknownTileFigure(), camera.scale)
        canvas.stamp_all((unknown, camera.to_pixels(centre_of(t))) for t in sorted(tiles - known))
        canvas.blend(self.stones, 0j, Blend.MULTIPLY)
        return canvas.as_sprite()


class LabyrinthBackdrop:
    """Keeps the chunks up to date with a `ExploredMap`, and draws them."""

    def __init__(self, known: ExploredMap) -> None:
        self._known = known
        self._chunks: dict[_Place, _Chunk] = {}
        self._scale, self._doors, self._tiles_drawn = 0.0, known.shut_doors, 0

    def draw(self, canvas: Canvas, camera: Camera, torch: Torch) -> None:
        """Fill the canvas. The camera is in pixels, and its origin is on a whole pixel."""
        self._refresh(canvas, camera)
        for chunk in self._chunks_in(Rectangle.at(*camera.seen)):
            if dim := chunk.dim:
                canvas.stamp(dim, camera.origin + chunk.corner)
            else:
                canvas.fill(BLACK, pixels_of(camera, chunk.area))
        square = Rectangle.around(torch.position).grown(torch.reach)
        edges = (edge for chunk in self._chunks_in(square) for edge in chunk.edges)
        light = Torchlight(torch, edges, self._known.walls)
        with canvas.clipped(pixels_of(camera, light.area)):
            light.draw(canvas, camera)
            for chunk in self._chunks_in(light.area):
                canvas.blend(chunk.stones, camera.origin + chunk.corner, Blend.MULTIPLY)
                if dim := chunk.dim:
                    canvas.blend(dim, camera.origin + chunk.corner, Blend.LIGHTEN)

    def _refresh(self, canvas: Canvas, camera: Camera) -> None:
        """Drop the chunks that are far away or out of date, and make those that are missing."""
        known, seen = self._known, Rectangle.at(*camera.seen)
        opened = [] if known.shut_doors is self._doors else self._opened_doors()
        kept = seen.grown(_SIDE)
        self._chunks = {
            place: chunk
            for place, chunk in self._chunks.items()
            if camera.scale == self._scale
            and kept.overlaps(chunk.area)
            and not (opened and any(map(chunk.area.overlaps, opened)))
        }
        # A tile at the edge of a chunk shades its neighbour too.
        for column, row in known.tiles[self._tiles_drawn :] if self._chunks else ():
            for across, down in product((column - 1, column + 1), (row - 1, row + 1)):
                if chunk := self._chunks.get((across // _TILES, down // _TILES)):
                    chunk.is_dim_stale = True
        for place in _places_in(seen):
            if place not in self._chunks:
                self._chunks[place] = _Chunk(known, place, canvas, camera.scale)
        self._scale, self._doors = camera.scale, known.shut_doors
        self._tiles_drawn = len(known.tiles)

    def _opened_doors(self) -> list[Rectangle]:
        """List the surroundings of the doors that have opened since the last frame."""
        shut = self._known.shut_doors
        return [row.area.grown(TILE) for door, row in self._doors.items() if door not in shut]

    def _chunks_in(self, area: Rectangle) -> list[_Chunk]:
        """List the chunks that overlap an area of the screen."""
        return [self._chunks[place] for place in _places_in(area) if place in self._chunks]


def _places_in(area: Rectangle) -> Iterator[_Place]:
    """Yield the column and row of each chunk that overlaps an area."""
    left, top, right, bottom = (math.floor(side / _SIDE) for side in area)
    return product(range(left, right + 1), range(top, bottom + 1))
