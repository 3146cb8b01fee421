"""Drawing tens of thousands of small things a frame. This module alone here needs NumPy."""

import math
from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

import numpy as np
import pygame
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from huntbox.display.canvas import Canvas
from huntbox.display.colours import Colour
from huntbox.display.studio import Figure, Studio

Reals: TypeAlias = NDArray[np.float64]
Wholes: TypeAlias = NDArray[np.int64]

_ROUND = 4  # pixels across, from which a dot loses its corners
_TURNS = 24
_SIZES = 192  # half-pixels of radius
# Each size and turn is a sprite to make, so there are no more of them than the eye can tell apart.
_TINY = 16  # half-pixels of radius, below which every other turn is left out
_LARGE = 12  # half-pixels of radius, from which every other size is left out


def plot_dots(
    canvas: Canvas, x: Reals, y: Reals, looks: Wholes, colours: Sequence[Colour], side: int
) -> None:
    """Plot a dot `side` pixels across at each place, in the colour that its `looks` chooses."""
    area = canvas.surface.get_clip()
    left, top = (x + (1 - side) / 2).astype(np.int64), (y + (1 - side) / 2).astype(np.int64)
    is_in = (left >= area.left) & (left <= area.right - side)
    is_in &= (top >= area.top) & (top <= area.bottom - side)
    left, top, looks = left[is_in], top[is_in], looks[is_in]
    inks = np.array([canvas.surface.map_rgb(colour) for colour in colours]).astype(np.uint32)[looks]
    pixels = pygame.surfarray.pixels2d(canvas.surface)
    # One index into a flat run of pixels is several times quicker than a column and a row.
    pitch = canvas.surface.get_pitch() // pixels.itemsize
    length = (pixels.shape[1] - 1) * pitch + pixels.shape[0]
    run, corners = as_strided(pixels, (length,), (pixels.itemsize,)), top * pitch + left
    for across, down in product(range(side), repeat=2):
        is_corner = across in (0, side - 1) and down in (0, side - 1)
        if side < _ROUND or not is_corner:
            run[down * pitch + across :][corners] = inks


class Crowd:
    """Stamps a few figures many times, from a table of their sprites at each size and turn."""

    def __init__(self, studio: Studio, figures: Sequence[Figure]) -> None:
        self._studio, self._figures = studio, figures
        count = len(figures) * _SIZES * _TURNS
        self._surfaces = np.empty(count, object)
        self._anchors = np.zeros((2, count))
        self._is_ready = np.zeros(count, bool)

    def stamp(
        self, canvas: Canvas, x: Reals, y: Reals, looks: Wholes, radius: Reals, radians: Reals
    ) -> None:
        """Stamp at each place the figure that its `looks` chooses, at up to 95 pixels' radius."""
        sizes = np.minimum(np.maximum(radius * 2, 2), _SIZES - 1).astype(np.int64)
        sizes -= sizes & (sizes >= _LARGE)
        turns = (radians * (_TURNS / math.tau) + (_TURNS + 0.5)).astype(np.int64) % _TURNS
        turns -= turns & (sizes < _TINY)
        entries = (looks * _SIZES + sizes) * _TURNS + turns
        for entry in set(entries[~self._is_ready[entries]].tolist()):
            self._make(entry)
        lefts = (x - self._anchors[0][entries]).astype(np.int64).tolist()
        tops = (y - self._anchors[1][entries]).astype(np.int64).tolist()
        corners = zip(lefts, tops, strict=True)
        canvas.surface.fblits(zip(self._surfaces[entries].tolist(), corners, strict=True))

    def _make(self, entry: int) -> None:
        """Fill one entry of the table."""
        looks, size, turn = entry // (_SIZES * _TURNS), entry // _TURNS % _SIZES, entry % _TURNS
        pose = self._figures[looks], size / 2, turn * 360 / _TURNS
        surface, anchor = self._studio.sprite(*pose)
        self._surfaces[entry] = surface
        self._anchors[:, entry] = anchor.real - 0.5, anchor.imag - 0.5
        self._is_ready[entry] = self._studio.finished(*pose) is not None
