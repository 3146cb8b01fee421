"""Light and shade: pools of light on a backdrop, and rims and flashes on sprites."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from huntbox.core.vectors import Vector
from huntbox.display.canvas import Canvas
from huntbox.display.colours import Colour
from huntbox.display.sprites import Sprite

_COARSE_WIDTH = 64  # Light varies slowly, so it is worked out on a small grid and stretched.


class Light(NamedTuple):
    """A pool of light, which fades to nothing at `reach`."""

    centre: Vector
    reach: float
    colour: Colour


class LightMap:
    """How much of each colour falls on each part of a rectangle."""

    def __init__(self, size: Vector, ambient: Colour, lights: Sequence[Light]) -> None:
        cell = size.real / _COARSE_WIDTH
        self._coarse = pygame.Surface((_COARSE_WIDTH, round(size.imag / cell)), depth=32)
        self._stretched = self._coarse
        for x in range(self._coarse.width):
            for y in range(self._coarse.height):
                point = complex(x + 0.5, y + 0.5) * cell
                self._coarse.set_at((x, y), _light_at(point, ambient, lights))

    def shade(self, canvas: Canvas) -> None:
        """Darken a whole canvas, leaving it its own colours only where the light is white."""
        if self._stretched.size != canvas.surface.size:
            self._stretched = pygame.transform.smoothscale(self._coarse, canvas.surface.size)
        canvas.surface.blit(self._stretched, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def silhouette(sprite: Sprite, colour: Colour) -> Sprite:
    """Return the sprite's shape in one colour."""
    shape = sprite.surface.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*colour[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    return Sprite(shape, sprite.anchor)


def rimmed(sprite: Sprite, colour: Colour, pixels: float) -> Sprite:
    """Return the sprite with a line round it, which lifts it off any backdrop."""
    width = max(round(pixels), 1)
    shape = silhouette(sprite, colour).surface
    sheet = pygame.Surface((shape.width + 2 * width, shape.height + 2 * width), pygame.SRCALPHA)
    for eighth in range(8):
        offset = cmath.rect(width, eighth * math.tau / 8)
        is_corner = eighth % 2 == 1
        shape.set_alpha(round(255 * min(pixels, 1.0) * (0.5 if is_corner and width == 1 else 1)))
        sheet.blit(shape, (width + round(offset.real), width + round(offset.imag)))
    sheet.blit(sprite.surface, (width, width))
    return Sprite(sheet, sprite.anchor + complex(width, width))


def _light_at(point: Vector, ambient: Colour, lights: Sequence[Light]) -> list[int]:
    """Add up the light on one point. Each lamp lifts what is left of the way to white."""
    levels: list[float] = list(ambient[:3])
    for centre, reach, colour in lights:
        nearness = 1 - abs(point - centre) / reach
        if nearness > 0:
            share = nearness * nearness * (3 - 2 * nearness) / 255
            levels = [now + (255 - now) * share * colour[i] for i, now in enumerate(levels)]
    return [round(level) for level in levels]
