"""The controller of one garden in the window: its pace, its camera and the user's input."""

from collections.abc import Mapping

from huntbox.core.encoding import Json
from huntbox.core.errors import IllegalMove
from huntbox.core.game import Bot
from huntbox.core.session import Session
from huntbox.core.vectors import Vector
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER
from huntbox.drawing.input import Click, InputHandler, Key, KeyGroups
from huntbox.drawing.pace import Pace
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.kinds import APHIDS
from huntbox.garden.screens.captions import draw_tag
from huntbox.garden.screens.card import Card
from huntbox.garden.screens.hints import RELEASE_KEYS, key_groups
from huntbox.garden.screens.inspector import Inspector
from huntbox.garden.screens.panel import SidePanel
from huntbox.garden.screens.stage import GardenStage

_PAINTING_TIME = 0.006  # seconds of a frame for new art, for the ground and again for the animals
_PAN_SPEED = 800  # points a second
_DRAG_THRESHOLD = 5  # points that the pointer may move during a click
_FINGER_REACH = 3  # times as far as a mouse's, since a finger is less exact
_MESSAGE_TIME = 5.0  # seconds
_ARROW_KEYS = {"left": 1 + 0j, "right": -1 + 0j, "up": 1j, "down": -1j}
_ZOOM_KEYS = {"z": 1, "x": -1}


