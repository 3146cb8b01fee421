"""The pirate game's pictures, which are drawn when the site is built."""

from functools import partial

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, WHITE, Colour, faded, mixed
from huntbox.drawing.figure import Figure
from huntbox.pirate.presentation.expression import Expression
from huntbox.pirate.rules.shovel import SHOP
from huntbox.web.page import Picture
from huntbox.web.pages.pirate.pete import PeteFigure
from huntbox.web.pages.pirate.scenery import (
    SAND,
    SEA,
    ChestFigure,
    IslandFigure,
    PalmFigure,
    ShipFigure,
    ShovelFigure,
)

_ISLAND_VIEW = 120  # units across the island's picture, of which the squares take 100
_BLADES: dict[str, Colour] = {"wooden": (206, 150, 92), "iron": (176, 190, 206), "golden": GOLD}
_BACKDROP, _SKY, _SUNSET = (32, 116, 140), (58, 48, 112), (255, 176, 104)


def _draw_island(canvas: Canvas) -> None:
    """Draw the island from above, with palms where they hide no square's middle."""
    centre, scale = canvas.box.centre, canvas.box.width / _ISLAND_VIEW
    canvas.fill(SEA)
    canvas.stamp_figure(IslandFigure(), centre, scale)
    palms = (
        (-53 - 53j, 0.7),
        (54 - 52j, 0.75),
        (53.5 + 53.5j, 0.8),
        (45 + 55j, 0.5),
        (-52 + 54j, 0.62),
    )
    for at, size in *palms, (55 + 11j, 0.5):
        canvas.stamp_figure(PalmFigure(), centre + at * scale, size * scale)


def _draw_tile(figure: Figure, across: float, background: Colour, canvas: Canvas) -> None:
    """Draw one figure on a plain square that is so many of its units `across`."""
    canvas.fill(background)
    canvas.painter().glow(canvas.box.centre, 0.6 * canvas.box.width, faded(WHITE, 0.35))
    canvas.stamp_figure(figure, canvas.box.centre, canvas.box.width / across)


def _draw_cover(canvas: Canvas) -> None:
    """Draw Pete and his treasure on a beach at sunset."""
    painter, (_, _, width, height), horizon = canvas.painter(), canvas.box, 540
    for y in range(0, horizon, 4):
        canvas.fill(mixed(_SKY, _SUNSET, (y / horizon) ** 1.5), Box(0, y, width, 4))
    painter.glow(1010 + 500j, 420, faded(GOLD, 0.8))
    canvas.fill((255, 238, 190), Box.around(1010 + 500j, 240, 240), 120)
    for y in range(horizon, int(height), 4):
        canvas.fill(mixed(SEA, (58, 186, 190), (y - horizon) / 300), Box(0, y, width, 4))
    for row in range(6):
        glint = Box.around(complex(1010 + 26 * (-1) ** row, 556 + 26 * row), 230 - 30 * row, 7)
        canvas.fill(faded((255, 238, 190), 0.7 - 0.1 * row), glint, 4)
    canvas.stamp_figure(ShipFigure(), 1060 + 590j, 2.1)
    canvas.fill(mixed(SAND, WHITE, 0.8), Box(-300, 742, 1800, 600), 300)
    canvas.fill(SAND, Box(-300, 760, 1780, 600), 300)
    canvas.stamp_figure(PeteFigure(Expression.HAPPY), 420 + 510j, 6.2)
    canvas.stamp_figure(ShovelFigure(_BLADES["iron"]), 1130 + 790j, 2.8)
    painter.glow(940 + 770j, 260, faded(GOLD, 0.7))
    canvas.stamp_figure(ChestFigure(), 940 + 790j, 3.5)


def _tile(figure: Figure, across: float, background: Colour, pixels: int) -> Picture:
    """Make a square picture of one figure."""
    return Picture(pixels, pixels, partial(_draw_tile, figure, across, background))


PICTURES = {
    "pirate": Picture(1280, 960, _draw_cover),
    "pirate-island": Picture(1200, 1200, _draw_island),
    "pirate-chest": _tile(ChestFigure(), 100, (122, 24, 52), 160),
    **{f"pirate-pete-{e}": _tile(PeteFigure(e), 146, _BACKDROP, 288) for e in Expression},
    **{f"pirate-{o.kind}": _tile(ShovelFigure(_BLADES[o.kind]), 104, _BACKDROP, 144) for o in SHOP},
}
