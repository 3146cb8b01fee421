"""Draws the floor, walls and doors: lit by the torch, dim where remembered, and else black.

Each pixel is the stones in torchlight or the dim, remembered stones, whichever is lighter. Both
are kept as sprites, in square chunks, for as long as they are near the screen.
"""

import math
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple, TypeAlias

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Blend, Canvas
from huntbox.drawing.sprites import Sprite
from huntbox.tomb.art.darkness import MEMORY, UnknownTileFigure
from huntbox.tomb.art.masonry import draw_door, draw_floor, draw_walls, pixels_of
from huntbox.tomb.art.wall_edges import Edge, edges_of
from huntbox.tomb.rules.labyrinth.constants import TILE, TORCH_REACH
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import centre_of
from huntbox.tomb.screens.labyrinth.explored_map import ExploredMap
from huntbox.tomb.screens.labyrinth.renderer import margins_round
from huntbox.tomb.screens.labyrinth.torchlight import Torch, Torchlight

_TILES = 8  # along each side of a chunk
_SIDE = _TILES * TILE
_STALE_AFTER = 5  # how far the torch may move before its light must be painted again

_Place: TypeAlias = tuple[int, int]  # a chunk's column and row


class _Chunk:
    """One square of the labyrinth, at one scale. Its pictures are painted when first needed."""

    def __init__(self, known: ExploredMap, place: _Place, template: Canvas, scale: float) -> None:
        self._known, self._place, self._template = known, place, template
        self.area = Rectangle.at(place[0] * _SIDE, place[1] * _SIDE, _SIDE, _SIDE)
        self._camera = _camera_on(self.area, scale)
        self.corner = -self._camera.origin
        """In pixels from the labyrinth's (0, 0)."""
        self._size = int(self._camera.viewport.width), int(self._camera.viewport.height)
        near = self.area.grown(TILE)
        self._walls = known.walls.obstacles_in(near)
        self._doors = [door for door in known.shut_doors.values() if door.area.overlaps(near)]
        self.dim_picture: Sprite | None = None
        """Set it to None when she has seen more."""

    @cached_property
    def edges(self) -> list[Edge]:
        """The edges of its walls and shut doors."""
        return edges_of([*self._walls, *(door.area for door in self._doors)], self.area)

    @cached_property
    def stones(self) -> Sprite:
        """All of it, in full light."""
        canvas = self._template.new_canvas(*self._size)
        draw_floor(canvas, self._camera, self._known.look)
        for door in self._doors:
            draw_door(canvas, self._camera, door)
        draw_walls(canvas, self._camera, self._known.look, self._walls)
        return canvas.as_sprite()

    @property
    def dim(self) -> Sprite:
        """What she remembers of it."""
        if self.dim_picture is None:
            self.dim_picture = self._paint_dim()
        return self.dim_picture

    def _paint_dim(self) -> Sprite:
        """Paint the stones dimly, and cover each unknown tile with black that has a soft edge."""
        columns, rows = (range(n * _TILES - 1, (n + 1) * _TILES + 1) for n in self._place)
        tiles = set(product(columns, rows))
        known = set(filter(self._known.knows, tiles))
        if not known:
            black = partial(self._template.new_canvas, *self._size)
            return self._template.sprites.cached(("black", self._size), lambda: black().as_sprite())
        canvas, camera = self._template.new_canvas(*self._size), self._camera
        for row in rows:
            if across := [column for column in columns if (column, row) in known]:
                run = Rectangle(across[0], row, across[-1] + 1, row + 1)
                canvas.fill(MEMORY, pixels_of(camera, Rectangle(*(TILE * side for side in run))))
        unknown = canvas.sprites.upright(UnknownTileFigure(), camera.scale)
        canvas.stamp_all((unknown, camera.to_pixels(centre_of(t))) for t in sorted(tiles - known))
        canvas.blend(self.stones, 0j, Blend.MULTIPLY)
        return canvas.as_sprite()


