"""The floor, grid, walls and doors of a labyrinth in the editor."""

import math
from typing import NamedTuple

from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, Colour, faded, mixed
from huntbox.tomb.art.masonry import draw_floor, draw_locked_door, draw_walls, pixels_of
from huntbox.tomb.art.palette import NIGHT
from huntbox.tomb.level import Level
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.layout import Layout
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.screens.editor.survey import survey_of
from huntbox.tomb.screens.editor.walls import parts_outside

_FINEST_GRID = 9  # points between two lines
_OUTSIDE = mixed(NIGHT, PAPER, 0.05)
_SPILL = TILE  # how far beyond its rectangle a wall or a door changes the picture


class _Shown(NamedTuple):
    """All that decides how the backdrop looks."""

    camera: Camera
    extent: Rectangle
    layout: Layout


class Backdrop:
    """Keeps its picture, and paints only what a pan or an edit changes, since painting is slow."""

    def __init__(self) -> None:
        self._pictures: list[Canvas] = []  # the one in use, and a spare to shift it onto
        self._shown: _Shown | None = None

    def draw(self, canvas: Canvas, camera: Camera, level: Level) -> None:
        """Cover the camera's viewport."""
        box, before = camera.viewport, self._shown
        whole = Box(0, 0, math.ceil(box.width), math.ceil(box.height))
        own_camera = Camera(whole, camera.origin - box.corner, camera.scale)
        self._shown = now = _Shown(own_camera, survey_of(level).extent, level.layout)
        if before is None or before.camera.viewport != whole:
            size = int(whole.width), int(whole.height)
            self._pictures = [canvas.new_canvas(*size, canvas.density) for _ in range(2)]
            before = None
        if before is None or (before.camera.scale, before.layout.look) != (
            camera.scale,
            now.layout.look,
        ):
            _paint(self._pictures[0], now, whole)
        elif before != now:
            for part in self._shift(before.camera, own_camera) + _changed(before, now):
                _paint(self._pictures[0], now, part)
        canvas.stamp(self._pictures[0].as_sprite(), box.corner)

    def _shift(self, before: Camera, now: Camera) -> list[Box]:
        """Move the picture as the camera has moved, and list the strips that this leaves bare."""
        if not (shift := now.origin - before.origin):
            return []
        self._pictures.reverse()
        self._pictures[0].stamp(self._pictures[1].as_sprite(), shift)
        kept = Rectangle.at(shift.real, shift.imag, now.viewport.width, now.viewport.height)
        bare = parts_outside(Rectangle.at(*now.viewport), kept)
        return [Box.between(*strip.corners) for strip in bare]


def _changed(before: _Shown, now: _Shown) -> list[Box]:
    """List the pixels where the walls, the doors or the floor's edge have changed."""
    old, new = before.layout, now.layout
    areas = [*set(old.walls) ^ set(new.walls), *(d.area for d in set(old.doors) ^ set(new.doors))]
    corners = [corner for area in areas for corner in area.corners]
    parts = [Rectangle.around(*corners)] if corners else []
    parts += parts_outside(before.extent, now.extent) + parts_outside(now.extent, before.extent)
    return [pixels_of(now.camera, part.grown(_SPILL)) for part in parts]


def _paint(picture: Canvas, shown: _Shown, box: Box) -> None:
    """Paint one part of the picture afresh."""
    # Squares of floor overlap a little, so those just outside the box are drawn too.
    camera, layout = shown.camera._replace(viewport=box.inset(-4)), shown.layout
    floor = camera._replace(viewport=pixels_of(camera, shown.extent))
    with picture.clipped(box):
        picture.fill(_OUTSIDE, box)
        _draw_grid(picture, camera, faded(PAPER, 0.06))
        if floor.viewport.width and floor.viewport.height:
            draw_floor(picture, floor, layout.look)
            _draw_grid(picture, floor, faded(NIGHT, 0.14))
            draw_walls(picture, floor, layout.look, layout.walls)
        seen = Rectangle.at(*camera.seen).grown(_SPILL)
        for door in layout.doors:
            if door.area.overlaps(seen):
                draw_locked_door(picture, camera, door)


def _draw_grid(canvas: Canvas, camera: Camera, colour: Colour) -> None:
    """Draw the lines between tiles. From afar, draw only every 4th, 16th and so on."""
    gap, (left, top, width, height) = TILE * camera.scale, camera.viewport
    while gap < _FINEST_GRID * canvas.density:
        gap *= 4
    for x in _lines(camera.origin.real, gap, left, width):
        canvas.fill(colour, Box(x, top, 1, height))
    for y in _lines(camera.origin.imag, gap, top, height):
        canvas.fill(colour, Box(left, y, width, 1))


def _lines(origin: float, gap: float, start: float, length: float) -> list[int]:
    """List the pixels along one axis that have a line of the grid."""
    first, last = (math.ceil((end - origin) / gap) for end in (start - 1, start + length))
    return [round(origin + number * gap) for number in range(first, last)]
