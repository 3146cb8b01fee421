"""Drawing thousands of small figures a frame. This is the one module here that needs NumPy."""

import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from huntbox.drawing.canvas import Canvas
from huntbox.drawing.figure import Figure
from huntbox.drawing.sprite_factory import SpriteFactory

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]

_TURNS = 24
_SIZES = 192  # half-pixels of radius
# Each size and turn is a sprite to make, so there are no more of them than the eye can tell apart.
_TINY = 16  # half-pixels of radius, below which every other turn is left out
_LARGE = 12  # half-pixels of radius, from which every other size is left out


class SpriteBatch:
    """Stamps a few figures many times, from a table of their sprites at each size and turn."""

    def __init__(self, figures: Sequence[Figure]) -> None:
        self._figures = figures
        count = len(figures) * _SIZES * _TURNS
        self._images = np.empty(count, object)
        self._anchors = np.zeros((2, count))
        self._is_ready = np.zeros(count, bool)

    def stamp(
        self,
        canvas: Canvas,
        x: Floats,
        y: Floats,
        choices: Integers,
        radius: Floats,
        radians: Floats,
    ) -> None:
        """Stamp `figures[choice]` at each (x, y), with a radius of up to 95 pixels."""
        sizes = np.minimum(np.maximum(radius * 2, 2), _SIZES - 1).astype(np.int64)
        sizes -= sizes & (sizes >= _LARGE)
        turns = (radians * (_TURNS / math.tau) + (_TURNS + 0.5)).astype(np.int64) % _TURNS
        turns -= turns & (sizes < _TINY)
        entries = (choices * _SIZES + sizes) * _TURNS + turns
        for entry in set(entries[~self._is_ready[entries]].tolist()):
            self._make(entry, canvas.sprites)
        lefts = (x - self._anchors[0][entries]).astype(np.int64).tolist()
        tops = (y - self._anchors[1][entries]).astype(np.int64).tolist()
        corners = zip(lefts, tops, strict=True)
        canvas.stamp_images(zip(self._images[entries].tolist(), corners, strict=True))

    def _make(self, entry: int, sprites: SpriteFactory) -> None:
        """Fill one entry of the table."""
        choice, size, turn = entry // (_SIZES * _TURNS), entry // _TURNS % _SIZES, entry % _TURNS
        pose = self._figures[choice], size / 2, turn * 360 / _TURNS
        sprite = sprites.turned(*pose)
        self._images[entry] = sprite.image
        self._anchors[:, entry] = sprite.anchor.real - 0.5, sprite.anchor.imag - 0.5
        self._is_ready[entry] = sprites.turned_if_ready(*pose) is not None
