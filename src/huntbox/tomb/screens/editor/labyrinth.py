"""Editing a labyrinth: walls are drawn by dragging, and the view pans and zooms."""

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.input import Click
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.labyrinth.layout import KeyColour
from huntbox.tomb.rules.labyrinth.rectangle import Rectangle
from huntbox.tomb.screens.editor.camera import WORLD, EditCamera
from huntbox.tomb.screens.editor.drags import (
    TILES,
    AreaDrag,
    DoorDrag,
    Drag,
    EraserDrag,
    PieceDrag,
    WallDrag,
    has_room,
)
from huntbox.tomb.screens.editor.editable_level import EditableLevel, Piece
from huntbox.tomb.screens.editor.renderer import PlanRenderer
from huntbox.tomb.screens.editor.surface import EditSurface
from huntbox.tomb.screens.editor.survey import survey_of
from huntbox.tomb.screens.editor.tools import Tool
from huntbox.tomb.screens.editor.walls import area_at

# These four are in points of the screen.
_MOUSE_REACH, _FINGER_REACH = 7, 12  # A press that moves less than this is a click.
_EDGE = 14  # A drag that comes this near to the edge moves the view.
_EDGE_SPEED = 420  # each second

_PIECE_RADIUS = 22  # in the level's units


class LabyrinthSurface(EditSurface):
    """`colour` is that of new keys and doors, and `grid` is what things snap to."""

    def __init__(self, editable: EditableLevel) -> None:
        self.colour, self.grid = KeyColour.RED, TILES
        self.view = EditCamera(survey_of(editable.level).extent)
        self._editable, self._renderer = editable, PlanRenderer()
        self._drag: Drag | None = None
        self._is_panning = self._has_moved = self._is_touch = False
        self._pixel = 0j  # of the press, and then of the pointer once it has really moved

    @property
    def is_dragging(self) -> bool:
        """Whether the level is being changed or panned."""
        return self._drag is not None or self._is_panning

    def fit(self) -> None:
        """Show the whole level."""
        self.view.fit(survey_of(self._editable.level).extent)

    def press(self, click: Click, tool: Tool) -> None:
        """Start the tool's drag. Any tool that places things also moves them."""
        self._pixel, self._has_moved, self._is_touch = click.at, False, click.is_touch
        editable, point, piece = self._editable, self._point(click.at), self._piece_at(click.at)
        if click.button == "middle":
            self._is_panning = True
        elif tool is Tool.ERASER:
            self._drag = EraserDrag(editable, point, piece)
        elif tool is Tool.WALL:
            self._drag = WallDrag(editable, point)
        elif tool is Tool.DOOR:
            self._drag = DoorDrag(editable, point, self.colour)
        elif piece or tool is not Tool.MOVE:
            self._drag = PieceDrag(editable, point, piece or self._place(tool, point))
        elif (index := area_at(editable.level.layout, point)) is not None:
            sides = self._sides_near(editable.level.layout.areas[index], point)
            self._drag = AreaDrag(editable, point, index, sides)
        else:
            self._is_panning = True

    def move(self, pixel: Vector) -> None:
        """Carry on with a drag, once the pointer has moved more than a hand shakes."""
        if self._is_panning:
            self.view.pan(pixel - self._pixel)
            self._pixel = pixel
        elif abs(pixel - self._pixel) >= self._reach:
            self._has_moved = True
        if self._drag and self._has_moved:
            self.move_exactly(pixel)

    def move_exactly(self, pixel: Vector) -> None:
        """Carry on with a drag, however short the move."""
        if self._drag:
            self._pixel, self._has_moved = pixel, True
            self._drag.follow(self._point(pixel), self.grid)

    def release(self) -> None:
        """End any drag. One that never moved is a click."""
        drag, self._drag, self._is_panning = self._drag, None, False
        if drag and not self._has_moved:
            drag.click()

    def cancel(self) -> None:
        """End any drag, and put back what it has changed."""
        self._drag, self._is_panning = None, False
        self._editable.revert()

    def delete_at(self, pixel: Vector) -> None:
        """Delete the thing at a pixel, or else the wall or the door."""
        if self.view.camera.viewport.contains(pixel):
            EraserDrag(self._editable, self._point(pixel), self._piece_at(pixel)).click()

    def scroll(self, seconds: float) -> None:
        """Move the view while a drag is at its edge, so that a wall can be longer than the view."""
        density = self.view.pixels_per_point
        beyond = self._pixel - self.view.camera.viewport.inset(_EDGE * density).nearest_to(
            self._pixel
        )
        if self._drag and self._has_moved and beyond:
            self.view.pan(-beyond / abs(beyond) * _EDGE_SPEED * density * min(seconds, 0.1))
            self.move_exactly(self._pixel)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        pointer: Vector,
        tool: Tool,
        route: tuple[Vector, ...],
        seconds: float,
    ) -> None:
        """Draw the level in a box, with its route and what the tool would act on."""
        self.view.show_in(box, canvas.density)
        renderer = self._renderer
        with canvas.clipped(box):
            renderer.draw_level(canvas, self.view.camera, self._editable.level, route)
            if isinstance(self._drag, PieceDrag):
                renderer.mark_point(self._editable.pieces()[self._drag.piece])
            elif self._drag and self._drag.area:
                renderer.mark_area(self._drag.area, is_erased=isinstance(self._drag, EraserDrag))
            elif pointer and box.contains(pointer) and not (self._is_panning or self._is_touch):
                self._draw_target(renderer, pointer, tool)

    def _draw_target(self, renderer: PlanRenderer, pointer: Vector, tool: Tool) -> None:
        """Show what a press at the pointer would pick up, erase or place."""
        layout, point = self._editable.level.layout, self._point(pointer)
        if tool in (Tool.WALL, Tool.DOOR):
            renderer.outline(TILES.squares(point))
        elif piece := self._piece_at(pointer):
            renderer.mark_point(self._editable.pieces()[piece])
        elif tool in (Tool.MOVE, Tool.ERASER):
            if (index := area_at(layout, point)) is not None:
                area = layout.areas[index]
                sides = self._sides_near(area, point) if tool is Tool.MOVE else ()
                renderer.mark_area(area, sides, is_erased=tool is Tool.ERASER)
        elif has_room(layout, spot := self.grid.spot(point)):
            renderer.draw_preview(tool, self.colour, spot)

    def _place(self, tool: Tool, point: Vector) -> Piece:
        """Place a thing, unless it would be in a wall."""
        spot = self.grid.spot(point)
        if not has_room(self._editable.level.layout, spot):
            raise BadInput("There is no room for it in a wall or a door")
        return self._editable.place(tool, spot, self.colour)

    def _piece_at(self, pixel: Vector) -> Piece | None:
        """Return the nearest piece to a pixel, if it is near enough to pick."""
        camera = self.view.camera
        point, pieces = camera.to_world(pixel), self._editable.pieces()
        nearest = min(pieces, key=lambda piece: abs(pieces[piece] - point))
        is_near = abs(pieces[nearest] - point) < max(_PIECE_RADIUS, self._reach / camera.scale)
        return nearest if is_near and camera.viewport.contains(pixel) else None

    def _sides_near(self, area: Rectangle, point: Vector) -> tuple[str, ...]:
        """Name the sides of an area that a press would stretch. Its middle always moves it."""
        reach = self._reach / self.view.camera.scale
        across, down = min(reach, area.size.real / 5), min(reach, area.size.imag / 5)
        is_near = {
            "left": point.real - area.left < across,
            "right": area.right - point.real < across,
            "top": point.imag - area.top < down,
            "bottom": area.bottom - point.imag < down,
        }
        return tuple(side for side in is_near if is_near[side])

    def _point(self, pixel: Vector) -> Vector:
        """Return the point at a pixel, kept to the tiles that a level file can hold."""
        return WORLD.grown(-TILE / 2).nearest_to(self.view.camera.to_world(pixel))

    @property
    def _reach(self) -> float:
        """How many pixels the last press may have been from where it was meant."""
        return (_FINGER_REACH if self._is_touch else _MOUSE_REACH) * self.view.pixels_per_point
