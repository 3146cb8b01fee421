"""The small picture of a level in a menu."""

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import faded
from huntbox.drawing.figure import Figure
from huntbox.drawing.sprites import Sprite
from huntbox.tomb.art.effect_figures import GlowFigure
from huntbox.tomb.art.explorer import ExplorerFigure
from huntbox.tomb.art.items import ChestFigure
from huntbox.tomb.art.palette import MORTAR, NIGHT, SANDSTONE
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.animator import entities_of

_WIDTH = 124  # points


class LevelPreview:
    """A room is shown whole. A labyrinth's map is shown only after it has been won."""

    def __init__(self, level: Level, rules: Rules) -> None:
        self._level, self._has_walls = level, rules.properties.has_walls
        self._maps: dict[Box, Sprite] = {}

    def draw(self, canvas: Canvas, *, is_won: bool) -> None:
        """Fill a canvas that is a little wider than it is high."""
        point = canvas.box.width / _WIDTH
        if not self._has_walls:
            self._draw_room(canvas, point)
        elif is_won:
            if canvas.box not in self._maps:  # A map has too many walls to draw on every frame.
                self._maps = {canvas.box: self._map(canvas, point)}
            canvas.stamp(self._maps[canvas.box], 0j)
        else:
            self._draw_torchlight(canvas, point)

    def _draw_room(self, canvas: Canvas, point: float) -> None:
        """Draw each thing where it starts."""
        canvas.fill(faded(MORTAR, 0.7), canvas.box, 6 * point)
        for entity in sorted(entities_of(self._level), key=lambda entity: entity.position.imag):
            place = (5 + 9j + entity.position * 0.11) * point
            canvas.stamp_figure(entity.figure, place, 0.27 * point)

    def _draw_torchlight(self, canvas: Canvas, point: float) -> None:
        """Draw the kinds of thing that the labyrinth holds, with no hint of where they are."""
        centre = canvas.box.centre
        canvas.fill(NIGHT)
        canvas.stamp_figure(GlowFigure(SANDSTONE, 0.8), centre, 2 * point)
        figures: list[Figure] = [ExplorerFigure(), ChestFigure()]
        for index, figure in enumerate(figures):
            canvas.stamp_figure(figure, centre + (44 * index - 22) * point, 0.6 * point)

    def _map(self, like: Canvas, point: float) -> Sprite:
        """Draw the labyrinth's plan on a new canvas of this size."""
        canvas = like.new_canvas(round(like.box.width), round(like.box.height))
        canvas.fill(NIGHT)
        size = self._level.maze().extent.size
        box = canvas.box.fitting(size.real, size.imag)
        scale = box.width / size.real
        canvas.fill(SANDSTONE, box.inset(1))
        for wall in self._level.layout.walls:
            left, top, right, bottom = (side * scale for side in wall)
            canvas.fill(NIGHT, Box(box.left + left, box.top + top, right - left, bottom - top))
        return canvas.as_sprite()
