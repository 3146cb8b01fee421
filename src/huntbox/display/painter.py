"""pygame's `Painter`."""

import cmath
import math
from collections.abc import Sequence
from functools import cache

import pygame

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour, opacity_of
from huntbox.drawing.painter import Painter, Transform

_GLOW_SIDE = 96


class PygamePainter(Painter):
    """Paints on a surface, with hard edges. Sprites are smoothed afterwards, by scaling down."""

    def __init__(self, surface: pygame.Surface, origin: Vector = 0j, scale: float = 1.0) -> None:
        self._surface = surface
        self.transform = Transform(origin, complex(scale, 0), complex(0, scale))

    def fill_shapes(self, shapes: Sequence[Sequence[Vector]], colour: Colour) -> None:
        """Fill shapes as one."""
        (left, top), (xx, xy), (yx, yy) = ((vector.real, vector.imag) for vector in self.transform)
        outlines = [
            [(left + p.real * xx + p.imag * yx, top + p.real * xy + p.imag * yy) for p in shape]
            for shape in shapes
        ]
        if opacity_of(colour) == 255:
            for outline in outlines:
                pygame.draw.polygon(self._surface, colour, outline)
            return
        # pygame's shapes replace pixels and never blend, so these are drawn apart first.
        xs, ys = zip(*(corner for outline in outlines for corner in outline), strict=True)
        area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        area = area.clip(self._surface.get_rect())
        layer = pygame.Surface(area.size, pygame.SRCALPHA)
        for outline in outlines:
            pygame.draw.polygon(layer, colour, [(x - area.x, y - area.y) for x, y in outline])
        self._surface.blit(layer, area)

    def glow(self, centre: Vector, radius: float, colour: Colour) -> None:
        """Draw a blob that fades to nothing at `radius`."""
        _, x_axis, y_axis = self.transform
        width, height = abs(x_axis) * 2 * radius, abs(y_axis) * 2 * radius
        blob = _soft_blob().copy()
        blob.fill((*colour[:3], opacity_of(colour)), special_flags=pygame.BLEND_RGBA_MULT)
        blob = pygame.transform.smoothscale(blob, (max(round(width), 1), max(round(height), 1)))
        if abs(width - height) > 1 and x_axis.imag:
            blob = pygame.transform.rotate(blob, -math.degrees(cmath.phase(x_axis)))
        middle = self.transform.point(centre)
        self._surface.blit(blob, blob.get_rect(center=(round(middle.real), round(middle.imag))))


@cache
def _soft_blob() -> pygame.Surface:
    """Return a white disc that fades smoothly from its centre, to tint and stretch."""
    blob = pygame.Surface((_GLOW_SIDE, _GLOW_SIDE), pygame.SRCALPHA)
    middle = (_GLOW_SIDE - 1) / 2
    for x in range(_GLOW_SIDE):
        for y in range(_GLOW_SIDE):
            nearness = max(1 - math.hypot(x - middle, y - middle) / middle, 0.0)
            blob.set_at((x, y), (255, 255, 255, round(255 * nearness**2 * (3 - 2 * nearness))))
    return blob
