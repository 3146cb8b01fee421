"""Draws a labyrinth's floor, walls and doors. A `camera` here turns places into pixels."""

import math
from collections.abc import Callable, Iterable

from huntbox.core.chance import derived_seed
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import WHITE, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.locks import KEY_COLOURS, LockFigure
from huntbox.tomb.art.looks import (
    FACE_HEIGHT,
    SCHEMES,
    SQUARE,
    VARIANTS,
    FloorFigure,
    WallFaceFigure,
    WallTopFigure,
)
from huntbox.tomb.art.palette import NIGHT, OUTLINE
from huntbox.tomb.art.wall_edges import Edge, edges_of
from huntbox.tomb.rules.labyrinth.layout import DoorRow, Look
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle

_PLAIN_BELOW = 0.3  # At a smaller scale than this, floor and walls are plain colours.
_SHADOW_LENGTHS = {1j: 16, 1 + 0j: 10, -1 + 0j: 6, -1j: 4}
_BAR_GAP = 16
_THINNEST_OUTLINED = 7  # An outline would hide a thinner wall.


def draw_floor(canvas: Canvas, camera: Camera, look: Look) -> None:
    """Cover the camera's viewport with floor."""
    if camera.scale < _PLAIN_BELOW:
        canvas.fill(SCHEMES[look].floor, camera.viewport)
    else:
        _pave(canvas, camera, _seen_by(camera), lambda variant: FloorFigure(look, variant))


def draw_walls(canvas: Canvas, camera: Camera, look: Look, walls: Iterable[Rectangle]) -> None:
    """Draw the walls that the camera sees. Only their shadows lie outside their rectangles."""
    scheme, seen = SCHEMES[look], _seen_by(camera).grown(FACE_HEIGHT + 4)
    near = [wall for wall in walls if wall.overlaps(seen)]
    if camera.scale < _PLAIN_BELOW:
        for wall in near:
            canvas.fill(scheme.top, pixels_of(camera, wall))
        return
    edges = edges_of(near, seen)
    for edge in edges:
        for share in 0.3, 0.6, 1.0:
            shadow = edge.strip(0, share * _SHADOW_LENGTHS[edge.outward])
            canvas.fill(faded(NIGHT, 0.13), pixels_of(camera, shadow))
    for wall in near:
        _pave(canvas, camera, wall, lambda variant: WallTopFigure(look, variant % 3))
    for edge in edges:
        canvas.fill(scheme.trim, pixels_of(camera, edge.strip(0, -min(3.5, edge.depth / 3))))
    for edge in edges:
        if edge.outward == 1j:
            _draw_face(canvas, camera, look, edge)
    for edge in edges:
        if edge.depth >= _THINNEST_OUTLINED:
            canvas.fill(OUTLINE, pixels_of(camera, edge.strip(0, -1.2)))


def draw_door(canvas: Canvas, camera: Camera, door: DoorRow, opening: float = 0.0) -> None:
    """Draw a door's two leaves, which slide apart as `opening` goes from 0 to 1."""
    area, colour = door.area, KEY_COLOURS[door.colour]
    along = 1 + 0j if area.size.real >= area.size.imag else 1j
    first, last = area.corners
    half = along * max(area.size.real, area.size.imag) / 2
    with canvas.clipped(pixels_of(camera, area)):
        for start, end, way in (first, last - half, -1), (first + half, last, 1):
            slid = way * opening * half
            leaf = Rectangle.around(start + slid, end + slid)
            rim = min(leaf.size.real, leaf.size.imag, 24) / 16
            canvas.fill(OUTLINE, pixels_of(camera, leaf))
            canvas.fill(colour, pixels_of(camera, leaf.grown(-rim)))
            panel = leaf.grown(-3.5 * rim)
            canvas.fill(mixed(colour, NIGHT, 0.62), pixels_of(camera, panel))
            for bar in (
                _bars(panel, along, _seen_by(camera)) if camera.scale >= _PLAIN_BELOW else ()
            ):
                canvas.fill(mixed(colour, NIGHT, 0.3), pixels_of(camera, bar))
            if area.size.imag > FACE_HEIGHT:
                foot = leaf._replace(top=leaf.bottom - 10)
                canvas.fill(mixed(colour, NIGHT, 0.5), pixels_of(camera, foot.grown(-rim)))
                lip = foot._replace(bottom=foot.top + 4.5).grown(-rim)
                canvas.fill(mixed(colour, WHITE, 0.4), pixels_of(camera, lip))


