"""Writing tens of thousands of dots straight into a surface. This needs NumPy."""

from collections.abc import Sequence
from itertools import product

import numpy as np
import pygame
from numpy.lib.stride_tricks import as_strided

from huntbox.drawing.colours import Colour
from huntbox.drawing.sprite_batch import Floats, Integers

_ROUND = 4  # pixels across, from which a dot loses its corners


def draw_dots(
    surface: pygame.Surface,
    x: Floats,
    y: Floats,
    choices: Integers,
    colours: Sequence[Colour],
    side: int,
) -> None:
    """Draw a dot `side` pixels wide at each (x, y), in `colours[choice]`."""
    area = surface.get_clip()
    left, top = (x + (1 - side) / 2).astype(np.int64), (y + (1 - side) / 2).astype(np.int64)
    is_in = (left >= area.left) & (left <= area.right - side)
    is_in &= (top >= area.top) & (top <= area.bottom - side)
    left, top, choices = left[is_in], top[is_in], choices[is_in]
    values = np.array([surface.map_rgb(colour) for colour in colours]).astype(np.uint32)[choices]
    pixels = pygame.surfarray.pixels2d(surface)
    # One index into a flat run of pixels is several times quicker than a column and a row.
    pitch = surface.get_pitch() // pixels.itemsize
    length = (pixels.shape[1] - 1) * pitch + pixels.shape[0]
    run, corners = as_strided(pixels, (length,), (pixels.itemsize,)), top * pitch + left
    for across, down in product(range(side), repeat=2):
        is_corner = across in (0, side - 1) and down in (0, side - 1)
        if side < _ROUND or not is_corner:
            run[down * pitch + across :][corners] = values
