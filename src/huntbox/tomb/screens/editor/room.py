"""Editing a level that is one room: all of it is in view, and things go anywhere on its floor."""

from collections.abc import Callable
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER
from huntbox.drawing.input import Click
from huntbox.tomb.art.effect_figures import CrosshairFigure
from huntbox.tomb.art.palette import GOLD, TURQUOISE
from huntbox.tomb.screens.animator import entities_of
from huntbox.tomb.screens.cameras import editing_view, magnification
from huntbox.tomb.screens.editor.editable_level import EditableLevel, Piece
from huntbox.tomb.screens.editor.surface import EditSurface
from huntbox.tomb.screens.editor.tools import Tool
from huntbox.tomb.screens.pictures import EntityKind, Pictures
from huntbox.tomb.screens.renderer import TombRenderer

_MOUSE_RADIUS, _FINGER_RADIUS = 32, 52  # how near to a piece's middle each must be
_PICTURES = {
    Tool.ZOMBIE: EntityKind.ZOMBIE,
    Tool.SANDWICH: EntityKind.SANDWICH,
    Tool.EXPLORER: EntityKind.PLAYER,
    Tool.TREASURE: EntityKind.TREASURE,
}


class _Drag(NamedTuple):
    """The piece that is being dragged, where it was, and the point that the mouse pressed."""

    piece: Piece
    origin: Vector
    pressed_at: Vector


class RoomSurface(EditSurface):
    """A press picks up the piece under it, or else places a new one."""

    def __init__(self, editable: EditableLevel, pictures: Pictures) -> None:
        self._editable, self._pictures = editable, pictures
        self._drag: _Drag | None = None
        self._point_under: Callable[[Vector], Vector] = lambda pixel: pixel
        self._box = Box(0, 0, 0, 0)
        self._pick_radius = _MOUSE_RADIUS
        self.fit()

    @property
    def is_dragging(self) -> bool:
        """Whether a piece is held."""
        return self._drag is not None

    def fit(self) -> None:
        """Show the whole level. Editing never does this, so nothing slides under the mouse."""
        has_walls = EntityKind.BACKGROUND not in self._pictures
        self._camera, self._floor = editing_view(self._editable.level, has_walls=has_walls)
        self._magnification = magnification(self._camera)

    def press(self, click: Click, tool: Tool) -> None:
        """Erase, or start to drag the piece at a pixel. If there is none, place one there first."""
        self._pick_radius = _FINGER_RADIUS if click.is_touch else _MOUSE_RADIUS
        if tool is Tool.ERASER:
            self.delete_at(click.at)
        elif click.button == "left":
            point, piece = self._point_under(click.at), self._piece_at(click.at)
            if piece is None:
                piece = self._editable.place(tool, self._snapped(point - self._offset(Piece(tool))))
            self._drag = _Drag(piece, self._editable.pieces()[piece], point)

    def move(self, pixel: Vector) -> None:
        """Move the piece that is being dragged."""
        if self._drag:
            piece, origin, pressed_at = self._drag
            shift = self._point_under(pixel) - pressed_at
            self._editable.move(piece, self._snapped(origin + shift) if shift else origin)

    def release(self) -> None:
        """Put the piece down."""
        self._drag = None

    def delete_at(self, pixel: Vector) -> None:
        """Delete the piece at a pixel, if there is one."""
        if piece := self._piece_at(pixel):
            self._editable.delete(piece)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        pointer: Vector,
        tool: Tool,
        route: tuple[Vector, ...],
        seconds: float,
    ) -> None:
        """Draw the level in a box, with its route and the piece under the pointer."""
        self._box, level = box, self._editable.level
        renderer = TombRenderer(canvas.part(box), self._camera, self._pictures)
        self._point_under = lambda pixel: renderer.point_under(pixel - box.corner)
        renderer.draw_backdrop(seconds)
        renderer.draw_route((level.start, *route), TURQUOISE)
        renderer.draw_entities(entities_of(level))
        if piece := self._drag.piece if self._drag else self._piece_at(pointer):
            at = self._editable.pieces()[piece]
            middle = at + self._offset(piece)
            renderer.draw_figure(CrosshairFigure(GOLD), middle)
            gap = 52j * self._magnification
            label = middle + gap if self._camera.seen.contains(middle + 1.2 * gap) else middle - gap
            renderer.draw_text(f"{at.real:g}, {at.imag:g}", label, 14, PAPER)
        renderer.draw_energy(level.energy)

    def _piece_at(self, pixel: Vector) -> Piece | None:
        """Return the nearest piece to a pixel, if it is near enough to pick."""
        if not self._box.contains(pixel):
            return None
        point, pieces = self._point_under(pixel), self._editable.pieces()
        gaps = {piece: abs(at + self._offset(piece) - point) for piece, at in pieces.items()}
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] < self._pick_radius * self._magnification else None

    def _offset(self, piece: Piece) -> Vector:
        """Return how far the middle of a piece's picture lies from its position."""
        pictures, kind = self._pictures, _PICTURES[piece.kind]
        return pictures.size(kind) / 2 * self._magnification if kind in pictures else 0j

    def _snapped(self, point: Vector) -> Vector:
        """Return the nearest point that has whole coordinates and is on the floor."""
        return self._floor.nearest_to(complex(round(point.real), round(point.imag)))