def draw_locked_door(canvas: Canvas, camera: Camera, door: DoorRow) -> None:
    """Draw a shut door with its lock in the middle."""
    draw_door(canvas, camera, door)
    canvas.stamp_figure(LockFigure(door.colour), camera.to_pixels(door.area.centre), camera.scale)


def pixels_of(camera: Camera, area: Rectangle) -> Box:
    """Return the whole pixels of the viewport that show an area. The thinnest wall gets one."""
    (left, top, width, height), origin, scale = camera.viewport, camera.origin, camera.scale
    x, y = round(origin.real + area.left * scale), round(origin.imag + area.top * scale)
    right = min(max(round(origin.real + area.right * scale), x + 1), left + width)
    bottom = min(max(round(origin.imag + area.bottom * scale), y + 1), top + height)
    x, y = max(x, int(left)), max(y, int(top))
    return Box(x, y, max(right - x, 0), max(bottom - y, 0))


def _seen_by(camera: Camera) -> Rectangle:
    """Return the part of the labyrinth that the camera shows."""
    return Rectangle.at(*camera.seen)


def _pave(canvas: Canvas, camera: Camera, area: Rectangle, square: Callable[[int], Figure]) -> None:
    """Cover an area with squares. Each one's variant depends only on its place."""
    seen = _seen_by(camera)
    columns = _squares(max(area.left, seen.left), min(area.right, seen.right))
    stamps = [
        (
            canvas.sprites.upright(square(derived_seed(row, column) % VARIANTS), camera.scale),
            camera.to_pixels(complex(column + 0.5, row + 0.5) * SQUARE),
        )
        for row in _squares(max(area.top, seen.top), min(area.bottom, seen.bottom))
        for column in columns
    ]
    with canvas.clipped(pixels_of(camera, area)):
        canvas.stamp_all(stamps)


def _draw_face(canvas: Canvas, camera: Camera, look: Look, edge: Edge) -> None:
    """Draw the front of a wall inside its rectangle. A thin wall has a low, plain front."""
    height, scheme = edge.depth * FACE_HEIGHT / 32, SCHEMES[look]
    face = edge.strip(0, -height)
    if edge.depth < _THINNEST_OUTLINED:
        return
    canvas.fill(scheme.trim, pixels_of(camera, edge.strip(0, -height * 1.12)))
    canvas.fill(scheme.face, pixels_of(camera, face))
    if height > FACE_HEIGHT * 0.7:
        with canvas.clipped(pixels_of(camera, face)):
            for column in _squares(face.left, face.right):
                figure = WallFaceFigure(look, derived_seed(column, round(face.bottom)) % VARIANTS)
                foot = complex((column + 0.5) * SQUARE, face.bottom)
                canvas.stamp_figure(figure, camera.to_pixels(foot), camera.scale)


def _bars(panel: Rectangle, along: complex, seen: Rectangle) -> list[Rectangle]:
    """List the bars across a door's panel, as far as they can be seen."""
    left, top, right, bottom = panel
    low, high = (left, right) if along == 1 else (top, bottom)
    seen_low, seen_high = (seen.left, seen.right) if along == 1 else (seen.top, seen.bottom)
    first = max(int((seen_low - low) / _BAR_GAP), 0)
    last = math.ceil((min(high - 10, seen_high) - low) / _BAR_GAP)
    starts = [low + 4 + number * _BAR_GAP for number in range(first, last)]
    if along == 1:
        return [Rectangle(x, top, x + 6, bottom) for x in starts]
    return [Rectangle(left, y, right, y + 6) for y in starts]


def _squares(low: float, high: float) -> range:
    """Return the columns, or the rows, of the squares that cover a span."""
    return range(math.floor(low / SQUARE), math.ceil(high / SQUARE))
