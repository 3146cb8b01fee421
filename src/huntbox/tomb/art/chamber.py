"""The chamber: the stones put together and lit. Only its fires move."""

import math
from functools import cache

from huntbox.core.chance import derived_seed
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded
from huntbox.drawing.lighting import Light, LightMap, light_map
from huntbox.drawing.sprites import Sprite
from huntbox.tomb.art.masonry import (
    FLAGSTONE,
    PANEL_WIDTH,
    WALL_HEIGHT,
    BrazierFigure,
    DriftFigure,
    FlagstoneFigure,
    PanelFigure,
    PillarFigure,
    SunFigure,
    UrnFigure,
)
from huntbox.tomb.art.palette import DARK_STONE, FLAME, MORTAR, NIGHT, SANDSTONE, SHADOW
from huntbox.tomb.art.sparks import FLICKERS, FlameFigure, GlowFigure

SIZE = 1024 + 768j

_CUTS = 18
_KERB = 14
_TORCHES = 128 + 40j, 384 + 40j, 640 + 40j, 896 + 40j
_BRAZIERS = 26 + 440j, 998 + 440j
_URNS = 40 + 84j, 64 + 76j, 984 + 82j, 988 + 728j, 962 + 742j
_DRIFTS = 70 + 120j, 950 + 700j, 250 + 690j, 800 + 170j, 60 + 600j, 690 + 610j, 330 + 210j
_AMBIENT = 68, 66, 112
_FIRELIGHT = 255, 196, 96


def draw_chamber(canvas: Canvas, seconds: float) -> None:
    """Fill a canvas of the field's proportions with the chamber, its fires as at that time."""
    scale = canvas.box.width / SIZE.real
    canvas.stamp(canvas.sprites.cached(("chamber", canvas.box), lambda: _still_chamber(canvas)), 0j)
    beat = math.floor(seconds * 12)
    for number, fire in enumerate((*_TORCHES, *_BRAZIERS)):
        brightness = 0.7 + 0.1 * (derived_seed(beat // 2, number) % 4)
        halo = GlowFigure(faded(FLAME, 0.5))
        canvas.stamp_figure(halo, (fire - 8j) * scale, 1.9 * scale, brightness)
        canvas.stamp_figure(FlameFigure((beat + 3 * number) % FLICKERS), fire * scale, scale)


def draw_open_floor(canvas: Canvas, corner: Vector) -> None:
    """Fill a canvas with floor, from the point `corner` on, for a tomb too large for walls."""
    _lay_floor(canvas, corner, canvas.box.width / SIZE.real)
    canvas.shade(_lantern_light())


def _still_chamber(like: Canvas) -> Sprite:
    """Paint all that never moves, at the size of a canvas."""
    width, height = round(like.box.width), round(like.box.height)
    canvas, scale = like.new_canvas(width, height), width / SIZE.real
    _lay_floor(canvas, 8 + 12j, scale)
    canvas.stamp_figure(SunFigure(), (512 + 408j) * scale, scale)
    for cut, drift in enumerate(_DRIFTS):
        canvas.stamp_figure(DriftFigure(cut % 3), drift * scale, scale)
    _raise_walls(canvas, scale)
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


def _lay_floor(canvas: Canvas, corner: Vector, scale: float) -> None:
    """Lay flagstones. Each one's cut follows from its place, so the floor can scroll."""
    canvas.fill(MORTAR)
    top, left = math.floor(corner.imag / FLAGSTONE.imag), math.floor(corner.real / FLAGSTONE.real)
    for row in range(top, top + math.ceil(SIZE.imag / FLAGSTONE.imag) + 2):
        for column in range(left, left + math.ceil(SIZE.real / FLAGSTONE.real) + 2):
            place = complex(column * FLAGSTONE.real, row * FLAGSTONE.imag)
            stone = FlagstoneFigure(derived_seed(row, column) % _CUTS)
            canvas.stamp_figure(stone, (place - corner) * scale, scale)


def _raise_walls(canvas: Canvas, scale: float) -> None:
    """Put up the painted back wall and the low side walls, with the shadows at their feet."""
    width, height = canvas.box.width, canvas.box.height
    for depth in range(2, 26, 3):
        shade, side = faded(NIGHT, 0.06), (_KERB + depth * 0.6) * scale
        canvas.fill(shade, Box(0, 0, width, (WALL_HEIGHT + depth) * scale))
        canvas.fill(shade, Box(0, 0, side, height))
        canvas.fill(shade, Box(width - side + 1, 0, side, height))
    for number in range(round(SIZE.real / PANEL_WIDTH)):
        place = complex((number + 0.5) * PANEL_WIDTH, WALL_HEIGHT / 2)
        canvas.stamp_figure(PanelFigure(number), place * scale, scale)
    for left in -4, SIZE.real - _KERB:
        canvas.fill(NIGHT, Box((left - 1) * scale, 0, (_KERB + 6) * scale, height))
        for top in range(0, round(SIZE.imag), 48):
            block = Box(left * scale, top * scale, (_KERB + 4) * scale, 46.5 * scale)
            canvas.fill(DARK_STONE, block, 3 * scale)
            canvas.fill(SANDSTONE, block._replace(height=40 * scale).inset(1.5 * scale), 3 * scale)


@cache
def _firelight() -> LightMap:
    """Return the light of the fires, and a little from a shaft above the mosaic."""
    lights = [Light(torch + 30j, 250, _FIRELIGHT) for torch in _TORCHES]
    lights += [Light(brazier, 290, _FIRELIGHT) for brazier in _BRAZIERS]
    return light_map(SIZE, _AMBIENT, [*lights, Light(512 + 420j, 520, (186, 152, 96))])


@cache
def _lantern_light() -> LightMap:
    """Return one pool of light in the middle, where the explorer is."""
    return light_map(SIZE, _AMBIENT, [Light(SIZE / 2, 600, (210, 166, 96))])
