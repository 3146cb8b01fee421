"""A still backdrop of any size, painted a tile at a time as the camera comes to it."""

import random
import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

import pygame
from PIL import Image

from huntbox.core.vectors import Vector
from huntbox.display.camera import Camera
from huntbox.display.canvas import Canvas
from huntbox.display.colours import Colour, mixed
from huntbox.display.sprites import SpriteCache
from huntbox.display.studio import Allowance

PaintTile: TypeAlias = Callable[[Canvas, Vector, float], bool]
"""Paints (tile, the place at its corner, pixels a unit), and tells whether it could finish."""

_SIDE = 256  # pixels
_WASH_GRAIN = 14.0  # units to one pixel of a wash
_WASH_SIDE = 1400  # pixels, at most


class Tiles:
    """Keeps the tiles last seen. The last picture, stretched, stands in for any not yet made."""

    def __init__(self, paint: PaintTile, blank: Colour, allowance: Allowance) -> None:
        self._paint, self._blank, self._allowance = paint, blank, allowance
        self._tiles = SpriteCache(64)
        self._picture = pygame.Surface((0, 0))
        self._corner, self._scale = 0j, 1.0  # of the picture, the corner in scaled pixels
        self._is_whole = False

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        """Fill the camera's window."""
        window = pygame.Rect(camera.window)
        corner = camera.window.corner - camera.origin
        if (corner, camera.scale, window.size) != (self._corner, self._scale, self._picture.size):
            self._picture = self._stand_in(corner, camera.scale, window.size)
            self._corner, self._scale, self._is_whole = corner, camera.scale, False
        if not self._is_whole:
            self._is_whole = self._lay_tiles()
        canvas.surface.blit(self._picture, window)

    def _stand_in(self, corner: Vector, scale: float, size: tuple[int, int]) -> pygame.Surface:
        """Return as much of the new view as the last picture holds."""
        picture = pygame.Surface(size, depth=32)
        picture.fill(self._blank)
        growth = scale / self._scale
        start = corner / growth - self._corner
        kept = pygame.Rect(start.real, start.imag, size[0] / growth + 2, size[1] / growth + 2)
        if kept := kept.clip(self._picture.get_rect()):
            part = self._picture.subsurface(kept)
            at = (complex(*kept.topleft) - start) * growth
            part = part if growth == 1 else pygame.transform.scale_by(part, growth)
            picture.blit(part, (round(at.real), round(at.imag)))
        return picture

    def _lay_tiles(self) -> bool:
        """Lay on the picture every tile that is ready, and tell whether all were."""
        left, top = int(self._corner.real), int(self._corner.imag)
        width, height = self._picture.size
        corners = [
            complex(x, y)
            for y in range(top - top % _SIDE, top + height, _SIDE)
            for x in range(left - left % _SIDE, left + width, _SIDE)
        ]
        middle = self._corner + complex(width - _SIDE, height - _SIDE) / 2
        corners.sort(key=lambda corner: abs(corner - middle))
        return sum(self._lay(corner) for corner in corners) == len(corners)

    def _lay(self, corner: Vector) -> bool:
        """Lay one tile, painting it first if it is new and there is time."""
        key, tile = (corner, self._scale), Canvas(self._picture)
        if key not in self._tiles:
            if self._allowance.is_spent:
                return False
            began, tile = time.perf_counter(), Canvas.blank(_SIDE, _SIDE)
            is_finished = self._paint(tile, corner / self._scale, self._scale)
            self._allowance.spend_since(began)
            if not is_finished:
                return False
        at = corner - self._corner
        self._picture.blit(self._tiles.get(key, tile.as_sprite).surface, (at.real, at.imag))
        return True


class Wash:
    """Soft clouds of colour over a whole world, which meet without a seam from tile to tile."""

    def __init__(self, seed: int, size: Vector, colours: Sequence[Colour]) -> None:
        """Lay out clouds that run through `colours`, the middle ones the commonest."""
        self._grain = max(_WASH_GRAIN, size.real / _WASH_SIDE, size.imag / _WASH_SIDE)
        clouds = _clouds(seed, int(size.real / self._grain) + 2, int(size.imag / self._grain) + 2)
        clouds.putpalette([part for level in range(256) for part in _shade(colours, level)])
        self._picture = clouds.convert("RGB")

    def paint(self, tile: Canvas, corner: Vector, scale: float) -> None:
        """Cover a tile whose top-left corner is at that place in the world."""
        start, step, size = corner / self._grain, 1 / (scale * self._grain), tile.surface.size
        width = min(size[0], int((self._picture.width - start.real) / step))
        height = min(size[1], int((self._picture.height - start.imag) / step))
        if width > 0 and height > 0:
            box = start.real, start.imag, start.real + width * step, start.imag + height * step
            part = self._picture.resize((width, height), Image.Resampling.BILINEAR, box)
            tile.surface.blit(pygame.image.frombytes(part.tobytes(), part.size, "RGB"))


def _clouds(seed: int, width: int, height: int) -> Image.Image:
    """Return grey noise that is mostly broad, with finer and fainter noise over it."""
    chance, clouds = random.Random(seed), Image.new("L", (width, height), 128)
    for breadth, weight in (90, 0.5), (22, 0.55), (8, 0.3), (3, 0.13), (1, 0.05):
        size = width // breadth + 2, height // breadth + 2
        noise = Image.frombytes("L", size, chance.randbytes(size[0] * size[1]))
        clouds = Image.blend(clouds, noise.resize(clouds.size, Image.Resampling.BICUBIC), weight)
    return clouds


def _shade(colours: Sequence[Colour], level: int) -> Colour:
    """Return the colour for a grey level. Blending leaves few levels far from 128."""
    place = min(max((level - 128) / 175 + 0.5, 0.0), 0.999) * (len(colours) - 1)
    return mixed(colours[int(place)], colours[int(place) + 1], place % 1)[:3]
