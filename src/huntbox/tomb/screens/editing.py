"""The `edit` window: a toolbar over the level, which the mouse rearranges."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER
from huntbox.drawing.input import Click, Key
from huntbox.drawing.screen import Screen
from huntbox.drawing.widgets.buttons import Button, Buttons
from huntbox.drawing.widgets.dialogs import Question
from huntbox.drawing.widgets.keybar import above_keybar, draw_keybar
from huntbox.tomb.art.palette import BAD, GOLD, TURQUOISE
from huntbox.tomb.art.sparks import SightFigure
from huntbox.tomb.level import MAX_ENERGY, Level
from huntbox.tomb.rules.rulesets import PLAYABLE_RULES, Rules
from huntbox.tomb.screens.cast import actors_of
from huntbox.tomb.screens.challenge import Challenge, Sitting
from huntbox.tomb.screens.draft import Draft, Piece
from huntbox.tomb.screens.filing import Filing
from huntbox.tomb.screens.frame import Frame
from huntbox.tomb.screens.framing import (
    camera_within_walls,
    extent_of,
    figure_scale,
)
from huntbox.tomb.screens.judging import Judge
from huntbox.tomb.screens.pictures import Role
from huntbox.tomb.screens.playing import PlayScreen, Ways
from huntbox.tomb.screens.scoreboard import below, strip_of
from huntbox.tomb.screens.wording import shortened

TOOLBAR_HEIGHT = 76  # at a width of 1024

_TOOLS = {
    Role.ZOMBIE: "Zombie",
    Role.SANDWICH: "Sandwich",
    Role.PLAYER: "Explorer",
    Role.TREASURE: "Treasure",
}
_KEYS = (
    ("Click", "place"),
    ("Drag", "move"),
    ("Right-click", "delete"),
    ("Ctrl+Z", "undo"),
    ("Ctrl+Y", "redo"),
    ("Ctrl+S", "save"),
    ("Shift+S", "save as"),
    ("C", "clear"),
    ("R", "route"),
    ("Esc", "quit"),
)
_GRASP = 32  # how near to a piece's middle the pointer must be
_COMPLAINT_TIME = 3.0  # seconds


class EditScreen(Screen):
    """Each click, drag or key is one step of undo."""

    def __init__(self, sitting: Sitting, level: Level, rules: Rules, path: Path | None) -> None:
        super().__init__()
        self.draft = Draft(level)
        self.filing = Filing(self.draft, path, sitting.screens)
        self.judge = Judge(sitting.start_task)
        self._sitting, self._rules = sitting, rules
        # The view is fixed by the level as opened, so that nothing slides about under the mouse.
        self._camera, self._extent = camera_within_walls(level), extent_of(level)
        self._buttons = Buttons()
        self._tool = Role.ZOMBIE
        self._grip: tuple[Piece, Vector, Vector] | None = None  # what, from where, grasped where
        self._point_under: Callable[[Vector], Vector] = lambda pixel: pixel
        self._floor = Box(0, 0, 0, 0)
        self._shows_route = True
        self._seconds = self._complained_at = 0.0
        self._complaint = ""

    def update(self, seconds: float) -> None:
        """Keep the judge up to date."""
        self._seconds += seconds
        # The planner would slow a drag, or the painting of the first picture.
        is_busy = self._grip is not None or not self._floor.width
        self.judge.consider(self.draft.level, self._rules, may_plan=not is_busy)

    def draw(self, canvas: Canvas) -> None:
        """Draw the level, the toolbar and the keys."""
        free, level = canvas.part(above_keybar(canvas)), self.draft.level
        strip = strip_of(free, TOOLBAR_HEIGHT)
        box = self._floor = below(free, strip)
        frame = Frame(free.part(box), self._camera, self._sitting.pictures)
        self._point_under = lambda pixel: frame.point_under(pixel - box.corner)
        frame.draw_backdrop(self._seconds)
        if self._shows_route and self.judge.route:
            frame.draw_route((level.start, *self.judge.route), TURQUOISE)
        frame.draw_actors(actors_of(level))
        if piece := self._grip[0] if self._grip else self._piece_at(self.pointer):
            at = self.draft.pieces()[piece]
            middle, spread = at + self._offset(piece), self._spread()
            frame.put(SightFigure(GOLD), middle)
            frame.say(f"{at.real:g}, {at.imag:g}", middle + 52j * spread, 14, PAPER, 1)
        frame.draw_energy(level.energy)
        self._draw_toolbar(strip)
        draw_keybar(canvas, _KEYS)

    def on_key(self, key: Key) -> None:
        """Obey a key. Letters work with Ctrl or without."""
        draft = self.draft
        commands: dict[str, Callable[[], object]] = {
            **{str(n): partial(self._choose, role) for n, role in enumerate(_TOOLS, 1)},
            "z": draft.redo if key.shift else draft.undo,
            "y": draft.redo,
            "s": self.filing.save_as if key.shift else self.filing.save,
            "-": partial(self._add_energy, -1),
            **dict.fromkeys(("+", "="), partial(self._add_energy, 1)),
            **dict.fromkeys(("delete", "backspace"), partial(self._delete_at, self.pointer)),
            "e": self._ask_energy,
            "t": self._try,
            "r": self._toggle_route,
            "tab": self._toggle_rules,
            **({} if key.ctrl else {"c": draft.clear}),
        }
        if key.name in commands and (not key.repeat or key.name in "zy+=-"):
            self._let_go()
            self._carry_out(commands[key.name])

    def on_press(self, click: Click) -> None:
        """Press a button, take hold of a piece, put down a new one, or delete one."""
        self._let_go()
        if not self._floor.contains(click.at):
            self._carry_out(partial(self._buttons.press, click))
        elif click.button == "right" or click.ctrl:
            self._carry_out(partial(self._delete_at, click.at))
        elif click.button == "left":
            self._carry_out(partial(self._take_hold, click.at))

    def on_move(self, at: Vector) -> None:
        """Drag the piece in hand."""
        if self._grip:
            piece, origin, grasped = self._grip
            shift = self._point_under(at) - grasped
            self.draft.move(piece, self._tidied(origin + shift) if shift else origin)

    def on_release(self, click: Click) -> None:
        """Put the piece down."""
        self._let_go()

    def on_blur(self) -> None:
        """Put the piece down, since the button's release may never be seen."""
        self._let_go()

    def on_close(self) -> None:
        """Close, but ask before losing work."""
        self._let_go()
        self.filing.ask_before(super().on_close)

    def _carry_out(self, command: Callable[[], object]) -> None:
        """Do something as one step of undo, or say why it cannot be done."""
        try:
            command()
        except BadInput as refusal:
            self._complaint, self._complained_at = str(refusal), self._seconds
        if self._grip is None:
            self.draft.settle()

    def _take_hold(self, pixel: Vector) -> None:
        """Grip the piece at a pixel, placing one there first if there is none."""
        point, piece = self._point_under(pixel), self._piece_at(pixel)
        if piece is None:
            spot = self._tidied(point - self._offset(Piece(self._tool)))
            piece = self.draft.place(self._tool, spot)
        self._grip = piece, self.draft.pieces()[piece], point

    def _let_go(self) -> None:
        """End a drag."""
        self._grip = None
        self.draft.settle()

    def _delete_at(self, pixel: Vector) -> None:
        """Delete the piece at a pixel, if there is one."""
        if piece := self._piece_at(pixel):
            self.draft.delete(piece)

    def _piece_at(self, pixel: Vector) -> Piece | None:
        """Find the nearest piece within grasp of a pixel."""
        if not self._floor.contains(pixel):
            return None
        point, pieces = self._point_under(pixel), self.draft.pieces()
        gaps = {piece: abs(at + self._offset(piece) - point) for piece, at in pieces.items()}
        nearest = min(gaps, key=gaps.__getitem__)
        return nearest if gaps[nearest] < _GRASP * self._spread() else None

    def _offset(self, piece: Piece) -> Vector:
        """Return how far the middle of a piece's picture lies from its position."""
        pictures = self._sitting.pictures
        return pictures.size(piece.role) / 2 * self._spread() if piece.role in pictures else 0j

    def _spread(self) -> float:
        """Return how much larger than life the figures are drawn, in a huge level."""
        return figure_scale(self._camera) / self._camera.scale

    def _tidied(self, point: Vector) -> Vector:
        """Return the nearest point in whole numbers that is in view."""
        return self._extent.nearest_to(complex(round(point.real), round(point.imag)))

    def _choose(self, tool: Role) -> None:
        """Choose what a click puts down."""
        self._tool = tool

    def _add_energy(self, amount: int) -> None:
        """Raise or lower her starting energy."""
        self.draft.set_energy(self.draft.level.energy + amount)

    def _ask_energy(self) -> None:
        """Let her starting energy be typed."""

        def accept(answer: str) -> None:
            """Take any energy that a level file may hold."""
            if not re.fullmatch("[0-9]+", answer) or int(answer) > MAX_ENERGY:
                raise BadInput(f"Type a whole number from 0 to {MAX_ENERGY:,}")
            self.draft.set_energy(int(answer))
            self.draft.settle()

        words, energy = "How much has she at the start?", str(self.draft.level.energy)
        self._sitting.screens.push(Question("Energy", words, energy, accept))

    def _toggle_route(self) -> None:
        """Show or hide the planner's route."""
        self._shows_route = not self._shows_route

    def _toggle_rules(self) -> None:
        """Judge and try the level by the next ruleset. The file stays the same."""
        following = PLAYABLE_RULES.index(self._rules) + 1
        self._rules = PLAYABLE_RULES[following % len(PLAYABLE_RULES)]

    def _try(self) -> None:
        """Play the level as it stands."""
        challenge = Challenge(self.draft.level, self._rules, "Trying the level")
        ways = Ways(back=Button("Editor", lambda: None, "Esc"))
        self._sitting.screens.push(PlayScreen(self._sitting, challenge, ways))

    def _toolbar(self) -> list[tuple[Button, int]]:
        """List the buttons, each with its width."""
        draft = self.draft
        tools = [
            (Button(name, partial(self._choose, role), str(number), role is self._tool), 94)
            for number, (role, name) in enumerate(_TOOLS.items(), 1)
        ]
        return [
            *tools,
            (Button("–", partial(self._add_energy, -1)), 32),
            (Button(f"Energy {shortened(str(draft.level.energy), 5)}", self._ask_energy, "E"), 112),
            (Button("+", partial(self._add_energy, 1)), 32),
            (Button("Undo", draft.undo, is_enabled=draft.can_undo), 60),
            (Button("Redo", draft.redo, is_enabled=draft.can_redo), 60),
            (Button(self._rules.capitalize(), self._toggle_rules, "Tab"), 106),
            (Button("Try it", self._try, "T"), 80),
            (Button("Save", self.filing.save, "S", self.filing.has_changes), 80),
        ]

    def _draw_toolbar(self, strip: Canvas) -> None:
        """Draw the buttons, and under them the verdict and the file's name."""
        point = strip.density
        left = start = strip.box.centre.real - 502 * point
        self._buttons.begin(self.pointer)
        for button, width in self._toolbar():
            self._buttons.draw(strip, Box(left, 8 * point, width * point, 34 * point), button, 14)
            left += (width + 6) * point
        words, colour = self.judge.summary()
        if self._complaint and self._seconds - self._complained_at < _COMPLAINT_TIME:
            words, colour = self._complaint, BAD
        line = complex(start + 4 * point, 59 * point)
        strip.text(words, line, 15, colour, anchor="midleft", bold=True)
        strip.text(self.filing.label, line + 996 * point, 14, MUTED, anchor="midright")
