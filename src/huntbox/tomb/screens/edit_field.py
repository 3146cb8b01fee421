"""A level to change with the mouse. The window and the site each add their own toolbar."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER, Colour
from huntbox.drawing.input import Click, Key
from huntbox.drawing.screen import Screen
from huntbox.drawing.tasks import StartTask
from huntbox.tomb.art.effect_figures import CrosshairFigure
from huntbox.tomb.art.palette import BAD, GOLD, TURQUOISE
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.animator import entities_of
from huntbox.tomb.screens.cameras import editing_view, magnification
from huntbox.tomb.screens.editable_level import EditableLevel, Piece
from huntbox.tomb.screens.level_checker import LevelChecker
from huntbox.tomb.screens.pictures import EntityKind, Pictures
from huntbox.tomb.screens.renderer import TombRenderer

TOOLS = {
    EntityKind.ZOMBIE: "Zombie",
    EntityKind.SANDWICH: "Sandwich",
    EntityKind.PLAYER: "Explorer",
    EntityKind.TREASURE: "Treasure",
}
_ERROR_TIME = 3.0  # seconds


class _Drag(NamedTuple):
    """The piece that is being dragged, where it was, and the point that the mouse pressed."""

    piece: Piece
    origin: Vector
    pressed_at: Vector


class EditField(Screen):
    """Each click, drag or key is one step of undo."""

    _pick_radius = 32  # how near to a piece's middle the pointer must be

    def __init__(
        self, editable: EditableLevel, rules: Rules, pictures: Pictures, start_task: StartTask
    ) -> None:
        super().__init__()
        self.editable, self.rules = editable, rules
        self.tool = EntityKind.ZOMBIE
        self.shows_route = True
        self._checker, self._pictures = LevelChecker(start_task), pictures
        self._drag: _Drag | None = None
        self._point_under: Callable[[Vector], Vector] = lambda pixel: pixel
        self._level_box = Box(0, 0, 0, 0)
        self._seconds = self._error_at = 0.0
        self._error = ""
        self.fit_camera()

    @property
    def summary(self) -> tuple[str, Colour]:
        """A line and its colour: why the last command failed, or whether the level can be won."""
        if self._error and self._seconds - self._error_at < _ERROR_TIME:
            return self._error, BAD
        return self._checker.summary(self.editable.level, self.rules)

    def fit_camera(self) -> None:
        """Show the whole level. Editing never does this, so nothing slides under the mouse."""
        has_walls = EntityKind.BACKGROUND not in self._pictures
        self._camera, self._floor = editing_view(self.editable.level, has_walls=has_walls)
        self._magnification = magnification(self._camera)

    def update(self, seconds: float) -> None:
        """Start to check the level if it has changed."""
        self._seconds += seconds
        if self._may_check():
            self._checker.start(self.editable.level, self.rules)

    def draw(self, canvas: Canvas) -> None:
        """Draw the level."""
        self._draw_level(canvas, canvas.box)

    def on_key(self, key: Key) -> None:
        """Run a key's command."""
        commands = self._commands(key)
        if key.name in commands and (not key.repeat or key.name in "zy+=-"):
            self._end_drag()
            self._run(commands[key.name])

    def on_press(self, click: Click) -> None:
        """Start to drag a piece, add a new piece, or delete one."""
        self._end_drag()
        if click.button == "right" or click.ctrl:
            self._run(partial(self._delete_at, click.at))
        elif click.button == "left":
            self._run(partial(self._start_drag, click.at))

    def on_move(self, at: Vector) -> None:
        """Move the piece that is being dragged."""
        if self._drag:
            piece, origin, pressed_at = self._drag
            shift = self._point_under(at) - pressed_at
            self.editable.move(piece, self._snapped(origin + shift) if shift else origin)

    def on_release(self, click: Click) -> None:
        """End the drag."""
        self._end_drag()

    def on_blur(self) -> None:
        """End the drag, since the window may never see the button come up."""
        self._end_drag()

    def _commands(self, key: Key) -> dict[str, Callable[[], object]]:
        """List the commands by their keys. Every letter but C also works with Ctrl."""
        editable = self.editable
        return {
            **{str(n): partial(self._choose, kind) for n, kind in enumerate(TOOLS, 1)},
            "z": editable.redo if key.shift else editable.undo,
            "y": editable.redo,
            "-": partial(self._add_energy, -1),
            **dict.fromkeys(("+", "="), partial(self._add_energy, 1)),
            **dict.fromkeys(("delete", "backspace"), partial(self._delete_at, self.pointer)),
            "r": self._toggle_route,
            **({} if key.ctrl else {"c": editable.clear}),
        }

    def _may_check(self) -> bool:
        """Tell whether the planner may run now. It would slow a drag, or the first frame."""
        return self._drag is None and self._level_box.width > 0

    def _draw_level(self, canvas: Canvas, box: Box) -> None:
        """Draw the level in a box, with its route and the piece under the pointer."""
        self._level_box, level = box, self.editable.level
        renderer = TombRenderer(canvas.part(box), self._camera, self._pictures)
        self._point_under = lambda pixel: renderer.point_under(pixel - box.corner)
        renderer.draw_backdrop(self._seconds)
        if self.shows_route and (check := self._checker.result(level, self.rules)):
            renderer.draw_route((level.start, *check.route), TURQUOISE)
        renderer.draw_entities(entities_of(level))
        if piece := self._drag.piece if self._drag else self._piece_at(self.pointer):
            at = self.editable.pieces()[piece]
            middle = at + self._offset(piece)
            renderer.draw_figure(CrosshairFigure(GOLD), middle)
            gap = 52j * self._magnification
            label = middle + gap if self._camera.seen.contains(middle + 1.2 * gap) else middle - gap
            renderer.draw_text(f"{at.real:g}, {at.imag:g}", label, 14, PAPER)
        renderer.draw_energy(level.energy)

    def _run(self, command: Callable[[], object]) -> None:
        """Run a command as one step of undo, or show why it cannot be done."""
        try:
            command()
        except BadInput as error:
            self._error, self._error_at = str(error), self._seconds
        if self._drag is None:
            self.editable.commit()

    def _start_drag(self, pixel: Vector) -> None:
        """Start to drag the piece at a pixel. If there is none, place one there first."""
        point, piece = self._point_under(pixel), self._piece_at(pixel)
        if piece is None:
            spot = self._snapped(point - self._offset(Piece(self.tool)))
            piece = self.editable.place(self.tool, spot)
        self._drag = _Drag(piece, self.editable.pieces()[piece], point)

    def _end_drag(self) -> None:
        """End any drag, which makes it one step of undo."""
        self._drag = None
        self.editable.commit()

    def _delete_at(self, pixel: Vector) -> None:
        """Delete the piece at a pixel, if there is one."""
        if piece := self._piece_at(pixel):
            self.editable.delete(piece)

    def _piece_at(self, pixel: Vector) -> Piece | None:
        """Return the nearest piece to a pixel, if it is near enough to pick."""
        if not self._level_box.contains(pixel):
            return None
        point, pieces = self._point_under(pixel), self.editable.pieces()
        gaps = {piece: abs(at + self._offset(piece) - point) for piece, at in pieces.items()}
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] < self._pick_radius * self._magnification else None

    def _offset(self, piece: Piece) -> Vector:
        """Return how far the middle of a piece's picture lies from its position."""
        pictures = self._pictures
        return pictures.size(piece.kind) / 2 * self._magnification if piece.kind in pictures else 0j

    def _snapped(self, point: Vector) -> Vector:
        """Return the nearest point that has whole coordinates and is on the floor."""
        return self._floor.nearest_to(complex(round(point.real), round(point.imag)))

    def _choose(self, tool: EntityKind) -> None:
        """Choose the kind of piece that a click places."""
        self.tool = tool

    def _add_energy(self, amount: int) -> None:
        """Raise or lower the explorer's starting energy."""
        self.editable.set_energy(self.editable.level.energy + amount)

    def _toggle_route(self) -> None:
        """Show or hide the planner's route."""
        self.shows_route = not self.shows_route
