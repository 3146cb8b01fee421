"""Pools of light on a dark backdrop."""

from collections.abc import Sequence
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.colours import Colour

_GRID_WIDTH = 64  # Light varies slowly, so it is worked out on a small grid and stretched.


class Light(NamedTuple):
    """A pool of light, which fades to nothing at `reach`."""

    centre: Vector
    reach: float
    colour: Colour


class LightMap(NamedTuple):
    """How much red, green and blue light falls on each cell of a grid, row by row."""

    size: tuple[int, int]
    levels: bytes


def light_map(size: Vector, ambient: Colour, lights: Sequence[Light]) -> LightMap:
    """Work out the light on a rectangle of this size, for `Canvas.shade`."""
    cell = size.real / _GRID_WIDTH
    rows = round(size.imag / cell)
    points = (complex(x + 0.5, y + 0.5) * cell for y in range(rows) for x in range(_GRID_WIDTH))
    levels = bytes(level for point in points for level in _light_at(point, ambient, lights))
    return LightMap((_GRID_WIDTH, rows), levels)


def _light_at(point: Vector, ambient: Colour, lights: Sequence[Light]) -> list[int]:
    """Add up the light on one point. Each lamp lifts what is left of the way to white."""
    levels: list[float] = list(ambient[:3])
    for centre, reach, colour in lights:
        nearness = 1 - abs(point - centre) / reach
        if nearness > 0:
            share = nearness * nearness * (3 - 2 * nearness) / 255
            levels = [now + (255 - now) * share * colour[i] for i, now in enumerate(levels)]
    return [round(level) for level in levels]
