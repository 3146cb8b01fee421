"""The editor's field in a page, which a finger or the keyboard alone can also work."""

from collections.abc import Callable
from functools import partial

from huntbox.core.vectors import Vector
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER
from huntbox.drawing.input import Click, Key, KeyGroups, direction_of
from huntbox.tomb.art.effect_figures import CrosshairFigure
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.cameras import FIELD
from huntbox.tomb.screens.edit_field import TOOLS, EditField
from huntbox.tomb.screens.edit_hints import KEY_GROUPS
from huntbox.tomb.screens.editable_level import EditableLevel
from huntbox.tomb.screens.pictures import EntityKind, Pictures
from huntbox.web.backend.tasks import DeferredTask

ERASER_KEY = str(len(TOOLS) + 1)

_FINGER_RADIUS = 52  # units; a fingertip on a phone
_CURSOR_STEP, _FINE_STEP = 16, 1  # units
_REST = 0.8  # seconds without input before the planner runs, which stops the canvas
_OTHER_KEYS: KeyGroups = {
    "Without a mouse": (
        ("Arrows", "move the cursor; with Shift, finely"),
        ("Space", "place, pick up or put down"),
        (ERASER_KEY, "choose the eraser"),
    ),
    "Finish": (("R", "show or hide the route"), ("T", "play the level"), ("Ctrl+S", "download")),
}


class PageEditField(EditField):
    """It calls `on_rest` on every frame in which nothing is being dragged."""

    def __init__(self, editable: EditableLevel, rules: Rules, on_rest: Callable[[], None]) -> None:
        super().__init__(editable, rules, Pictures({}), DeferredTask)
        self.is_erasing = False
        self._on_rest = on_rest
        self._cursor: Vector | None = None  # a pixel, while the arrow keys stand in for the mouse
        self._input_at = 0.0

    def update(self, seconds: float) -> None:
        """Let time pass, and let the page save the level."""
        super().update(seconds)
        if self._drag is None:
            self._on_rest()

    def draw(self, canvas: Canvas) -> None:
        """Draw the level and the keyboard's cursor."""
        super().draw(canvas)
        if self._cursor is not None:
            canvas.stamp_figure(CrosshairFigure(PAPER), self._cursor, 0.6 * canvas.density)

    def key_groups(self) -> KeyGroups:
        """List the keys. The page has a field for the energy, so E is not one."""
        return {"Build": [hint for hint in KEY_GROUPS["Build"] if hint[0] != "E"], **_OTHER_KEYS}

    def on_key(self, key: Key) -> None:
        """Move the cursor or click with it, or else run the key's command."""
        self._input_at = self._seconds
        is_arrow = key.name in ("left", "right", "up", "down")
        if is_arrow or (key.name in ("space", "return") and not key.repeat):
            self._use_cursor(key)
        else:
            self.pointer = self.pointer if self._cursor is None else self._cursor
            super().on_key(key)

    def on_press(self, click: Click) -> None:
        """Erase, or else do what a click does. A finger need not be so exact."""
        self._input_at = self._seconds
        self._pick_radius = _FINGER_RADIUS if click.is_touch else EditField._pick_radius
        super().on_press(click._replace(button="right") if self.is_erasing else click)

    def on_move(self, at: Vector) -> None:
        """Follow the mouse, which takes over from the cursor."""
        self._cursor = None
        if self._drag:
            self._input_at = self._seconds
        super().on_move(at)

    def on_escape(self) -> None:
        """Put down what is held. The page stays open."""
        self._end_drag()

    def _commands(self, key: Key) -> dict[str, Callable[[], object]]:
        """Add the eraser, since a finger has no right button."""
        return super()._commands(key) | {ERASER_KEY: partial(setattr, self, "is_erasing", True)}

    def _choose(self, tool: EntityKind) -> None:
        """Put the eraser away, and choose what a click places."""
        self.is_erasing = False
        super()._choose(tool)

    def _may_check(self) -> bool:
        """Wait until the visitor has stopped for a moment."""
        return super()._may_check() and self._seconds - self._input_at > _REST

    def _use_cursor(self, key: Key) -> None:
        """Move the cursor by an arrow key. Any other key places, picks up or puts down."""
        box = self._level_box
        step = (_FINE_STEP if key.shift else _CURSOR_STEP) * box.width / FIELD.width
        start = box.centre if self._cursor is None else self._cursor
        self.pointer = self._cursor = at = box.inset(1).nearest_to(start + step * direction_of(key))
        if direction_of(key):
            super().on_move(at)
        elif self._drag:
            self._end_drag()
        else:
            is_new = self._piece_at(at) is None
            self.on_press(Click(at))
            if is_new:
                self._end_drag()
