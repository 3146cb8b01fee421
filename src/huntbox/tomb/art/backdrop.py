"""The backdrop: the floor, the walls and their lighting. Only the flames move."""

import math
from functools import cache

from huntbox.core.chance import derived_seed
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded
from huntbox.drawing.lighting import Light, LightMap, light_map
from huntbox.drawing.sprites import Sprite
from huntbox.tomb.art.effect_figures import FLAME_POSES, FlameFigure, GlowFigure
from huntbox.tomb.art.palette import DARK_STONE, FLAME, MORTAR, NIGHT, SANDSTONE, SHADOW
from huntbox.tomb.art.scenery import (
    FLAGSTONE,
    PANEL_WIDTH,
    WALL_HEIGHT,
    BrazierFigure,
    FlagstoneFigure,
    MosaicFigure,
    PillarFigure,
    SandFigure,
    UrnFigure,
    WallPanelFigure,
)

SIZE = 1024 + 768j

_FLAGSTONE_VARIANTS = 18
_SIDE_WALL_WIDTH = 14
_TORCHES = 128 + 40j, 384 + 40j, 640 + 40j, 896 + 40j
_BRAZIERS = 26 + 440j, 998 + 440j
_URNS = 40 + 84j, 64 + 76j, 984 + 82j, 988 + 728j, 962 + 742j
_SAND_PATCHES = 70 + 120j, 950 + 700j, 250 + 690j, 800 + 170j, 60 + 600j, 690 + 610j, 330 + 210j
_AMBIENT = 68, 66, 112
_FIRELIGHT = 255, 196, 96


def draw_room(canvas: Canvas, seconds: float) -> None:
    """Draw the room at this time, on a canvas that has the same shape as the field."""
    scale = canvas.box.width / SIZE.real
    canvas.stamp(canvas.sprites.cached(("room", canvas.box), lambda: _room_sprite(canvas)), 0j)
    frame = math.floor(seconds * 12)
    for number, fire in enumerate((*_TORCHES, *_BRAZIERS)):
        brightness = 0.7 + 0.1 * (derived_seed(frame // 2, number) % 4)
        halo = GlowFigure(faded(FLAME, 0.5))
        canvas.stamp_figure(halo, (fire - 8j) * scale, 1.9 * scale, brightness)
        canvas.stamp_figure(FlameFigure((frame + 3 * number) % FLAME_POSES), fire * scale, scale)


def draw_open_floor(canvas: Canvas, corner: Vector) -> None:
    """Fill a canvas with floor, from the point `corner` on, for a level too large for walls."""
    _draw_floor(canvas, corner, canvas.box.width / SIZE.real)
    canvas.shade(_lantern_light())


def _room_sprite(template: Canvas) -> Sprite:
    """Paint the parts of the room that never move, at the size of the `template` canvas."""
    width, height = round(template.box.width), round(template.box.height)
    canvas, scale = template.new_canvas(width, height), width / SIZE.real
    _draw_floor(canvas, 8 + 12j, scale)
    canvas.stamp_figure(MosaicFigure(), (512 + 408j) * scale, scale)
    for number, patch in enumerate(_SAND_PATCHES):
        canvas.stamp_figure(SandFigure(number % 3), patch * scale, scale)
    _draw_walls(canvas, scale)
    shadow = GlowFigure(SHADOW, 0.4)
    for figure, places, foot in (
        (PillarFigure(), _TORCHES, 50j),
        (BrazierFigure(), _BRAZIERS, 33j),
        (UrnFigure(), _URNS, 16j),
    ):
        for place in places:
            canvas.stamp_figure(shadow, (place + foot) * scale, scale)
            canvas.stamp_figure(figure, place * scale, scale)
    canvas.shade(_firelight())
    return canvas.as_sprite()


def _draw_floor(canvas: Canvas, corner: Vector, scale: float) -> None:
    """Draw the flagstones. Each one's variant depends on its place, so the floor can scroll."""
    canvas.fill(MORTAR)
    top, left = math.floor(corner.imag / FLAGSTONE.imag), math.floor(corner.real / FLAGSTONE.real)
    for row in range(top, top + math.ceil(SIZE.imag / FLAGSTONE.imag) + 2):
        for column in range(left, left + math.ceil(SIZE.real / FLAGSTONE.real) + 2):
            place = complex(column * FLAGSTONE.real, row * FLAGSTONE.imag)
            stone = FlagstoneFigure(derived_seed(row, column) % _FLAGSTONE_VARIANTS)
            canvas.stamp_figure(stone, (place - corner) * scale, scale)


def _draw_walls(canvas: Canvas, scale: float) -> None:
    """Draw the painted back wall and the low side walls, with their shadows."""
    width, height = canvas.box.width, canvas.box.height
    for depth in range(2, 26, 3):
        shade, side = faded(NIGHT, 0.06), (_SIDE_WALL_WIDTH + depth * 0.6) * scale
        canvas.fill(shade, Box(0, 0, width, (WALL_HEIGHT + depth) * scale))
        canvas.fill(shade, Box(0, 0, side, height))
        canvas.fill(shade, Box(width - side + 1, 0, side, height))
    for number in range(round(SIZE.real / PANEL_WIDTH)):
        place = complex((number + 0.5) * PANEL_WIDTH, WALL_HEIGHT / 2)
        canvas.stamp_figure(WallPanelFigure(number), place * scale, scale)
    for left in -4, SIZE.real - _SIDE_WALL_WIDTH:
        canvas.fill(NIGHT, Box((left - 1) * scale, 0, (_SIDE_WALL_WIDTH + 6) * scale, height))
        for top in range(0, round(SIZE.imag), 48):
            block = Box(left * scale, top * scale, (_SIDE_WALL_WIDTH + 4) * scale, 46.5 * scale)
            canvas.fill(DARK_STONE, block, 3 * scale)
            canvas.fill(SANDSTONE, block._replace(height=40 * scale).inset(1.5 * scale), 3 * scale)


@cache
def _firelight() -> LightMap:
    """Return the light of the fires, and some daylight on the mosaic."""
    lights = [Light(torch + 30j, 250, _FIRELIGHT) for torch in _TORCHES]
    lights += [Light(brazier, 290, _FIRELIGHT) for brazier in _BRAZIERS]
    return light_map(SIZE, _AMBIENT, [*lights, Light(512 + 420j, 520, (186, 152, 96))])


@cache
def _lantern_light() -> LightMap:
    """Return one circle of light in the middle, where the explorer is."""
    return light_map(SIZE, _AMBIENT, [Light(SIZE / 2, 600, (210, 166, 96))])
