"""Drawing tens of thousands of small things a frame. This module alone here needs NumPy."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray

from huntbox.display.canvas import Canvas
from huntbox.display.colours import Colour
from huntbox.display.studio import Figure, Studio

Reals: TypeAlias = NDArray[np.float64]
Wholes: TypeAlias = NDArray[np.int64]

_TURNS = 24
_SIZES = 192  # half-pixels of radius


def plot_dots(
    canvas: Canvas, x: Reals, y: Reals, looks: Wholes, colours: Sequence[Colour], side: int
) -> None:
    """Plot a square of `side` pixels at each place, in the colour that its `looks` chooses."""
    area = canvas.surface.get_clip()
    left, top = (x + (1 - side) / 2).astype(np.int64), (y + (1 - side) / 2).astype(np.int64)
    is_in = (left >= area.left) & (left <= area.right - side)
    is_in &= (top >= area.top) & (top <= area.bottom - side)
    left, top, looks = left[is_in], top[is_in], looks[is_in]
    inks = np.array([canvas.surface.map_rgb(colour) for colour in colours]).astype(np.uint32)[looks]
    pixels = pygame.surfarray.pixels2d(canvas.surface)
    for across in range(side):
        for down in range(side):
            pixels[across:, down:][left, top] = inks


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
        sizes = np.clip((radius * 2).astype(np.int64), 2, _SIZES - 1)
        turns = (radians * (_TURNS / math.tau) + (_TURNS + 0.5)).astype(np.int64) % _TURNS
        entries = (looks * _SIZES + sizes) * _TURNS + turns
        for entry in np.unique(entries[~self._is_ready[entries]]).tolist():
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