class GardenController(InputHandler):
    """Plays a session and shows it. Every change goes through the session, which records it."""

    def __init__(
        self, session: Session[GardenMatch], bots: Mapping[int, Bot], *, is_compact: bool = False
    ) -> None:
        """If it `is_compact`, the charts are shown only when asked for, in the garden's place."""
        self.held, self.pointer, self._is_compact = set(), 0j, is_compact
        self._session, self._bots, self._match = session, bots, session.match
        self._stage = GardenStage(self._match, session.opening.players)
        self._inspector = Inspector(self._stage)
        self._pace = Pace(self._stage.steps_per_second)
        self.scenario = self._match.scenario
        self._species = [animals.species for animals in self._match.scene().animals]
        panel = self._new_panel()
        self._panel = panel if panel.is_wanted and not is_compact else None
        self._density, self._painting_time = 1.0, _PAINTING_TIME
        self._drag_from: Vector | None = None  # the pixel of the press, or of the latest pan
        self._is_dragging = self._is_on_map = False
        self._message, self._message_time_left = "", 0.0

    @property
    def status(self) -> str:
        """The seed and the speed."""
        return f"seed {self._session.opening.seed} · {self.speed}"

    @property
    def speed(self) -> str:
        """The speed in a word or two."""
        return "the end" if self._match.is_over else self._pace.label

    @property
    def is_paused(self) -> bool:
        """Whether the user has stopped the clock."""
        return self._pace.is_paused

    @property
    def shows_charts(self) -> bool:
        """Whether the panel shows."""
        return self._panel is not None

    @property
    def card(self) -> Card | None:
        """The card of the animal that is followed."""
        return self._inspector.card(self._match.scene())

    def update(self, seconds: float) -> None:
        """Let time pass, and pan while an arrow key is held."""
        self._pace.run(seconds, self._step, lambda: not self._match.is_over)
        self._message_time_left -= seconds
        # Slow frames get more painting time, or the picture would stay blurred for too long.
        self._painting_time = min(max(seconds / 4, _PAINTING_TIME), 4 * _PAINTING_TIME)
        if direction := sum(arrow for key, arrow in _ARROW_KEYS.items() if key in self.held):
            self._pan(direction * _PAN_SPEED * self._density * min(seconds, 0.1))

    def draw(self, canvas: Canvas, room: Box) -> None:
        """Draw the garden and the panel in `room`, which starts at the canvas's corner."""
        self._density, scene, blend = canvas.density, self._match.scene(), self._pace.blend
        if self._panel:
            rest = self._panel.draw(canvas, room, fills_room=self._is_compact)
            room = room if self._is_compact else rest
        part, lag = canvas.part(room), max(1 - blend, 0.0)
        if not self._is_covered():
            self._inspector.track(scene, lag)
            self._stage.painting_time = self._painting_time
            self._stage.draw(part, blend, lambda: self._inspector.draw_marks(part, scene, lag))
            self._inspector.draw_card(part, scene)
        if self._message_time_left > 0:
            at = complex(room.centre.real, room.height - 60 * canvas.density)
            fitting = room.width / (
                part.text_width(self._message, 15, bold=True) + 40 * self._density
            )
            draw_tag(part, self._message, at, min(15 * fitting, 15), PAPER)

    def show_message(self, text: str) -> None:
        """Show a line of text for a few seconds."""
        self._message, self._message_time_left = text[:1].upper() + text[1:], _MESSAGE_TIME

    def change_setting(self, key: str, value: float) -> None:
        """Change a setting, as its slider does."""
        self._intervene({"do": "set", "key": key, "value": value})

    def key_groups(self) -> KeyGroups:
        """List the keys, with one to release each of this garden's species."""
        return key_groups(self._species, is_contest=self.scenario.is_contest)

    def on_key(self, key: Key) -> None:
        """Handle a key. One that needs a place uses the pointer, or else the middle of the view."""
        name, viewport = key.name, self._stage.camera.viewport
        is_on_garden = viewport.contains(self.pointer) and not self._stage.is_on_map(self.pointer)
        at = self.pointer if is_on_garden else viewport.centre
        if name in RELEASE_KEYS[: len(self._species)]:
            kind = self._species[RELEASE_KEYS.index(name)].kind
            self._intervene({"do": "release", "kind": kind, "at": self._position_at(at)})
        elif name in ("k", "p", "y"):
            self._on_key_for_followed(name)
        elif name in ("i", "u"):
            if not self._inspector.follow_next(self._match.scene(), of_next_species=name == "u"):
                self.show_message("No animal lives here")
        elif name in _ZOOM_KEYS:
            self._stage.pan_zoom.zoom(_ZOOM_KEYS[name], at)
        elif name in ("0", "home"):
            self._inspector.follow(None)
            self._stage.pan_zoom.show_all()
        elif name == "l":
            self._inspector.shows_labels ^= True
        elif name in ("tab", "v"):
            self._panel = None if self._panel else self._new_panel()  # This ends any slider's drag.
        elif name == "j":
            if self._panel:
                self._panel.show_next()
            self._panel = self._panel or self._new_panel()
        elif not self._pace.on_key(name):
            self._stage.on_key(name)

    def on_wheel(self, notches: float) -> None:
        """Zoom about the pointer."""
        if self._stage.camera.viewport.contains(self.pointer):
            self._stage.pan_zoom.zoom(notches, self.pointer)

    def on_press(self, click: Click) -> None:
        """Begin to drag a slider, the minimap or the garden. A still pointer makes a click."""
        if (self._panel and self._panel.press(click)) or self._is_covered():
            return
        if self._stage.is_on_map(click.at):
            self._is_on_map = True
            self.on_move(click.at)
        elif self._stage.camera.viewport.contains(click.at):
            self._drag_from, self._is_dragging = click.at, False

    def on_move(self, at: Vector) -> None:
        """Drag a slider, the minimap or the garden."""
        if self._panel:
            self._panel.move(at)
        if self._is_on_map:
            self._inspector.free_camera()
            self._stage.look_by_map(at)
        elif self._drag_from is not None:
            self._is_dragging |= abs(at - self._drag_from) > _DRAG_THRESHOLD * self._density
            if self._is_dragging:
                self._pan(at - self._drag_from)
                self._drag_from = at

    def on_release(self, click: Click) -> None:
        """End a drag, or carry out a click."""
        if self._panel:
            self._panel.release(click)
        pressed_at, self._drag_from, self._is_on_map = self._drag_from, None, False
        if pressed_at is None or self._is_dragging:
            return
        if click.button == "left" or click.ctrl:  # A Mac turns Ctrl-click into the right button.
            self._click(pressed_at, click)
        else:
            self._inspector.follow(None)

    def _is_covered(self) -> bool:
        """Tell whether the charts are in the garden's place."""
        return self._is_compact and self.shows_charts

    def _click(self, at: Vector, click: Click) -> None:
        """Follow or cull an animal, enlarge or remove an aphid, or drop one on bare ground."""
        is_removing, point = click.ctrl, self._density * (_FINGER_REACH if click.is_touch else 1)
        entity = self._inspector.entity_at(self._match.scene(), at, point)
        if entity is None:
            if not is_removing:
                self._intervene({"do": "drop", "at": self._position_at(at)})
        elif entity.species == APHIDS:
            self._intervene({"do": "remove" if is_removing else "enlarge", "id": entity.id})
        elif is_removing:
            self._intervene({"do": "cull", "id": entity.id})
        else:
            self._inspector.follow(entity)

    def _on_key_for_followed(self, name: str) -> None:
        """Cull the animal that is followed, or follow its parent or its eldest young instead."""
        followed, is_parent = self._inspector.followed, name == "p"
        if followed is None:
            self.show_message("First click an animal, to follow it")
        elif name == "k":
            self._intervene({"do": "cull", "id": followed.id})
        elif not self._inspector.follow_relative(self._match.scene(), is_parent=is_parent):
            self.show_message(f"It has no living {'parent' if is_parent else 'young'}")

    def _step(self) -> None:
        """Play one tick."""
        events = self._session.step_bots(self._bots)
        self._stage.advance(events)
        self._inspector.note_deaths(events)

    def _pan(self, pixels: Vector) -> None:
        """Pan the view, and stop the camera from following an animal."""
        self._inspector.free_camera()
        self._stage.pan_zoom.pan(pixels)

    def _position_at(self, pixel: Vector) -> Json:
        """Return the garden's [x, y] under a pixel, in the form that an intervention needs."""
        place, scene = self._stage.camera.to_world(pixel), self._match.scene()
        x, y = round(place.real, 1), round(place.imag, 1)
        return [min(x, scene.width), min(y, scene.height)]

    def _new_panel(self) -> SidePanel:
        """Make the side panel, whose sliders change the garden's settings."""
        return SidePanel(self._match, self.change_setting)

    def _intervene(self, change: Json) -> None:
        """Change the garden, or show why the rules do not allow it."""
        try:
            self._session.intervene(change)
        except IllegalMove as error:
            self.show_message(str(error))
