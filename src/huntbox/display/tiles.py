"""A still backdrop of any size, painted a tile at a time as the camera comes to it."""

import random
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import pygame
from PIL import Image

from huntbox.core.vectors import Vector
from huntbox.display.camera import Camera
from huntbox.display.canvas import Canvas
from huntbox.display.colours import Colour, mixed
from huntbox.display.sprites import Sprite, SpriteCache
from huntbox.display.studio import Allowance, stamp_all

PaintTile: TypeAlias = Callable[[Canvas, Vector, float], bool]
"""Paints (tile, the place at its corner, pixels a unit), and tells whether it could finish."""

_SIDE = 256  # pixels
_WASH_GRAIN = 14.0  # units to one pixel of a wash
_WASH_SIDE = 1400  # pixels, at most


class _View(NamedTuple):
    """A picture of part of a world."""

    picture: pygame.Surface
    corner: Vector  # in pixels from the world's own corner
    scale: float

    def stretch_over(self, other: "_View") -> None:
        """Draw on another view as much of it as this one holds."""
        growth, (width, height) = other.scale / self.scale, other.picture.size
        start = other.corner / growth - self.corner
        kept = pygame.Rect(start.real, start.imag, width / growth + 2, height / growth + 2)
        if kept := kept.clip(self.picture.get_rect()):
            part = self.picture.subsurface(kept)
            at = (complex(*kept.topleft) - start) * growth
            part = part if growth == 1 else pygame.transform.scale_by(part, growth)
            other.picture.blit(part, (round(at.real), round(at.imag)))


class Tiles:
    """Keeps the tiles last seen. Earlier pictures, stretched, stand in for any not yet made."""

    def __init__(self, paint: PaintTile, allowance: Allowance) -> None:
        self._paint, self._allowance = paint, allowance
        self._tiles = SpriteCache(96)
        self._view = self._first_view = _View(pygame.Surface((0, 0)), 0j, 1.0)
        self._is_whole = False

    def draw(self, canvas: Canvas, camera: Camera) -> bool:
        """Fill the camera's window, and tell whether every tile in it was ready."""
        window, last = pygame.Rect(camera.window), self._view
        corner = camera.window.corner - camera.origin
        if (corner, camera.scale, window.size) != (last.corner, last.scale, last.picture.size):
            self._view = _View(pygame.Surface(window.size, depth=32), corner, camera.scale)
            self._is_whole = False
        if not self._is_whole:
            corners = self._corners()
            ready = [(tile, at - corner) for at in corners if (tile := self._tile(at))]
            self._is_whole = len(ready) == len(corners)
            if not self._is_whole and self._view is not last:
                self._first_view.stretch_over(self._view)
                last.stretch_over(self._view)
            stamp_all(Canvas(self._view.picture), ready)
        if not self._first_view.picture.width:
            self._first_view = self._view  # A camera begins by showing the whole world.
        canvas.surface.blit(self._view.picture, window)
        return self._is_whole

    def _corners(self) -> list[Vector]:
        """List the corners of the tiles in view, from the middle outward."""
        left, top = int(self._view.corner.real), int(self._view.corner.imag)
        width, height = self._view.picture.size
        middle = self._view.corner + complex(width - _SIDE, height - _SIDE) / 2
        corners = (
            complex(x, y)
            for y in range(top - top % _SIDE, top + height, _SIDE)
            for x in range(left - left % _SIDE, left + width, _SIDE)
        )
        return sorted(corners, key=lambda corner: abs(corner - middle))

    def _tile(self, corner: Vector) -> Sprite | None:
        """Return a tile, painting it if it is new, or None if there is no time for that."""
        key, tile = (corner, self._view.scale), Canvas(self._view.picture)
        if key not in self._tiles:
            if self._allowance.is_spent:
                return None
            began, tile = time.perf_counter(), Canvas.blank(_SIDE, _SIDE)
            is_finished = self._paint(tile, corner / self._view.scale, self._view.scale)
            self._allowance.spend_since(began)
            if not is_finished:
                return None
        return self._tiles.get(key, tile.as_sprite)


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
