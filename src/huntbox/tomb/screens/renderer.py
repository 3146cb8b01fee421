"""Draws the backdrop, entities, figures and text at their positions in the tomb."""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import INK, PAPER, Colour, faded
from huntbox.drawing.figure import Figure
from huntbox.tomb.art.backdrop import SIZE, draw_open_floor, draw_room
from huntbox.tomb.art.effect_figures import DotFigure, GlowFigure
from huntbox.tomb.art.palette import NIGHT, OUTLINE, SHADOW
from huntbox.tomb.screens.cameras import FIELD, figure_scale, magnification
from huntbox.tomb.screens.pictures import EntityKind, Pictures

_VISIBLE = FIELD.inset(-160)
_CROWD = 300  # With more entities than this, shadows and overlapping entities are left out.
_CROWD_CELL = 30
_SHADOWS = {  # how far below its middle each thing's shadow lies, and how large it is
    EntityKind.PLAYER: (29j, 0.9),
    EntityKind.ZOMBIE: (29j, 0.9),
    EntityKind.SANDWICH: (17j, 0.9),
    EntityKind.TREASURE: (24j, 1.5),
}
_ROUTE_GAP = 14
_SMALLEST_TEXT = 0.8  # share of its usual size, on a touch screen
_SMALLEST_ENERGY = 18  # size of its label on the text canvas
_LONGEST_ROUTE = 60  # straight sections


class Drawable(NamedTuple):
    """A thing to draw. If the user has a picture for its `kind`, that replaces its `figure`."""

    kind: EntityKind
    figure: Figure
    position: Vector
    opacity: float = 1.0
    flash: Colour | None = None
    flash_opacity: float = 0.7


