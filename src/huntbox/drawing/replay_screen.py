"""The replay window: any game's stage above a timeline to drag."""

from huntbox.core.game import AnyMatch
from huntbox.core.recording import PERSON
from huntbox.core.replay import Replay
from huntbox.core.vectors import Vector
from huntbox.core.wording import shortened
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, INK, MUTED, PAPER
from huntbox.drawing.input import Click, Key, KeyGroups
from huntbox.drawing.pace import PACE_HELP, PACE_KEYS
from huntbox.drawing.playback import JUMP_HELP, Playback
from huntbox.drawing.screen import Screen
from huntbox.drawing.stage import MAP_HELP, MAP_HINT, MAP_KEYS, AnyStage, Mapped, Panel, Zoomable
from huntbox.drawing.widgets.keybar import ALL_KEYS, KEYBAR_HEIGHT, QUIT, above_keybar, draw_keybar

_KEYS = (*PACE_KEYS, ("Left Right", "skip"))
_DRAG_HELP = "Drag", "along the timeline, to any step"
_CAMERA_HELP = (("Wheel", "zoom"), ("Drag", "pan"))
_PANEL_HELP = (("Tab", "show or hide charts"),)
_STRIP_HEIGHT = 36  # points
_TRACK, _PREPARED = (44, 47, 57), (88, 93, 108)
_PAINTING_TIME = 0.006  # seconds of each frame


