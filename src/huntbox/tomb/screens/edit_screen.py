"""The screen of `tomb edit`: a toolbar, and a level to change with the mouse."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER
from huntbox.drawing.input import Click, Key, KeyGroups
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button, Buttons
from huntbox.drawing.widgets.dialogs import Question
from huntbox.drawing.widgets.keybar import draw_keybar
from huntbox.tomb.art.effect_figures import CrosshairFigure
from huntbox.tomb.art.palette import BAD, GOLD, TURQUOISE
from huntbox.tomb.level import MAX_ENERGY, Level
from huntbox.tomb.rules.rulesets import PLAYABLE_RULES, Rules
from huntbox.tomb.screens.animator import entities_of
from huntbox.tomb.screens.cameras import editing_view, magnification
from huntbox.tomb.screens.edit_hints import KEY_GROUPS, MAIN_KEYS
from huntbox.tomb.screens.editable_level import EditableLevel, Piece
from huntbox.tomb.screens.level_checker import LevelChecker
from huntbox.tomb.screens.messages import shortened_in_middle
from huntbox.tomb.screens.pictures import EntityKind
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.renderer import TombRenderer
from huntbox.tomb.screens.save_dialog import LevelSaver
from huntbox.tomb.screens.scoreboard import strip_and_level_box
from huntbox.tomb.screens.window_context import WindowContext

TOOLBAR_HEIGHT = 76  # at a width of 1024

_TOOLS = {
    EntityKind.ZOMBIE: "Zombie",
    EntityKind.SANDWICH: "Sandwich",
    EntityKind.PLAYER: "Explorer",
    EntityKind.TREASURE: "Treasure",
}
_PICK_RADIUS = 32  # how near to a piece's middle the pointer must be
_ERROR_TIME = 3.0  # seconds


class _Drag(NamedTuple):
    """The piece that is being dragged, where it was, and the point that the mouse pressed."""

    piece: Piece
    origin: Vector
    pressed_at: Vector


class EditScreen(Screen):
    """Each click, drag or key is one step of undo."""

    def __init__(
        self, context: WindowContext, level: Level, rules: Rules, path: Path | None
    ) -> None:
        super().__init__()
        self.editable = EditableLevel(level)
        self.saver = LevelSaver(self.editable, path, context.screens)
        self._checker = LevelChecker(context.start_task)
        self._context, self._rules = context, rules
        # The camera never changes, so that nothing slides about under the mouse.
        has_walls = EntityKind.BACKGROUND not in context.pictures
        self._camera, self._floor = editing_view(level, has_walls=has_walls)
        self._magnification = magnification(self._camera)
        self._buttons = Buttons()
        self._tool = EntityKind.ZOMBIE
        self._drag: _Drag | None = None
        self._point_under: Callable[[Vector], Vector] = lambda pixel: pixel
        self._level_box = Box(0, 0, 0, 0)
        self._shows_route = True
        self._seconds = self._error_at = 0.0
        self._error = ""

    def update(self, seconds: float) -> None:
        """Start to check the level if it has changed."""
        self._seconds += seconds
        # The planner would slow a drag, or the first frame.
        if self._drag is None and self._level_box.width:
            self._checker.start(self.editable.level, self._rules)

    def draw(self, canvas: Canvas) -> None:
        """Draw the level, the toolbar and the keys."""
        strip, box = strip_and_level_box(canvas, TOOLBAR_HEIGHT)
        self._level_box, level = box, self.editable.level
        renderer = TombRenderer(canvas.part(box), self._camera, self._context.pictures)
        self._point_under = lambda pixel: renderer.point_under(pixel - box.corner)
        renderer.draw_backdrop(self._seconds)
        if self._shows_route and (check := self._checker.result(level, self._rules)):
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
        self._draw_toolbar(strip)
        draw_keybar(canvas, MAIN_KEYS)

    def key_groups(self) -> KeyGroups:
        """List the keys."""
        return KEY_GROUPS

    def on_key(self, key: Key) -> None:
        """Run a key's command. Every letter but C also works with Ctrl."""
        editable = self.editable
        commands: dict[str, Callable[[], object]] = {
            **{str(n): partial(self._choose, kind) for n, kind in enumerate(_TOOLS, 1)},
            "z": editable.redo if key.shift else editable.undo,
            "y": editable.redo,
            "s": self.saver.save_as if key.shift else self.saver.save,
            "-": partial(self._add_energy, -1),
            **dict.fromkeys(("+", "="), partial(self._add_energy, 1)),
            **dict.fromkeys(("delete", "backspace"), partial(self._delete_at, self.pointer)),
            "e": self._ask_energy,
            "t": self._try_level,
            "r": self._toggle_route,
            "tab": self._toggle_rules,
            **({} if key.ctrl else {"c": editable.clear}),
        }
        if key.name in commands and (not key.repeat or key.name in "zy+=-"):
            self._end_drag()
            self._run(commands[key.name])

    def on_press(self, click: Click) -> None:
        """Press a button, start to drag a piece, add a new piece, or delete one."""
        self._end_drag()
        if not self._level_box.contains(click.at):
            self._run(partial(self._buttons.press, click))
        elif click.button == "right" or click.ctrl:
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

    def on_close(self) -> None:
        """Close, but ask before losing work."""
        self._end_drag()
        self.saver.ask_before(super().on_close)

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
            spot = self._snapped(point - self._offset(Piece(self._tool)))
            piece = self.editable.place(self._tool, spot)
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
        return nearest if gaps[nearest] < _PICK_RADIUS * self._magnification else None

    def _offset(self, piece: Piece) -> Vector:
        """Return how far the middle of a piece's picture lies from its position."""
        pictures = self._context.pictures
        return pictures.size(piece.kind) / 2 * self._magnification if piece.kind in pictures else 0j

    def _snapped(self, point: Vector) -> Vector:
        """Return the nearest point that has whole coordinates and is on the floor."""
        return self._floor.nearest_to(complex(round(point.real), round(point.imag)))

    def _choose(self, tool: EntityKind) -> None:
        """Choose the kind of piece that a click places."""
        self._tool = tool

    def _add_energy(self, amount: int) -> None:
        """Raise or lower the explorer's starting energy."""
        self.editable.set_energy(self.editable.level.energy + amount)

    def _ask_energy(self) -> None:
        """Open a dialog that asks for the explorer's starting energy."""

        def accept(answer: str) -> None:
            """Set the energy, if a level file can hold that number."""
            if not re.fullmatch("[0-9]+", answer) or int(answer) > MAX_ENERGY:
                raise BadInput(f"Type a whole number from 0 to {MAX_ENERGY:,}")
            self.editable.set_energy(int(answer))
            self.editable.commit()

        words, energy = "How much has she at the start?", str(self.editable.level.energy)
        self._context.screens.push(Question("Energy", words, energy, accept))

    def _toggle_route(self) -> None:
        """Show or hide the planner's route."""
        self._shows_route = not self._shows_route

    def _toggle_rules(self) -> None:
        """Check and try the level with the next ruleset. The file stays the same."""
        following = PLAYABLE_RULES.index(self._rules) + 1
        self._rules = PLAYABLE_RULES[following % len(PLAYABLE_RULES)]

    def _try_level(self) -> None:
        """Play the level as it is now."""
        playable = PlayableLevel(self.editable.level, self._rules, "Trying the level")
        navigation = Navigation(back=Button("Editor", lambda: None, "Esc"))
        self._context.screens.push(PlayScreen(self._context, playable, navigation))

    def _toolbar(self) -> list[tuple[Button, int]]:
        """List the buttons, each with its width."""
        editable = self.editable
        energy = shortened_in_middle(str(editable.level.energy), 5)
        tools = [
            (Button(name, partial(self._choose, kind), str(number), kind is self._tool), 94)
            for number, (kind, name) in enumerate(_TOOLS.items(), 1)
        ]
        return [
            *tools,
            (Button("–", partial(self._add_energy, -1)), 32),
            (Button(f"Energy {energy}", self._ask_energy, "E"), 112),
            (Button("+", partial(self._add_energy, 1)), 32),
            (Button("Undo", editable.undo, is_enabled=editable.can_undo), 60),
            (Button("Redo", editable.redo, is_enabled=editable.can_redo), 60),
            (Button(self._rules.capitalize(), self._toggle_rules, "Tab"), 106),
            (Button("Try it", self._try_level, "T"), 80),
            (Button("Save", self.saver.save, "S", self.saver.has_changes), 80),
        ]

    def _draw_toolbar(self, strip: Canvas) -> None:
        """Draw the buttons, and under them the checker's summary and the file's name."""
        point = strip.density
        left = start = strip.box.centre.real - 502 * point
        self._buttons.begin(self.pointer)
        for button, width in self._toolbar():
            self._buttons.draw(strip, Box(left, 8 * point, width * point, 34 * point), button, 14)
            left += (width + 6) * point
        words, colour = self._checker.summary(self.editable.level, self._rules)
        if self._error and self._seconds - self._error_at < _ERROR_TIME:
            words, colour = self._error, BAD
        line = complex(start + 4 * point, 59 * point)
        strip.text(words, line, 15, colour, anchor="midleft", bold=True)
        strip.text(self.saver.label, line + 996 * point, 14, MUTED, anchor="midright")
