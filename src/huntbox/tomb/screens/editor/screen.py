"""The screen of `tomb edit`: a toolbar, and a level to change with the mouse."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED
from huntbox.drawing.input import Click, Key, KeyGroups, held_direction
from huntbox.drawing.widgets.buttons import Button, Buttons
from huntbox.drawing.widgets.dialogs import Question
from huntbox.drawing.widgets.keybar import draw_keybar
from huntbox.tomb.level import Level
from huntbox.tomb.rules.rulesets import PLAYABLE_RULES, Rules
from huntbox.tomb.screens.editor.editable_level import EditableLevel, typed_energy
from huntbox.tomb.screens.editor.field import EditField, following
from huntbox.tomb.screens.editor.hints import (
    KEY_GROUPS,
    LABYRINTH_GROUPS,
    LABYRINTH_KEYS,
    MAIN_KEYS,
)
from huntbox.tomb.screens.editor.palette import draw_palette
from huntbox.tomb.screens.editor.save_dialog import LevelSaver
from huntbox.tomb.screens.editor.tools import TOOL_KEYS
from huntbox.tomb.screens.messages import shortened_in_middle
from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
from huntbox.tomb.screens.playable_level import PlayableLevel
from huntbox.tomb.screens.scoreboard import strip_and_level_box
from huntbox.tomb.screens.window_context import WindowContext

TOOLBAR_HEIGHT = 76  # at a width of 1024

_ARROWS = {"left", "right", "up", "down"}
_PAN_SPEED = 800  # points a second


class EditScreen(EditField):
    """The level, with buttons and dialogs for saving it and trying it."""

    def __init__(
        self, context: WindowContext, level: Level, rules: Rules, path: Path | None
    ) -> None:
        super().__init__(EditableLevel(level), rules, context.pictures, context.start_task)
        self.saver = LevelSaver(self.editable, path, context.screens)
        self._context = context
        self._buttons = Buttons()

    def update(self, seconds: float) -> None:
        """Let time pass, and pan a labyrinth while the arrow keys are down."""
        super().update(seconds)
        if self.has_walls and (way := held_direction(self.held & _ARROWS)):
            view = self.labyrinth.view
            view.pan(-way * _PAN_SPEED * view.pixels_per_point * min(seconds, 0.1))
            self.on_move(self.pointer)

    def draw(self, canvas: Canvas) -> None:
        """Draw the level, the toolbar and the keys."""
        strip, box = strip_and_level_box(canvas, TOOLBAR_HEIGHT)
        self._buttons.begin(self.pointer)
        if self.has_walls:
            box = draw_palette(canvas, box, self, self._buttons)
        self._draw_level(canvas, box)
        self._draw_toolbar(strip)
        draw_keybar(canvas, LABYRINTH_KEYS if self.has_walls else MAIN_KEYS)

    def key_groups(self) -> KeyGroups:
        """List the keys."""
        return LABYRINTH_GROUPS if self.has_walls else KEY_GROUPS

    def on_press(self, click: Click) -> None:
        """Press a button, or else change the level."""
        if self._level_box.contains(click.at):
            super().on_press(click)
        else:
            self.run(partial(self._buttons.press, click))

    def on_escape(self) -> None:
        """Give up a drag in a labyrinth, or else close."""
        if self.labyrinth.is_dragging:
            self.labyrinth.cancel()
        else:
            self.on_close()

    def on_close(self) -> None:
        """Close, but ask before losing work."""
        self._end_drag()
        self.saver.ask_before(super().on_close)

    def _commands(self, key: Key) -> dict[str, Callable[[], object]]:
        """Add the toolbar's commands."""
        return super()._commands(key) | {
            "s": self.saver.save_as if key.shift else self.saver.save,
            "e": self._ask_energy,
            "t": self._try_level,
            "tab": self._toggle_rules,
        }

    def _ask_energy(self) -> None:
        """Open a dialog that asks for the explorer's starting energy."""

        def accept(answer: str) -> None:
            """Set the energy, if a level file can hold that number."""
            self.editable.set_energy(typed_energy(answer))
            self.editable.commit()

        words, energy = "How much has she at the start?", str(self.editable.level.energy)
        self._context.screens.push(Question("Energy", words, energy, accept))

    def _toggle_rules(self) -> None:
        """Check and try the level with the next ruleset. The file stays the same."""
        self.set_rules(following(self.rules, PLAYABLE_RULES))

    def _try_level(self) -> None:
        """Play the level as it is now."""
        if self.problem:
            raise BadInput(self.problem)
        playable = PlayableLevel(self.editable.level, self.rules, "Trying the level")
        navigation = Navigation(back=Button("Editor", lambda: None, "Esc"))
        self._context.screens.push(PlayScreen(self._context, playable, navigation))

    def _toolbar(self) -> list[tuple[Button, int]]:
        """List the buttons, each with its width."""
        editable = self.editable
        energy = shortened_in_middle(str(editable.level.energy), 5)
        tools = [
            (Button(tool, partial(self.choose, tool), TOOL_KEYS[tool], tool is self.tool), 94)
            for tool in self.room_tools
        ]
        return [
            *(self._labyrinth_buttons() if self.has_walls else tools),
            (Button("–", partial(self._add_energy, -1)), 32),
            (Button(f"Energy {energy}", self._ask_energy, "E"), 112),
            (Button("+", partial(self._add_energy, 1)), 32),
            (Button("Undo", editable.undo, is_enabled=editable.can_undo), 60),
            (Button("Redo", editable.redo, is_enabled=editable.can_redo), 60),
            (Button(self.rules.capitalize(), self._toggle_rules, "Tab"), 106),
            (Button("Try it", self._try_level, "T"), 80),
            (Button("Save", self.saver.save, "S", self.saver.has_changes), 80),
        ]

    def _labyrinth_buttons(self) -> list[tuple[Button, int]]:
        """List the buttons that take the place of the tools, which are now beside the level."""
        commands, look = self._labyrinth_commands(), self.editable.level.layout.look
        return [
            (Button(look.capitalize(), commands["l"], "L"), 110),
            (Button("Snap", commands["g"], "G", self.snaps), 72),
            (Button("Out", commands["["], "["), 62),
            (Button("In", commands["]"], "]"), 62),
            (Button("Fit", commands["f"], "F"), 64),
        ]

    def _draw_toolbar(self, strip: Canvas) -> None:
        """Draw the buttons, and under them the checker's summary and the file's name."""
        point = strip.density
        left = start = strip.box.centre.real - 502 * point
        for button, width in self._toolbar():
            self._buttons.draw(strip, Box(left, 8 * point, width * point, 34 * point), button, 14)
            left += (width + 6) * point
        words, colour = self.summary
        line = complex(start + 4 * point, 59 * point)
        strip.text(words, line, 15, colour, anchor="midleft", bold=True)
        strip.text(self.saver.label, line + 996 * point, 14, MUTED, anchor="midright")