class TombRenderer:
    """Draws one frame. One point of its `canvas` is one unit of the 1024 x 768 field."""

    def __init__(self, whole: Canvas, camera: Camera, pictures: Pictures) -> None:
        left, top, width, height = whole.box.fitting(SIZE.real, SIZE.imag)
        box = Box(round(left), round(top), max(round(width), 8), max(round(height), 6))
        self.corner = box.corner
        self._whole, self._camera, self._pictures = whole, camera, pictures
        part = whole.part(box)
        self._scale = part.box.width / SIZE.real
        self._figure_scale = self._scale * figure_scale(camera)
        self.canvas = part.with_density(self._scale)
        smallest = _SMALLEST_TEXT * part.density if part.is_touch else 0
        self.text_canvas = part.with_density(max(self._scale, smallest))
        """The same pixels, for banners, which must stay readable on a phone."""

    def point_under(self, pixel: Vector) -> Vector:
        """Return the point of the tomb at a pixel of the whole canvas."""
        return self._camera.to_world((pixel - self.corner) / self._scale)

    def shows(self, position: Vector) -> bool:
        """Tell whether a figure at a point of the tomb may reach onto the field."""
        return _VISIBLE.contains(self._camera.to_pixels(position))

    def draw_backdrop(self, seconds: float, *, has_walls: bool = True) -> None:
        """Cover the whole canvas with the backdrop. `seconds` chooses the pose of the flames."""
        self._whole.fill(INK)
        if EntityKind.BACKGROUND in self._pictures:
            picture = self._pictures.sprite(EntityKind.BACKGROUND, self._scale * self._camera.scale)
            self.canvas.stamp(picture, self._pixel(0j))
        elif not has_walls:
            draw_open_floor(self.canvas, -self._camera.origin)
        else:
            draw_room(self.canvas, seconds)

    def draw_entities(self, entities: Iterable[Drawable]) -> None:
        """Draw all the shadows, and then the entities, the farthest first."""
        to_field = self._camera.to_pixels
        seen = [entity for entity in entities if _VISIBLE.contains(to_field(entity.position))]
        if len(seen) > _CROWD:
            one_per_cell = {(entity.kind, self._cell(entity.position)): entity for entity in seen}
            seen = list(one_per_cell.values())
        if len(seen) <= _CROWD:
            for entity in seen:
                self._draw_shadow(entity)
        for entity in sorted(seen, key=lambda entity: entity.position.imag):
            self.draw_entity(entity)
        if len(seen) > _CROWD:  # A crowd must not hide the explorer or the treasure.
            for entity in seen:
                if entity.kind in (EntityKind.PLAYER, EntityKind.TREASURE):
                    self.draw_entity(entity)

    def preload(self, figure: Figure) -> None:
        """Paint a figure's sprite early, so that its first use does not delay a frame."""
        self.canvas.sprites.upright(figure, self._figure_scale)

    def draw_entity(self, entity: Drawable) -> None:
        """Draw the figure centred on the position, or the user's picture with its corner there."""
        at, scale = self._pixel(entity.position), self._figure_scale
        if entity.kind in self._pictures:
            self.canvas.stamp(self._pictures.sprite(entity.kind, scale), at, entity.opacity)
            return
        self.canvas.stamp_figure(entity.figure, at, scale, entity.opacity)
        if entity.flash:
            silhouette = self.canvas.sprites.silhouette(entity.figure, scale, entity.flash)
            self.canvas.stamp(silhouette, at, entity.flash_opacity)

    def draw_figure(
        self, figure: Figure, position: Vector, size: float = 1, opacity: float = 1
    ) -> None:
        """Draw a figure, centred on a point of the tomb."""
        if self.shows(position):
            scale = self._figure_scale * size
            self.canvas.stamp_figure(figure, self._pixel(position), scale, opacity)

    def draw_around(self, figure: Figure, position: Vector) -> None:
        """Draw a figure centred on the middle of the creature at a position."""
        self.draw_figure(figure, position)

    def draw_text(
        self, words: str, position: Vector, size: float, colour: Colour, opacity: float = 1
    ) -> None:
        """Write outlined words, centred on a point of the tomb."""
        at, opacity = self._pixel(position), round(opacity, 1)
        for shift in 1 + 1.5j, -1 + 1.5j, 1 - 1j, -1 - 1j, 0j:
            ink = faded(OUTLINE, opacity**3) if shift else faded(colour, opacity)
            self.canvas.text(words, at + shift * self._scale, size, ink, anchor="center", bold=True)

    def draw_route(self, points: Sequence[Vector], colour: Colour) -> None:
        """Draw a dotted route. Dots are counted back from each corner, so they do not slide."""
        gap = _ROUTE_GAP / self._camera.scale
        for start, end in islice(pairwise(points), _LONGEST_ROUTE):
            dots = int(abs(end - start) / gap)
            for dot in range(max(dots - 90, 0) + 1, dots + 1):
                place = end + (start - end) * dot * gap / abs(end - start)
                self.draw_figure(DotFigure(colour), place, 0.55, 0.85)
            self.draw_figure(DotFigure(colour), end, 1.2)

    def draw_energy(self, energy: int) -> None:
        """Write the energy where the course does: its baseline starts at (20, 760)."""
        canvas = self.text_canvas
        size = max(26 * (self._scale / canvas.density), _SMALLEST_ENERGY)
        for shift, colour in (1.5 + 1.5j, NIGHT), (0j, PAPER):
            at = (20 + 767.5j + shift) * self._scale
            canvas.text(f"energy: {energy}", at, size, colour, anchor="bottomleft", bold=True)

    def _draw_shadow(self, entity: Drawable) -> None:
        """Draw the soft shadow under a figure. The user's pictures have none."""
        if entity.kind not in self._pictures:
            drop, size = _SHADOWS[entity.kind]
            feet = entity.position + drop * magnification(self._camera)
            self.draw_figure(GlowFigure(SHADOW, 0.38), feet, size, entity.opacity)

    def _pixel(self, position: Vector) -> Vector:
        """Return where a point of the tomb is on the canvas."""
        return self._camera.to_pixels(position) * self._scale

    def _cell(self, position: Vector) -> tuple[float, float]:
        """Return the column and row of the small square of the field that holds a point."""
        place = self._camera.to_pixels(position)
        return place.real // _CROWD_CELL, place.imag // _CROWD_CELL
