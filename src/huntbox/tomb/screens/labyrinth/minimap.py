"""The map of what the explorer knows: small in a corner, or large over everything."""

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, WHITE, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.sprites import Sprite
from huntbox.tomb.art.effect_figures import DotFigure
from huntbox.tomb.art.explorer import ExplorerFigure
from huntbox.tomb.art.items import ChestFigure, SandwichFigure
from huntbox.tomb.art.locks import KEY_COLOURS, KeyFigure, LockFigure, TrapFigure
from huntbox.tomb.art.looks import SCHEMES
from huntbox.tomb.art.masonry import pixels_of
from huntbox.tomb.art.palette import DARK_STONE, NIGHT, OUTLINE
from huntbox.tomb.labyrinth_view import Remembered
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.rules.labyrinth.tiles import square_of
from huntbox.tomb.screens.labyrinth.explored_map import ExploredMap

_SMALL = Box(812, 12, 200, 150)  # on the field, clear of the torch's circle
_LARGE = Box(40, 36, 944, 660)
_SMALLEST_LARGE_SCALE = 0.08  # The large map of a vast level shows only the part round her.
_MARGIN = 5  # points


class Minimap:
    """One size of map. Tiles are added to its picture as she sees them."""

    def __init__(self, explored: ExploredMap, *, is_large: bool) -> None:
        self._explored, self._is_large = explored, is_large
        self.box = Box(0, 0, 0, 0)
        """The pixels on which it was last drawn."""
        self._camera: Camera | None = None
        self._tiles: Canvas | None = None
        self._tiles_drawn = 0
        self._marked: tuple[Remembered, Sprite] | None = None

    def draw(self, canvas: Canvas, things: Remembered, explorer: Vector, clock: float) -> None:
        """Draw the map on the field, with the things that she remembers and her own place."""
        point, camera = canvas.density, self._camera_over(explorer, canvas.density)
        _, _, width, height = camera.viewport
        if self._tiles is None or camera != self._camera:
            self._tiles = canvas.new_canvas(int(width), int(height), point)
            self._tiles.fill(NIGHT)
            self._camera, self._tiles_drawn, self._marked = camera, 0, None
        if self._add_tiles(self._tiles, camera) or not self._marked or self._marked[0] != things:
            self._marked = things, self._with_marks(self._tiles, camera, things)
        if self._is_large:
            canvas.fill(faded(NIGHT, 0.7))
            corner = _LARGE.centre * point - complex(width, height) / 2
        else:
            corner = complex((_SMALL.left + _SMALL.width) * point - width, _SMALL.top * point)
        self.box = Box(round(corner.real), round(corner.imag), width, height)
        canvas.fill(DARK_STONE, self.box.inset(-max(round(2 * point), 1)))
        canvas.stamp(self._marked[1], self.box.corner)
        at = self.box.corner + camera.to_pixels(explorer)
        if self._is_large:
            words = "Tap to close the map" if canvas.is_touch else "V or a click closes the map"
            below = complex(self.box.centre.real, self.box.top + height + 12 * point)
            canvas.text(words, below, 30 if canvas.is_touch else 17, PAPER, anchor="midtop")
            canvas.stamp_figure(
                ExplorerFigure(), at - (8 + 3 * (clock * 2 % 2 < 1)) * 1j * point, 0.6 * point
            )
        else:
            canvas.stamp_figure(DotFigure(OUTLINE), at, 1.2 * point)
            canvas.stamp_figure(DotFigure(WHITE), at, 0.85 * point, 1 if clock % 1 < 0.7 else 0.6)

    def _camera_over(self, explorer: Vector, point: float) -> Camera:
        """Return a camera that fits the level's bounds, or a part of a vast level, to the map."""
        room, area = _LARGE if self._is_large else _SMALL, self._explored.walls.extent
        most = complex(room.width, room.height) - 2 * _MARGIN * (1 + 1j)
        scale = min(most.real / area.size.real, most.imag / area.size.imag)
        if self._is_large and scale < _SMALLEST_LARGE_SCALE:
            scale, half = _SMALLEST_LARGE_SCALE, most / _SMALLEST_LARGE_SCALE / 2
            middle = complex(round(explorer.real, -3), round(explorer.imag, -3))
            area = Rectangle.around(area.nearest_to(middle - half), area.nearest_to(middle + half))
        margin = _MARGIN * (1 + 1j) * point
        size = area.size * scale * point + 2 * margin
        viewport = Box(0, 0, max(round(size.real), 1), max(round(size.imag), 1))
        return Camera(viewport, margin - area.corners[0] * scale * point, scale * point)

    def _add_tiles(self, picture: Canvas, camera: Camera) -> bool:
        """Paint the tiles that she has seen since the last frame. Tell whether there were any."""
        explored, scheme = self._explored, SCHEMES[self._explored.look]
        new, self._tiles_drawn = explored.tiles[self._tiles_drawn :], len(explored.tiles)
        floor = mixed(scheme.floor, NIGHT, 0.62)
        for tile in new:
            square, is_floor = square_of(tile), explored.walls.is_floor(tile)
            if self._is_large and not is_floor:  # There is room to show how thin a wall is.
                picture.fill(floor, pixels_of(camera, square))
                for wall in explored.walls.obstacles_in(square):
                    part = Rectangle.around(*map(square.nearest_to, wall.corners))
                    picture.fill(scheme.trim, pixels_of(camera, part))
            else:
                picture.fill(floor if is_floor else scheme.trim, pixels_of(camera, square))
        return bool(new)

    def _with_marks(self, tiles: Canvas, camera: Camera, things: Remembered) -> Sprite:
        """Return a copy of the tiles' picture with the doors and the things on it."""
        picture = tiles.new_canvas(int(tiles.box.width), int(tiles.box.height))
        picture.stamp(tiles.as_sprite(), 0j)
        marks: list[tuple[Figure, Vector, float]] = [
            (TrapFigure(), at, 0.12) for at in things.traps
        ]
        marks += [(SandwichFigure(), each.position, 0.24) for each in things.sandwiches]
        marks += [] if things.treasure is None else [(ChestFigure(), things.treasure, 0.26)]
        for area, colour in self._explored.doors:
            picture.fill(KEY_COLOURS[colour], pixels_of(camera, area))
            marks.append((LockFigure(colour), area.centre, 0.34))
        marks += [(KeyFigure(key.colour), key.position, 0.36) for key in things.keys]
        scale = tiles.density * (2.6 if self._is_large else 1)
        for figure, position, size in marks:
            picture.stamp_figure(figure, camera.to_pixels(position), size * scale)
        return picture.as_sprite()
