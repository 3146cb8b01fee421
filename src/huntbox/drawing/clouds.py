"""Soft clouds of colour over a whole world, such as the moss of a garden."""

import random
from collections.abc import Iterator, Sequence

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour, mixed
from huntbox.drawing.lighting import LightMap

_FINEST_GRAIN = 14.0  # units of the world to one pixel of the clouds
_LONGEST_SIDE = 1400  # pixels
_LAYERS = (90, 0.5), (22, 0.55), (8, 0.3), (3, 0.13), (1, 0.05)  # a blob's pixels, and its opacity


class Clouds:
    """A recipe for `Canvas.fill_clouds`: blend the layers over middle grey, then colour it."""

    def __init__(
        self, seed: int, world: Vector, colours: Sequence[Colour], tint: LightMap | None = None
    ) -> None:
        """Describe clouds that run through `colours`, the middle ones the commonest.

        A `tint` is stretched smoothly to `size`, and multiplies the colours.
        """
        self._seed, self.tint = seed, tint
        self.grain = max(_FINEST_GRAIN, world.real / _LONGEST_SIDE, world.imag / _LONGEST_SIDE)
        self.size = int(world.real / self.grain) + 2, int(world.imag / self.grain) + 2
        self.palette = [_colour_of(grey, colours) for grey in range(256)]

    def layers(self) -> Iterator[tuple[tuple[int, int], bytes, float]]:
        """Yield each layer of grey noise, to stretch to `size`: its size, pixels and opacity."""
        chance = random.Random(self._seed)
        for blob, opacity in _LAYERS:
            width, height = self.size[0] // blob + 2, self.size[1] // blob + 2
            yield (width, height), chance.randbytes(width * height), opacity


def _colour_of(grey: int, colours: Sequence[Colour]) -> Colour:
    """Return the colour for a grey level. Blending leaves few levels far from 128."""
    place = min(max((grey - 128) / 175 + 0.5, 0.0), 0.999) * (len(colours) - 1)
    return mixed(colours[int(place)], colours[int(place) + 1], place % 1)[:3]
