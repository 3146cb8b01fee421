"""The editor's field in a page, which a finger or the keyboard alone can also work."""

from collections.abc import Callable
from functools import partial

from huntbox.core.vectors import Vector
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER
from huntbox.drawing.input import Click, Key, KeyGroups, direction_of
from huntbox.tomb.art.effect_figures import CrosshairFigure
from huntbox.tomb.rules.labyrinth.constants import TILE
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.cameras import FIELD
from huntbox.tomb.screens.editor.editable_level import EditableLevel
from huntbox.tomb.screens.editor.field import EditField
from huntbox.tomb.screens.editor.hints import KEY_GROUPS, LABYRINTH_BUILDING, ZOOM_KEYS
from huntbox.tomb.screens.editor.tools import ROOM_TOOLS, TOOL_KEYS, Tool
from huntbox.tomb.screens.pictures import Pictures
from huntbox.web.backend.tasks import DeferredTask

_CURSOR_STEP, _FINE_STEP = 16, 1  # units
_CURSOR_MARGIN = 24  # points; nearer to the edge than this, the cursor moves the view
_REST = 0.8  # seconds without input before the planner runs, which slows the canvas
_PINCH_GAP = 0.3  # seconds; two turns of the wheel that are this close belong to one pinch
_CURSOR_KEYS = (
    ("Arrows", "move the cursor; with Shift, finely"),
    ("Space", "place, pick up or put down"),
)
_FINISH = {
    "Finish": (("R", "show or hide the route"), ("T", "play the level"), ("Ctrl+S", "download"))
}
_ROOM_KEYS: KeyGroups = {
    "Build": [hint for hint in KEY_GROUPS["Build"] if hint[0] != "E"],  # The page has a field.
    "Without a mouse": (*_CURSOR_KEYS, (TOOL_KEYS[Tool.ERASER], "choose the eraser")),
    **_FINISH,
}
_LABYRINTH_KEYS: KeyGroups = {
    "Build": LABYRINTH_BUILDING,
    "View": ZOOM_KEYS,
    "Without a mouse": (_CURSOR_KEYS[0], ("Space", "click, or begin or end a drag")),
    **_FINISH,
}


class PageEditField(EditField):
    """It calls `on_rest` on every frame in which nothing is being dragged."""

    room_tools = (*ROOM_TOOLS, Tool.ERASER)  # A finger has no right button.

    def __init__(self, editable: EditableLevel, rules: Rules, on_rest: Callable[[], None]) -> None:
        super().__init__(editable, rules, Pictures({}), DeferredTask)
        self._on_rest = on_rest
        self._cursor: Vector | None = None  # a pixel, while the arrow keys stand in for the mouse
        self._is_touch = False
        self._pinched_at: Vector | None = None
        self._input_at = 0.0

    def update(self, seconds: float) -> None:
        """Let time pass, and let the page save the level."""
        super().update(seconds)
        if not self._surface.is_dragging:
            self._on_rest()

    def draw(self, canvas: Canvas) -> None:
        """Draw the level and the keyboard's cursor."""
        super().draw(canvas)
        if self._cursor is not None:
            canvas.stamp_figure(CrosshairFigure(PAPER), self._cursor, 0.6 * canvas.density)

    def key_groups(self) -> KeyGroups:
        """List the keys."""
        return _LABYRINTH_KEYS if self.has_walls else _ROOM_KEYS

    def on_key(self, key: Key) -> None:
        """Move the cursor or click with it, or else run the key's command."""
        self._input_at = self._seconds
        if key.name in ("left", "right", "up", "down"):
            self._move_cursor(key)
        elif key.name in ("space", "return") and not key.repeat:
            self._click_cursor()
        else:
            self.pointer = self.pointer if self._cursor is None else self._cursor
            super().on_key(key)

    def on_press(self, click: Click) -> None:
        """Do what a click does."""
        self._input_at, self._is_touch, self._pinched_at = self._seconds, click.is_touch, None
        super().on_press(click)

    def on_move(self, at: Vector) -> None:
        """Follow the mouse, which takes over from the cursor."""
        self._cursor = None
        if self._surface.is_dragging:
            self._input_at = self._seconds
        super().on_move(at)

    def on_wheel(self, notches: float) -> None:
        """Zoom. A pinch arrives as the wheel at its middle, and the level follows that middle."""
        if self._pinched_at is not None and self._seconds - self._input_at < _PINCH_GAP:
            self.labyrinth.view.pan(self.pointer - self._pinched_at)
        self._input_at, self._pinched_at = self._seconds, self.pointer if self._is_touch else None
        super().on_wheel(notches)

    def on_escape(self) -> None:
        """Give up a drag in a labyrinth, or put down what is held. The page stays open."""
        if self.labyrinth.is_dragging:
            self.labyrinth.cancel()
        self._end_drag()

    def _may_check(self) -> bool:
        """Wait until the visitor has stopped for a moment."""
        return super()._may_check() and self._seconds - self._input_at > _REST

    def _move_cursor(self, key: Key) -> None:
        """Move the cursor, and any drag. In a labyrinth it goes by tiles, and pans at the edge."""
        box, view = self._level_box, self.labyrinth.view
        start = box.centre if self._cursor is None else self._cursor
        if self.has_walls:
            grid = self._choose_grid()
            step = (_FINE_STEP if key.shift else TILE) * direction_of(key)
            point = view.camera.to_world(start) + step
            wanted = view.camera.to_pixels(point if key.shift else grid.spot(point))
            at = box.inset(_CURSOR_MARGIN * view.pixels_per_point).nearest_to(wanted)
            view.pan(at - wanted)
            self._attempt(partial(self.labyrinth.move_exactly, at))
        else:
            size = (_FINE_STEP if key.shift else _CURSOR_STEP) * box.width / FIELD.width
            at = box.inset(1).nearest_to(start + size * direction_of(key))
            super().on_move(at)
        self.pointer = self._cursor = at

    def _click_cursor(self) -> None:
        """Place, pick up or put down. A wall, a door or a hole takes a press at each corner."""
        self.pointer = self._cursor = (
            self._level_box.centre if self._cursor is None else self._cursor
        )
        before = self.editable.level
        if not self._surface.is_dragging:
            self.on_press(Click(self._cursor))
            if self.editable.level == before:
                return
        self._end_drag()
