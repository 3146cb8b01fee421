"""Painting `Clouds` with Pillow."""

from weakref import WeakKeyDictionary

import pygame
from PIL import Image, ImageChops

from huntbox.core.vectors import Vector
from huntbox.drawing.clouds import Clouds

_PICTURES: WeakKeyDictionary[Clouds, Image.Image] = WeakKeyDictionary()


def fill_clouds(surface: pygame.Surface, clouds: Clouds, corner: Vector, scale: float) -> None:
    """Cover a surface whose top-left corner is at that place in the world."""
    if clouds not in _PICTURES:
        _PICTURES[clouds] = _picture_of(clouds)
    picture, start, step = _PICTURES[clouds], corner / clouds.grain, 1 / (scale * clouds.grain)
    width = min(surface.width, int((picture.width - start.real) / step))
    height = min(surface.height, int((picture.height - start.imag) / step))
    if width > 0 and height > 0:
        box = start.real, start.imag, start.real + width * step, start.imag + height * step
        part = picture.resize((width, height), Image.Resampling.BILINEAR, box)
        surface.blit(pygame.image.frombytes(part.tobytes(), part.size, "RGB"))


def _picture_of(clouds: Clouds) -> Image.Image:
    """Blend the layers of noise, and colour the result."""
    picture = Image.new("L", clouds.size, 128)
    for size, noise, opacity in clouds.layers():
        layer = Image.frombytes("L", size, noise).resize(clouds.size, Image.Resampling.BICUBIC)
        picture = Image.blend(picture, layer, opacity)
    picture.putpalette([part for colour in clouds.palette for part in colour])
    picture = picture.convert("RGB")
    if clouds.tint:
        tint = Image.frombytes("RGB", *clouds.tint).resize(clouds.size, Image.Resampling.BICUBIC)
        picture = ImageChops.multiply(picture, tint)
    return picture