class _LitPicture(NamedTuple):
    """The stones round the torch, as they were last painted."""

    torch: Torch
    sprite: Sprite
    corner: Vector

    def serves(self, torch: Torch, latest: Torch | None) -> bool:
        """Light is slow to paint, so a picture also serves the frame after its own if she walks."""
        is_near = abs(torch.position - self.torch.position) < _STALE_AFTER
        is_fresh = self.torch == latest and torch.reach == self.torch.reach and is_near
        return torch == self.torch or is_fresh


class LabyrinthBackdrop:
    """Keeps the chunks up to date with a `ExploredMap`, and draws them."""

    def __init__(self, known: ExploredMap) -> None:
        self._known = known
        self._chunks: dict[_Place, _Chunk] = {}
        self._scale, self._doors, self._tiles_drawn = 0.0, known.shut_doors, 0
        self._lit: _LitPicture | None = None
        self._latest_torch: Torch | None = None
        self._spare: Canvas | None = None  # on which the light is painted

    def draw(self, canvas: Canvas, camera: Camera, torch: Torch) -> None:
        """Fill the canvas. The camera is in pixels, and its origin is on a whole pixel."""
        self._refresh(canvas, camera)
        lit = self._lit
        if lit is None or not lit.serves(torch, self._latest_torch):
            lit = self._lit = self._paint_light(canvas, camera.scale, torch)
        self._latest_torch = torch
        at = camera.origin + lit.corner
        canvas.stamp(lit.sprite, at)
        for margin in margins_round(Box(at.real, at.imag, *lit.sprite.size), canvas.box):
            area = Rectangle.at(*camera._replace(viewport=margin).seen).grown(1)
            with canvas.clipped(margin):
                canvas.stamp_all((c.dim, camera.origin + c.corner) for c in self._chunks_in(area))

    def _paint_light(self, template: Canvas, scale: float, torch: Torch) -> _LitPicture:
        """Paint the rectangle that holds the torch's light."""
        square = Rectangle.around(torch.position).grown(torch.reach)
        edges = (edge for chunk in self._chunks_in(square) for edge in chunk.edges)
        light = Torchlight(torch, edges, self._known.walls)
        if self._spare is None:
            side = math.ceil(2 * TORCH_REACH * scale) + 2
            self._spare = template.new_canvas(side, side)
        camera = _camera_on(light.area, scale)
        canvas = self._spare.part(camera.viewport)
        light.draw(canvas, camera)
        for chunk in self._chunks_in(light.area):
            canvas.blend(chunk.stones, camera.origin + chunk.corner, Blend.MULTIPLY)
            canvas.blend(chunk.dim, camera.origin + chunk.corner, Blend.LIGHTEN)
        return _LitPicture(torch, canvas.as_sprite(), -camera.origin)

    def _refresh(self, canvas: Canvas, camera: Camera) -> None:
        """Drop the chunks that are far away or out of date, and make those that are missing."""
        known, seen = self._known, Rectangle.at(*camera.seen)
        opened = [] if known.shut_doors is self._doors else self._opened_doors()
        if camera.scale != self._scale:
            self._chunks, self._spare = {}, None
        if opened or not self._chunks:
            self._lit = None
        kept = seen.grown(_SIDE)
        self._chunks = {
            place: chunk
            for place, chunk in self._chunks.items()
            if kept.overlaps(chunk.area) and not (opened and any(map(chunk.area.overlaps, opened)))
        }
        # A tile at the edge of a chunk shades its neighbour too.
        for column, row in known.tiles[self._tiles_drawn :] if self._chunks else ():
            for across, down in product((column - 1, column + 1), (row - 1, row + 1)):
                if chunk := self._chunks.get((across // _TILES, down // _TILES)):
                    chunk.dim_picture = None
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


def _camera_on(area: Rectangle, scale: float) -> Camera:
    """Return the camera for a picture of an area, whose pixels line up with those of any other."""
    left, top, right, bottom = (round(side * scale) for side in area)
    return Camera(Box(0, 0, max(right - left, 1), max(bottom - top, 1)), -complex(left, top), scale)
