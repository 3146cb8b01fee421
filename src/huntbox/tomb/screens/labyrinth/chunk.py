"""A chunk: one square of a labyrinth, with the pictures and edges that are kept for it."""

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
from huntbox.tomb.art.masonry import draw_door, draw_floor, draw_walls
from huntbox.tomb.art.wall_edges import Edge, edges_of
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import Tile, centre_of
from huntbox.tomb.screens.labyrinth.explored_map import ExploredMap

_TILES = 8  # along each side
CHUNK_SIDE = _TILES * TILE

Place: TypeAlias = tuple[int, int]
"""A chunk's column and row."""


class Chunk:
    """It is for one scale, and for the doors as they were when it was made."""

    def __init__(self, explored: ExploredMap, place: Place, template: Canvas, scale: float) -> None:
        self._explored, self._place, self._template = explored, place, template
        self.area = Rectangle.at(
            place[0] * CHUNK_SIDE, place[1] * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE
        )
        self.camera = camera_on(self.area, scale)
        near = self.area.grown(TILE)
        self._walls = explored.walls.obstacles_in(near)
        self._doors = [door for door in explored.shut_doors.values() if door.area.overlaps(near)]
        self.has_news = True
        """Whether she has seen more of it since `draw_remembered`."""

    @cached_property
    def edges(self) -> list[Edge]:
        """The edges of its walls and shut doors."""
        return edges_of([*self._walls, *(door.area for door in self._doors)], self.area)

    @cached_property
    def stones(self) -> Sprite:
        """All of it, in full light."""
        canvas, look = canvas_for(self.camera, self._template), self._explored.look
        draw_floor(canvas, self.camera, look)
        for door in self._doors:
            draw_door(canvas, self.camera, door)
        draw_walls(canvas, self.camera, look, self._walls)
        return canvas.as_sprite()

    def draw_remembered(self, canvas: Canvas) -> None:
        """Fill a canvas of its size with dim stones, and soft-edged black on each unknown tile."""
        self.has_news = False
        columns, rows = (range(n * _TILES - 1, (n + 1) * _TILES + 1) for n in self._place)
        tiles = list(product(columns, rows))
        unknown = [tile for tile in tiles if not self._explored.knows(tile)]
        if len(unknown) == len(tiles):
            canvas.fill(BLACK)
            return
        canvas.fill(MEMORY)
        black = canvas.sprites.upright(UnknownTileFigure(), self.camera.scale)
        canvas.stamp_all((black, self.camera.to_pixels(centre_of(tile))) for tile in unknown)
        canvas.blend(self.stones, 0j, Blend.MULTIPLY)


def places_in(area: Rectangle) -> Iterator[Place]:
    """Yield the place of each chunk that overlaps an area, the top-left one first."""
    left, top, right, bottom = (math.floor(side / CHUNK_SIDE) for side in area)
    return product(range(left, right + 1), range(top, bottom + 1))


def places_shaded_by(tile: Tile) -> Iterator[Place]:
    """Yield the places of the chunks that a tile's soft edge reaches."""
    columns, rows = ({(n - 1) // _TILES, (n + 1) // _TILES} for n in tile)
    return product(columns, rows)


def camera_on(area: Rectangle, scale: float) -> Camera:
    """Return the camera for a picture of an area, whose pixels line up with those of any other."""
    left, top, right, bottom = (round(side * scale) for side in area)
    return Camera(Box(0, 0, max(right - left, 1), max(bottom - top, 1)), -complex(left, top), scale)


def canvas_for(camera: Camera, template: Canvas) -> Canvas:
    """Make a black canvas as large as a camera's viewport."""
    return template.new_canvas(int(camera.viewport.width), int(camera.viewport.height))
