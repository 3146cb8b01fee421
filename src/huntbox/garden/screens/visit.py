"""One garden in the window: its pace, its camera, and the ways to meddle with it."""

from collections.abc import Collection, Mapping

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.core.game import Bot
from huntbox.core.session import Session
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER
from huntbox.drawing.input import Click
from huntbox.drawing.pace import Pace
from huntbox.garden.files.scenarios import Scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.kinds import Kind
from huntbox.garden.screens.inspector import Inspector
from huntbox.garden.screens.panel import Panel
from huntbox.garden.screens.stage import GardenStage
from huntbox.garden.screens.words import draw_tag

_PAINTING_TIME = 0.006  # seconds of a frame for new art, for the ground and again for the animals
_PAN_SPEED = 800  # points a second
_DRAG = 5  # points that a press may wander and still be a click
_REMARK_TIME = 5.0  # seconds
_ARROWS = {"left": 1 + 0j, "right": -1 + 0j, "up": 1j, "down": -1j}
_RELEASES = {"a": Kind.PREY, "b": Kind.PREDATOR}
_ZOOMS = {"z": 1, "x": -1}


class Visit:
    """Plays a session and shows it. Every change goes through the session, so it is recorded."""

    def __init__(self, session: Session[GardenMatch], bots: Mapping[int, Bot]) -> None:
        self._session, self._bots, self._match = session, bots, session.match
        self._stage = GardenStage(self._match, session.opening.players)
        self._inspector = Inspector(self._stage)
        self._panel = Panel(self._match, self._set)
        self._pace = Pace(self._stage.steps_per_second)
        self.scenario: Scenario = self._match.scenario
        scene = self._match.scene()
        self._shows_panel = bool(scene.patches) and not scene.seats
        self._density, self._painting_time = 1.0, _PAINTING_TIME
        self._grip: Vector | None = None  # where the mouse holds the garden
        self._is_dragging = False
        self._remark, self._remark_left = "", 0.0

    @property
    def status(self) -> str:
        """The seed and the speed."""
        pace = "the end" if self._match.is_over else self._pace.label
        return f"seed {self._session.opening.seed} · {pace}"

    def update(self, seconds: float, held: Collection[str]) -> None:
        """Let time pass, and pan while an arrow key is held."""
        self._pace.run(seconds, self._step, lambda: not self._match.is_over)
        self._remark_left -= seconds
        # Where frames are slow anyway, a fixed time would leave the picture blurred for long.
        self._painting_time = min(max(seconds / 4, _PAINTING_TIME), 4 * _PAINTING_TIME)
        if push := sum(way for key, way in _ARROWS.items() if key in held):
            self._pan(push * _PAN_SPEED * self._density * min(seconds, 0.1))

    def draw(self, canvas: Canvas, room: Box) -> None:
        """Draw the garden and the panel in `room`, which starts at the canvas's corner."""
        self._density, scene, blend = canvas.density, self._match.scene(), self._pace.blend
        if self._shows_panel:
            room = self._panel.draw(canvas, room)
        part, lag = canvas.part(room), max(1 - blend, 0.0)
        self._inspector.track(scene, lag)
        self._stage.draw(part, blend)
        self._stage.painting_time = self._painting_time  # Only the first picture is worth a wait.
        self._inspector.draw(part, scene, lag)
        if self._remark_left > 0:
            foot = complex(room.centre.real, room.height - 60 * canvas.density)
            draw_tag(part, self._remark, foot, 15, PAPER)

    def remark(self, words: str) -> None:
        """Show a line for a few seconds."""
        self._remark, self._remark_left = words[:1].upper() + words[1:], _REMARK_TIME

    def on_key(self, name: str, pointer: Vector) -> None:
        """Answer a key. Those that act on a place use the pointer's, or the middle of the view."""
        camera = self._stage.camera
        at = pointer if camera.viewport.contains(pointer) else camera.viewport.centre
        if name in _RELEASES:
            self._intervene({"do": "release", "kind": _RELEASES[name].value, "at": self._place(at)})
        elif name in _ZOOMS:
            self._stage.pan_zoom.zoom(_ZOOMS[name], at)
        elif name in ("0", "home"):
            self._inspector.follow(None)
            self._stage.pan_zoom.show_all()
        elif name == "l":
            self._inspector.shows_labels ^= True
        elif name == "tab":
            self._shows_panel ^= True
        else:
            self._pace.on_key(name)

    def on_wheel(self, notches: float, pointer: Vector) -> None:
        """Zoom about the pointer."""
        if self._stage.camera.viewport.contains(pointer):
            self._stage.pan_zoom.zoom(notches, pointer)

    def on_press(self, click: Click) -> None:
        """Take hold of a slider or the garden. Only the release tells a click from a drag."""
        if self._shows_panel and self._panel.sliders.press(click):
            return
        if self._stage.camera.viewport.contains(click.at):
            self._grip, self._is_dragging = click.at, False

    def on_move(self, at: Vector) -> None:
        """Drag a slider or the garden."""
        self._panel.sliders.move(at)
        if self._grip is not None:
            self._is_dragging |= abs(at - self._grip) > _DRAG * self._density
            if self._is_dragging:
                self._pan(at - self._grip)
                self._grip = at

    def on_release(self, click: Click) -> None:
        """End a drag, or carry out a click."""
        self._panel.sliders.release(click)
        grip, self._grip = self._grip, None
        if grip is None or self._is_dragging:
            return
        if click.button == "left" or click.ctrl:  # A Mac turns Ctrl-click into the right button.
            self._click(grip, click.ctrl)
        else:
            self._inspector.follow(None)

    def _click(self, at: Vector, is_removing: bool) -> None:
        """Follow an animal, enlarge or remove an aphid, or drop one on bare ground."""
        kinds = [Kind.FOOD] if is_removing else list(Kind)
        found = self._inspector.thing_at(self._match.scene(), at, self._density, kinds)
        if found is None:
            if not is_removing:
                self._intervene({"do": "drop", "at": self._place(at)})
        elif found.kind == Kind.FOOD:
            self._intervene({"do": "remove" if is_removing else "enlarge", "id": found.id})
        else:
            self._inspector.follow(found)

    def _step(self) -> None:
        """Play one tick."""
        events = self._session.step_bots(self._bots)
        self._stage.advance(events)
        self._inspector.note_deaths(events)

    def _pan(self, pixels: Vector) -> None:
        """Move the view by hand, which takes the camera off the animal that it follows."""
        self._inspector.free_camera()
        self._stage.pan_zoom.pan(pixels)

    def _place(self, pixel: Vector) -> Json:
        """Return the place in the garden under a pixel, as an intervention gives it."""
        place, scene = self._stage.camera.to_world(pixel), self._match.scene()
        x, y = round(place.real, 1), round(place.imag, 1)
        return [min(x, scene.width), min(y, scene.height)]

    def _set(self, key: str, value: float) -> None:
        """Change a setting."""
        self._intervene({"do": "set", "key": key, "value": value})

    def _intervene(self, change: Json) -> None:
        """Change the garden, or show why the rules refuse."""
        try:
            self._session.intervene(change)
        except IllegalMove as refusal:
            self.remark(str(refusal))