class ReplayScreen(Screen):
    """Plays a recording, with pause, step, speed and jumps."""

    def __init__(
        self, stage: AnyStage, replay: Replay[AnyMatch], panel: Panel[AnyMatch] | None = None
    ) -> None:
        super().__init__()
        self._panel = panel
        self._shown_panel = panel if panel and panel.is_wanted else None
        width = stage.size[0] + (self._shown_panel.width if self._shown_panel else 0)
        self.size = width, stage.size[1] + _STRIP_HEIGHT + KEYBAR_HEIGHT
        self._stage = stage
        self.playback = Playback(replay, stage.steps_per_second, stage.advance, self._jump)
        self._timeline, self._pace = self.playback.timeline, self.playback.pace
        names = replay.recording.opening.names  # The stage itself names several players.
        self._bot = shortened(names[0], 30) if len(names) == 1 and PERSON not in names else ""
        self._strip = self._track = Box(-1, -1, 1, 1)
        self._is_dragging = False
        self._drag_from: Vector | None = None  # where the picture is held, while it is panned
        self._is_on_map = False  # whether the stage's minimap is held
        self._mapped = stage if isinstance(stage, Mapped) and stage.has_map else None
        self._zoomable: Zoomable | None = None
        if isinstance(stage, Zoomable):
            self._zoomable, stage.painting_time = stage, _PAINTING_TIME

    @property
    def position(self) -> int:
        """The step that is on show."""
        return self._timeline.replay.position

    def update(self, seconds: float) -> None:
        """Play on, unless the timeline is held."""
        self.playback.update(seconds, is_held=self._is_dragging)

    def draw(self, canvas: Canvas) -> None:
        """Draw the stage, the timeline and the keys."""
        free, height = above_keybar(canvas), round(_STRIP_HEIGHT * canvas.density)
        self._strip = Box(0, free.height - height, free.width, height)
        self._draw_stage(canvas, Box(0, 0, free.width, self._strip.top))
        self._draw_timeline(canvas)
        status = "the end" if self._timeline.replay.is_at_end else self._pace.label
        extras = [("Tab", "charts")] * bool(self._panel) + [MAP_HINT] * bool(self._mapped)
        keys = (*_KEYS, *extras, ALL_KEYS, QUIT)
        draw_keybar(canvas, keys, "seeking" if self._timeline.is_seeking else status)

    def key_groups(self) -> KeyGroups:
        """List the keys, with those of any camera, panel or map."""
        groups: KeyGroups = {"Play": (*PACE_HELP, QUIT), "Jump": (*JUMP_HELP, _DRAG_HELP)}
        camera = (*_CAMERA_HELP, *self._zoomable.key_help) if self._zoomable else ()
        look = (*camera, *_PANEL_HELP * bool(self._panel), *[MAP_HELP] * bool(self._mapped))
        return {**groups, "Look": look} if look else groups

    def on_key(self, key: Key) -> None:
        """Show or hide the map or the panel, or pass the key to the playback or the stage."""
        if self._mapped and key.name in MAP_KEYS:
            self._mapped.shows_large_map ^= not key.repeat
        elif key.name == "tab" and not key.repeat:
            self._shown_panel = None if self._shown_panel else self._panel
        elif not self.playback.on_key(key.name) and self._zoomable and not key.repeat:
            self._zoomable.on_key(key.name)

    def on_press(self, click: Click) -> None:
        """Take hold of the timeline, the minimap or the picture, unless the panel is clicked."""
        if self._shown_panel and self._shown_panel.press(click):
            return
        self._is_dragging = click.button == "left" and self._strip.contains(click.at)
        if self._mapped and not self._is_dragging:
            self._mapped.shows_large_map ^= self._mapped.is_on_map(click.at)
        self._drag_from = None if self._is_dragging else click.at
        self._is_on_map = self._zoomable is not None and self._zoomable.is_on_map(click.at)
        self.on_move(click.at)

    def on_move(self, at: Vector) -> None:
        """Follow a drag."""
        if self._panel:
            self._panel.move(at)
        if self._is_dragging:
            share = (at.real - self._track.left) / self._track.width
            self._timeline.seek(round(share * self._timeline.replay.steps))
        elif self._zoomable and self._is_on_map:
            self._zoomable.look_by_map(at)
        elif self._zoomable and self._drag_from is not None:
            self._zoomable.pan_zoom.pan(at - self._drag_from)
            self._drag_from = at

    def on_release(self, click: Click) -> None:
        """Let go."""
        self._is_dragging, self._is_on_map, self._drag_from = False, False, None

    def on_wheel(self, notches: float) -> None:
        """Zoom about the pointer."""
        if self._zoomable:
            self._zoomable.pan_zoom.zoom(notches, self.pointer)

    def _jump(self, match: AnyMatch) -> None:
        """Show the match that a jump has reached."""
        self._stage.jump(match)
        if self._panel:
            self._panel.jump(match)

    def _draw_stage(self, canvas: Canvas, room: Box) -> None:
        """Fill `room` with the stage and any panel."""
        blend = self._pace.blend
        picture = canvas.part(self._shown_panel.draw(canvas, room) if self._shown_panel else room)
        self._stage.draw(picture, blend if self._timeline.replay.match.is_over else min(blend, 1.0))

    def _draw_timeline(self, canvas: Canvas) -> None:
        """Draw the track, how far it is prepared and played, its handle and the step."""
        timeline, point, middle = self._timeline, canvas.density, self._strip.centre.imag
        steps = timeline.replay.steps
        canvas.fill(INK, self._strip)
        right = complex(self._strip.width - 14 * point, middle)
        canvas.text(f"step {timeline.position:,} of {steps:,}", right, 13, MUTED, anchor="midright")
        left = 20 * point
        if self._bot:
            at = complex(14 * point, middle)
            left += 14 * point + canvas.text(self._bot, at, 13, PAPER, anchor="midleft").width
        end = right.real - canvas.text_width(f"step {steps:,} of {steps:,}", 13) - 24 * point
        track = self._track = Box(left, middle - 3 * point, max(end - left, 1), 6 * point)
        for step, colour in (steps, _TRACK), (timeline.prepared, _PREPARED), (self.position, GOLD):
            canvas.fill(colour, track._replace(width=track.width * step / max(steps, 1)))
        handle = track.left + track.width * timeline.position / max(steps, 1)
        canvas.fill(PAPER, Box.around(complex(handle, middle), 16 * point, 16 * point), 8 * point)
