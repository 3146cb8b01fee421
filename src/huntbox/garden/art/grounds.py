"""The kinds of ground: the colour of each, and what stands on it."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from huntbox.core.vectors import Vector
from huntbox.drawing.clouds import Clouds
from huntbox.drawing.colours import Colour
from huntbox.drawing.lighting import LightMap
from huntbox.garden.art.ornaments import (
    FallenLeafFigure,
    FoliageFigure,
    StoneFigure,
    ToadstoolFigure,
)
from huntbox.garden.art.palette import MOSS
from huntbox.garden.art.plants import (
    CloverFigure,
    Decoration,
    FernFigure,
    GrassFigure,
    HostaFigure,
    LawnFigure,
)
from huntbox.garden.art.wild_plants import (
    DryGrassFigure,
    GritFigure,
    HeatherFigure,
    LitterFigure,
    PuddleFigure,
    ReedFigure,
)
from huntbox.garden.rules.pools.grid import nearest_line
from huntbox.garden.scene import GROUNDS, GroundMap, Scene

Choices: TypeAlias = Sequence[tuple[type[Decoration] | None, float, int]]
"""What may stand on a spot, its radius, and its odds."""

_DAPPLE: tuple[Colour, ...] = (162, 170, 182), (208, 212, 212), (255, 255, 238)
"""Shade and sunlight, which multiply the colours of the grounds."""
_RELIEF = 0.16  # how much lighter a slope that faces the sun is, for each unit of height


class Ground(NamedTuple):
    """How one kind of ground looks. None is bright, so that the animals show on all of them."""

    colour: Colour
    """In full sunlight."""
    height: float
    """Higher ground casts a shadow, so that a region's edge shows from afar."""
    grain: float
    """How much the brightness varies from cell to cell."""
    texture: type[Decoration]
    choices: Choices


# fmt: off
LOOKS = {
    "moss": Ground((84, 142, 84), 0.0, 0.02, LawnFigure, (
        (FernFigure, 84, 2), (FoliageFigure, 60, 5), (GrassFigure, 52, 8), (ToadstoolFigure, 34, 2),
        (StoneFigure, 42, 6), (CloverFigure, 52, 16), (FallenLeafFigure, 26, 7), (None, 0, 55),
    )),
    "flowers": Ground((124, 164, 78), 0.0, 0.03, LawnFigure, (
        (FoliageFigure, 72, 11), (GrassFigure, 60, 3), (CloverFigure, 60, 4), (None, 0, 2),
    )),
    "wood": Ground((50, 92, 64), 1.2, 0.1, LitterFigure, (
        (FernFigure, 130, 7), (HostaFigure, 120, 5), (ToadstoolFigure, 40, 4),
        (FallenLeafFigure, 30, 3), (None, 0, 2),
    )),
    "heath": Ground((132, 108, 116), 0.5, 0.06, LawnFigure, (
        (HeatherFigure, 104, 9), (HeatherFigure, 70, 5), (DryGrassFigure, 60, 2),
        (StoneFigure, 42, 1), (None, 0, 3),
    )),
    "marsh": Ground((66, 128, 134), -0.8, 0.03, LawnFigure, (
        (PuddleFigure, 128, 6), (ReedFigure, 100, 5), (ReedFigure, 66, 3), (None, 0, 6),
    )),
    "straw": Ground((168, 158, 86), 0.0, 0.03, LawnFigure, (
        (DryGrassFigure, 92, 8), (DryGrassFigure, 62, 6), (StoneFigure, 36, 1), (None, 0, 5),
    )),
    "sand": Ground((214, 184, 126), -0.3, 0.015, GritFigure, (
        (DryGrassFigure, 62, 2), (StoneFigure, 30, 2), (None, 0, 16),
    )),
    "rock": Ground((134, 138, 144), 1.6, 0.09, GritFigure, (
        (StoneFigure, 130, 2), (StoneFigure, 96, 4), (StoneFigure, 48, 6), (None, 0, 8),
    )),
}
# fmt: on


def ground_clouds(scene: Scene) -> Clouds:
    """Return the colours of the whole garden's ground."""
    world = complex(scene.width, scene.height)
    if scene.ground is None:
        return Clouds(scene.decor_seed, world, MOSS)
    return Clouds(scene.decor_seed, world, _DAPPLE, _tint(scene.ground))


def ground_at(ground: GroundMap | None, place: Vector, pick: int) -> Ground:
    """Return the ground at a place. Where several mingle, any number `pick` chooses among them."""
    if ground is not None:
        row = nearest_line(place.imag / ground.cell, ground.rows)
        cell = row * ground.columns + nearest_line(place.real / ground.cell, ground.columns)
        pick %= 251  # a little under 255, since the shares are rounded
        for name, shares in ground.shares.items():
            if (pick := pick - shares[cell]) < 0:
                return LOOKS[name]
    return LOOKS[GROUNDS[0]]


@lru_cache(2)  # The scenery and the minimap both ask.
def _tint(ground: GroundMap) -> LightMap:
    """Mix the colour of each cell from its grounds, and light it from the top left."""
    mixes = {}  # Most cells are of one ground, so few mixes differ.
    looks = [LOOKS[name] for name in ground.shares]
    numbers = [(*look.colour, look.height, look.grain) for look in looks]
    cells = list(zip(*ground.shares.values(), strict=True))
    for shares in set(cells):
        parts = [(share / 255, row) for share, row in zip(shares, numbers, strict=True) if share]
        mixes[shares] = [sum(share * row[index] for share, row in parts) for index in range(5)]
    levels, chance = bytearray(), random.Random(0)
    for index, shares in enumerate(cells):
        *colour, height, grain = mixes[shares]
        has_neighbour = index > ground.columns and index % ground.columns
        slope = height - mixes[cells[index - ground.columns - 1]][3] if has_neighbour else 0.0
        light = 1 + _RELIEF * slope + grain * chance.uniform(-1, 1)
        levels.extend([min(int(level * light), 255) for level in colour])
    return LightMap((ground.columns, ground.rows), bytes(levels))
