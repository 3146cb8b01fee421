"""Draws things at their positions in a labyrinth, where they must fit between the walls."""

from collections.abc import Iterable

from huntbox.core.vectors import Vector
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import INK
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.effect_figures import GlowFigure
from huntbox.tomb.art.explorer import ExplorerFigure
from huntbox.tomb.art.items import BulletFigure, ChestFigure, SandwichFigure
from huntbox.tomb.art.locks import KeyFigure, SealFigure
from huntbox.tomb.art.palette import SHADOW
from huntbox.tomb.art.pharaoh import PharaohFigure
from huntbox.tomb.art.zombie import ZombieFigure
from huntbox.tomb.screens.cameras import FIELD
from huntbox.tomb.screens.pictures import Pictures
from huntbox.tomb.screens.renderer import Drawable, TombRenderer

FIGURE_SIZE = 0.8
LIFT = -14j
"""From a creature's position to its middle. Its feet then stay clear of a wall below it."""

_SCALE = 1.2  # The torch's whole circle just fits the field.
_LIFTS = {
    SandwichFigure: -3j,
    KeyFigure: -6j,
    ChestFigure: -8j,
    SealFigure: -8j,
    BulletFigure: -8j,
    PharaohFigure: -20j,
}
_HAVE_PICTURES = ExplorerFigure, ZombieFigure, SandwichFigure, ChestFigure, BulletFigure


class LabyrinthRenderer(TombRenderer):
    """Draws one frame, with the point `centre` in the middle."""

    def __init__(self, whole: Canvas, centre: Vector, pictures: Pictures) -> None:
        super().__init__(whole, Camera(FIELD, FIELD.centre - centre * _SCALE, _SCALE), pictures)
        origin = self._pixel(0j)
        origin = complex(round(origin.real), round(origin.imag))  # The floor must not shimmer.
        self.pixel_camera = Camera(self.canvas.box, origin, self._figure_scale)
        """Turns places into the pixels of `canvas`."""
        self._camera = self._camera._replace(origin=origin / self._scale)

    def draw_margins(self) -> None:
        """Cover what the field leaves of the whole canvas."""
        field = self.canvas.box._replace(left=self.corner.real, top=self.corner.imag)
        for margin in self._whole.box.without(field):
            self._whole.fill(INK, margin)

    def preload(self, figure: Figure) -> None:
        """Paint a creature's sprite early, so that its first use does not delay a frame."""
        self.canvas.sprites.upright(figure, self._scale_of(figure))

    def draw_around(self, figure: Figure, position: Vector) -> None:
        """Draw a figure centred on the middle of the creature at a position."""
        self.draw_figure(figure, position + LIFT, FIGURE_SIZE)

    def draw_entities(self, entities: Iterable[Drawable]) -> None:
        """Draw all the shadows, and then the entities, the farthest first."""
        ordered = sorted(entities, key=lambda entity: entity.position.imag)
        shadow = self.canvas.sprites.upright(GlowFigure(SHADOW, 0.38), 0.8 * self._figure_scale)
        solid = (entity for entity in ordered if entity.opacity > 0.5)
        self.canvas.stamp_all((shadow, self._pixel(entity.position + 10j)) for entity in solid)
        for entity in ordered:
            self.draw_entity(entity)

    def draw_entity(self, entity: Drawable) -> None:
        """Draw the figure, or else the user's picture, standing on its position."""
        kind, figure, position, opacity, flash, flash_opacity = entity
        canvas, scale = self.canvas, self._scale_of(figure)
        at = self._pixel(position + _LIFTS.get(type(figure), LIFT))
        if kind in self._pictures and isinstance(figure, _HAVE_PICTURES):
            picture = self._pictures.sprite(kind, scale)
            canvas.stamp(picture, at - complex(*picture.size) / 2, opacity)
            return
        canvas.stamp_figure(figure, at, scale, opacity)
        if flash:
            canvas.stamp(canvas.sprites.silhouette(figure, scale, flash), at, flash_opacity)

    def _scale_of(self, figure: Figure) -> float:
        """Return the scale for an entity. Only the pharaoh has his full size."""
        return self._figure_scale * (1 if isinstance(figure, PharaohFigure) else FIGURE_SIZE)
