"""A level to change with the mouse. The window and the site each add their own toolbar."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import Colour
from huntbox.drawing.input import Click, Key
from huntbox.drawing.screen import Screen
from huntbox.drawing.tasks import StartTask
from huntbox.tomb.art.palette import BAD
from huntbox.tomb.rules.labyrinth.layout import NO_LAYOUT, KeyColour, Look
from huntbox.tomb.rules.rulesets import WALLED_RULES, Rules
from huntbox.tomb.screens.editor.drags import PIXELS, TILES, Grid
from huntbox.tomb.screens.editor.editable_level import EditableLevel
from huntbox.tomb.screens.editor.labyrinth import LabyrinthSurface
from huntbox.tomb.screens.editor.room import RoomSurface
from huntbox.tomb.screens.editor.surface import EditSurface
from huntbox.tomb.screens.editor.survey import survey_of
from huntbox.tomb.screens.editor.tools import ROOM_TOOLS, TOOL_KEYS, Tool
from huntbox.tomb.screens.level_checker import LevelChecker
from huntbox.tomb.screens.pictures import Pictures

_ERROR_TIME = 3.0  # seconds
_REPEATING_KEYS = "z", "y", "+", "=", "-", "[", "]"

_Choice = TypeVar("_Choice")


def following(choice: _Choice, choices: Sequence[_Choice]) -> _Choice:
    """Return the next choice, or the first after the last."""
    return choices[(choices.index(choice) + 1) % len(choices)]


class EditField(Screen):
    """Each click, drag or key is one step of undo."""

    room_tools: tuple[Tool, ...] = ROOM_TOOLS
    """The tools under rules that have no walls."""

    def __init__(
        self, editable: EditableLevel, rules: Rules, pictures: Pictures, start_task: StartTask
    ) -> None:
        super().__init__()
        self.editable, self.rules = editable, rules
        self.tool = Tool.WALL if self.has_walls else Tool.ZOMBIE
        self.shows_route = self.snaps = True
        self.labyrinth = LabyrinthSurface(editable)
        self._room = RoomSurface(editable, pictures)
        self._checker = LevelChecker(start_task)
        self._level_box = Box(0, 0, 0, 0)
        self._seconds = self._error_at = 0.0
        self._error = ""

    @property
    def has_walls(self) -> bool:
        """Whether a labyrinth is being edited."""
        return self.rules.properties.has_walls

    @property
    def tools(self) -> tuple[Tool, ...]:
        """The tools that these rules have."""
        return tuple(Tool) if self.has_walls else self.room_tools

    @property
    def problem(self) -> str:
        """Why the level cannot be played yet, or nothing if it can."""
        return survey_of(self.editable.level).problem if self.has_walls else ""

    @property
    def summary(self) -> tuple[str, Colour]:
        """A line and its colour: why the last command failed, or whether the level can be won."""
        if self._error and self._seconds - self._error_at < _ERROR_TIME:
            return self._error, BAD
        if self.problem:
            return self.problem, BAD
        return self._checker.summary(self.editable.level, self.rules)

    def fit_camera(self) -> None:
        """Show the whole level."""
        self._surface.fit()

    def choose(self, tool: Tool) -> None:
        """Choose what a click does."""
        self.tool = tool

    def choose_colour(self, colour: KeyColour) -> None:
        """Choose the colour of new keys and doors."""
        self.labyrinth.colour = colour

    def set_rules(self, rules: Rules) -> None:
        """Choose the rules, unless they cannot play the level. No row is ever dropped."""
        if self.editable.level.layout != NO_LAYOUT and not rules.properties.has_walls:
            what = "walls, or anything else that only a labyrinth has"
            raise BadInput(f"{rules.capitalize()} rules cannot play {what}")
        had_walls, self.rules = self.has_walls, rules
        if had_walls != self.has_walls:
            self.tool = self.tool if self.tool in self.tools else Tool.ZOMBIE
            self.fit_camera()

    def set_look(self, look: Look) -> None:
        """Choose how a labyrinth is drawn."""
        self.editable.set_layout(replace(self.editable.level.layout, look=look))

    def run(self, command: Callable[[], object]) -> None:
        """End any drag, and run a command as one step of undo."""
        self._end_drag()
        self._attempt(command)

    def update(self, seconds: float) -> None:
        """Check the level a little further, and follow a drag at the edge of the view."""
        self._seconds += seconds
        if self.labyrinth.is_dragging:
            self._attempt(partial(self.labyrinth.scroll, seconds))
        if self._may_check():
            self._checker.advance(self.editable.level, self.rules)

    def draw(self, canvas: Canvas) -> None:
        """Draw the level."""
        self._draw_level(canvas, canvas.box)

    def on_key(self, key: Key) -> None:
        """Run a key's command."""
        commands = self._commands(key)
        if key.name in commands and (not key.repeat or key.name in _REPEATING_KEYS):
            self.run(commands[key.name])

    def on_press(self, click: Click) -> None:
        """Use the tool. The right button, or Ctrl, is always the eraser."""
        tool = Tool.ERASER if click.button == "right" or click.ctrl else self.tool
        self._choose_grid()
        self.run(partial(self._surface.press, click, tool))

    def on_move(self, at: Vector) -> None:
        """Carry on with any drag."""
        self._choose_grid()
        if self._surface.is_dragging:
            self._attempt(partial(self._surface.move, at))

    def on_release(self, click: Click) -> None:
        """End the drag."""
        self._end_drag()

    def on_wheel(self, notches: float) -> None:
        """Zoom a labyrinth about the pointer."""
        if self.has_walls:
            self.labyrinth.view.zoom(notches, self._level_box.nearest_to(self.pointer))

    def on_blur(self) -> None:
        """End the drag, since the window may never see the button come up."""
        self._end_drag()

    @property
    def _surface(self) -> EditSurface:
        """The part that shows the level under these rules."""
        return self.labyrinth if self.has_walls else self._room

    def _commands(self, key: Key) -> dict[str, Callable[[], object]]:
        """List the commands by their keys. Every letter but C also works with Ctrl."""
        editable = self.editable
        commands: dict[str, Callable[[], object]] = {
            **{TOOL_KEYS[tool]: partial(self.choose, tool) for tool in self.tools},
            "z": editable.redo if key.shift else editable.undo,
            "y": editable.redo,
            "-": partial(self._add_energy, -1),
            **dict.fromkeys(("+", "="), partial(self._add_energy, 1)),
            **dict.fromkeys(
                ("delete", "backspace"), partial(self._surface.delete_at, self.pointer)
            ),
            "r": self._toggle_route,
            **({} if key.ctrl else {"c": editable.clear}),
        }
        return commands | self._labyrinth_commands() if self.has_walls else commands

    def _labyrinth_commands(self) -> dict[str, Callable[[], object]]:
        """List the commands that only a labyrinth has."""
        zoom = partial(self.labyrinth.view.zoom, pivot=self._level_box.centre)
        look, colour = self.editable.level.layout.look, self.labyrinth.colour
        return {
            "o": partial(self.choose_colour, following(colour, list(KeyColour))),
            "l": partial(self.set_look, following(look, list(Look))),
            "g": self._toggle_snapping,
            "f": self.fit_camera,
            "[": partial(zoom, -1),
            "]": partial(zoom, 1),
        }

    def _may_check(self) -> bool:
        """Tell whether the planner may run now. It would slow a drag, or the first frame."""
        return not self._surface.is_dragging and self._level_box.width > 0 and not self.problem

    def _draw_level(self, canvas: Canvas, box: Box) -> None:
        """Draw the level in a box, with its route."""
        self._level_box = box
        check = self._checker.result(self.editable.level, self.rules)
        route = check.route if check and self.shows_route else ()
        self._surface.draw(canvas, box, self.pointer, self.tool, route, self._seconds)

    def _attempt(self, command: Callable[[], object]) -> None:
        """Run a command, or show why it cannot be done. It is one step of undo unless it drags."""
        try:
            command()
        except BadInput as error:
            self._error, self._error_at = str(error), self._seconds
        if not self._surface.is_dragging:
            self.editable.commit()
        if self.editable.level.layout != NO_LAYOUT and not self.has_walls:
            self.set_rules(WALLED_RULES)  # Undo has brought walls back.

    def _end_drag(self) -> None:
        """End any drag, which makes it one step of undo."""
        self._attempt(self._surface.release)

    def _choose_grid(self) -> Grid:
        """Snap to the tiles or not. Holding Shift does the opposite of the setting."""
        is_shifted = any(key.endswith("shift") for key in self.held)
        self.labyrinth.grid = TILES if self.snaps != is_shifted else PIXELS
        return self.labyrinth.grid

    def _add_energy(self, amount: int) -> None:
        """Raise or lower the explorer's starting energy."""
        self.editable.set_energy(self.editable.level.energy + amount)

    def _toggle_route(self) -> None:
        """Show or hide the planner's route."""
        self.shows_route = not self.shows_route

    def _toggle_snapping(self) -> None:
        """Turn snapping to the tiles on or off."""
        self.snaps = not self.snaps
        self._choose_grid()
