"""The labyrinth's light and dark: the torch's pool of light, and the edge of what is known."""

from dataclasses import dataclass

from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.drawing.lighting import LightMap
from huntbox.drawing.painter import Painter
from huntbox.drawing.sprites import Sprite
from huntbox.tomb.rules.labyrinth.constants import TILE, TORCH_REACH

BLACK: Colour = (0, 0, 0)
MEMORY: Colour = (58, 62, 104)
"""The light by which she remembers a place."""

_TORCH: tuple[Colour, Colour] = (255, 246, 214), (255, 190, 110)  # in the middle, and at the rim
_EMBER: tuple[Colour, Colour] = (236, 164, 116), (220, 104, 64)
_GRID = 64
_FADE = 14  # how far the black of an unknown tile spreads over a known one


@dataclass(frozen=True)
class UnknownTileFigure(Figure):
    """A black tile with a soft edge."""

    radius = TILE / 2 + _FADE

    def draw(self, painter: Painter) -> None:
        """Draw squares that are ever smaller and darker."""
        for spread in range(_FADE, 0, -1):
            half = (TILE / 2 + spread) * (1 + 1j)
            painter.box(-half, 2 * half, faded(BLACK, 1 / spread), spread)


def pool_of_light(canvas: Canvas, reach: float, scale: float) -> Sprite:
    """Return a square of light that fades to black at `reach` from its middle."""
    side = round(2 * reach * scale) + 4

    def paint() -> Sprite:
        pool = canvas.new_canvas(side, side)
        pool.fill((255, 255, 255))
        pool.shade(_falloff(*(_TORCH if reach >= TORCH_REACH else _EMBER)))
        return pool.as_sprite()

    return canvas.sprites.cached(("pool of light", reach, side), paint)


def _falloff(middle: Colour, rim: Colour) -> LightMap:
    """Work out the light on a grid. It stays strong far out, since she sees that far."""
    levels: list[int] = []
    for row in range(_GRID):
        for column in range(_GRID):
            out = min(abs(complex(column + 0.5, row + 0.5) * 2 / _GRID - 1 - 1j), 1.0)
            # It sinks to the light of memory before it goes out, so that no seam shows there.
            light = mixed(MEMORY, mixed(middle, rim, out), (1 - out**3) ** 1.6)
            levels += mixed(BLACK, light, 12 * (1 - out))[:3]
    return LightMap((_GRID, _GRID), bytes(levels))
