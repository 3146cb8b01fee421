"""The small picture of a level in a menu."""

from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded
from huntbox.drawing.figure import Figure
from huntbox.drawing.sprites import Sprite
from huntbox.tomb.art.effect_figures import GlowFigure
from huntbox.tomb.art.explorer import ExplorerFigure
from huntbox.tomb.art.items import ChestFigure, SandwichFigure
from huntbox.tomb.art.jackal import JackalFigure
from huntbox.tomb.art.locks import KEY_COLOURS, KeyFigure, TrapFigure
from huntbox.tomb.art.looks import SCHEMES
from huntbox.tomb.art.masonry import pixels_of
from huntbox.tomb.art.mummy import MummyFigure
from huntbox.tomb.art.palette import MORTAR, NIGHT
from huntbox.tomb.art.pharaoh import PharaohFigure
from huntbox.tomb.art.zombie import ZombieFigure
from huntbox.tomb.files.campaign import CampaignLevel
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.screens.animator import entities_of

_WIDTH = 124  # points
_EMBLEMS: dict[str, tuple[Figure, ...]] = {
    "threshold": (ExplorerFigure(),),
    "scribes-maze": (ExplorerFigure(), ChestFigure()),
    "coil": (ExplorerFigure(), SandwichFigure()),
    "whispers": (ZombieFigure(), ZombieFigure(looks_left=True)),
    "sealed-gate": (KeyFigure(KeyColour.RED),),
    "four-sons": tuple(map(KeyFigure, KeyColour)),
    "stepped-pyramid": (TrapFigure(),),
    "embalmers": (MummyFigure(),),
    "kennels": (JackalFigure(),),
    "lean-years": (SandwichFigure(), ZombieFigure(looks_left=True)),
    "necropolis": (MummyFigure(), ZombieFigure(), JackalFigure()),
    "throne": (PharaohFigure(),),
}
"""What each labyrinth is about, by its key."""


class LevelPreview:
    """A room is shown whole. A labyrinth shows an emblem until it is won, and then its map."""

    def __init__(self, entry: CampaignLevel) -> None:
        self._entry, self._level = entry, entry.level()
        self._maps: dict[Box, Sprite] = {}

    def draw(self, canvas: Canvas, *, is_won: bool) -> None:
        """Fill a canvas that is a little wider than it is high."""
        point = canvas.box.width / _WIDTH
        if not self._entry.rules.properties.has_walls:
            self._draw_room(canvas, point)
        elif not is_won:
            self._draw_emblem(canvas, point)
        else:
            if canvas.box not in self._maps:  # A map has too many walls to draw on every frame.
                self._maps = {canvas.box: self._map(canvas, point)}
            canvas.stamp(self._maps[canvas.box], 0j)

    def _draw_room(self, canvas: Canvas, point: float) -> None:
        """Draw each thing where it starts."""
        canvas.fill(faded(MORTAR, 0.7), canvas.box, 6 * point)
        for entity in sorted(entities_of(self._level), key=lambda entity: entity.position.imag):
            place = (5 + 9j + entity.position * 0.11) * point
            canvas.stamp_figure(entity.figure, place, 0.27 * point)

    def _draw_emblem(self, canvas: Canvas, point: float) -> None:
        """Draw the emblem's figures in a row, in a pool of light."""
        centre, figures = canvas.box.centre, _EMBLEMS[self._entry.key]
        canvas.fill(NIGHT)
        canvas.stamp_figure(
            GlowFigure(SCHEMES[self._level.layout.look].floor, 0.8), centre, 2.3 * point
        )
        gap, size = 104 / len(figures) * point, (0.95 - 0.12 * len(figures)) * point
        for index, figure in enumerate(figures):
            canvas.stamp_figure(
                figure, centre + 4j * point + (index - (len(figures) - 1) / 2) * gap, size
            )

    def _map(self, like: Canvas, point: float) -> Sprite:
        """Draw the labyrinth's floor, walls, doors and treasure on a new canvas of this size."""
        canvas = like.new_canvas(round(like.box.width), round(like.box.height))
        layout, extent = self._level.layout, self._level.maze().extent
        box = canvas.box.inset(2 * point).fitting(extent.size.real, extent.size.imag)
        scale = box.width / extent.size.real
        camera = Camera(canvas.box, box.corner - extent.corners[0] * scale, scale)
        canvas.fill(NIGHT)
        canvas.fill(SCHEMES[layout.look].floor, box.inset(point))
        for wall in layout.walls:
            canvas.fill(NIGHT, pixels_of(camera, wall))
        for area, colour in layout.doors:
            canvas.fill(KEY_COLOURS[colour], pixels_of(camera, area))
        canvas.stamp_figure(ChestFigure(), camera.to_pixels(self._level.treasure or 0j), point / 5)
        return canvas.as_sprite()
