"""The stage: one whole picture of a garden, the same in its window, a replay and an export."""

import math
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import islice
from typing import Protocol

from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER
from huntbox.drawing.pan_zoom import PanZoom
from huntbox.drawing.sprite_factory import stepped
from huntbox.garden.art.frame import FrameFigure, frame_width
from huntbox.garden.art.garden import GardenFigure
from huntbox.garden.art.marks import RingFigure
from huntbox.garden.art.palette import SEATS
from huntbox.garden.events import Event
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.scene import Scene
from huntbox.garden.screens.cast import Cast
from huntbox.garden.screens.effects import Effects
from huntbox.garden.screens.header import HEADER_HEIGHT, draw_header, seat_name
from huntbox.garden.screens.poses import place_of
from huntbox.garden.screens.words import NAMES, draw_notice, draw_tag

_THRONG = 300  # living things; more are drawn with NumPy, if it is there
_CLOSE_UP = 130  # points of a ladybird's radius when the camera is as near as it goes
_USUAL_SIZE = 14.0  # of a ladybird, for a garden that begins with none


class Shown(Protocol):
    """What the stage needs of a match."""

    def scene(self) -> Scene:
        """Return what an onlooker sees."""


class GardenStage:
    """Draws a match. It shows the whole garden until someone uses its `pan_zoom`."""

    size = 1244, 882
    steps_per_second = float(TICKS_PER_SECOND)

    def __init__(self, match: Shown, players: Sequence[str] = ()) -> None:
        scene = match.scene()
        self._match, self._players = match, players
        self.painting_time = math.inf  # seconds; new art that would take longer waits a frame
        self._frame, self._garden = FrameFigure(), GardenFigure(scene)
        self._backdrop: Canvas | None = None
        self._view: object = None
        self._is_throng = False
        self.cast = Cast()
        self._effects = Effects()
        size = max(scene.ladybirds.size, default=_USUAL_SIZE)
        self.pan_zoom = PanZoom(scene.width, scene.height, _CLOSE_UP / size)

    @property
    def camera(self) -> Camera:
        """The present view of the garden."""
        return self.pan_zoom.camera

    def jump(self, match: Shown) -> None:
        """Show this match as it stands, forgetting all that was in motion."""
        self._match = match
        self._effects.clear()

    def advance(self, events: Sequence[Event]) -> None:
        """Learn that the match has made one step, with these events."""
        self._effects.add(events)

    def draw(self, canvas: Canvas, blend: float) -> None:
        """Fill the canvas, `blend` of the way from the tick before to the latest."""
        scene = self._match.scene()
        frame, header = frame_width(canvas), round(HEADER_HEIGHT * canvas.density)
        whole = canvas.box
        self.pan_zoom.fit(
            Box(0, header, whole.width, whole.height - header).inset(frame), canvas.density
        )
        camera = self.camera
        self._draw_backdrop(canvas)
        with canvas.clipped(camera.viewport):
            self._draw_garden(canvas, scene, blend)
            self._draw_notice(canvas, scene)
        line = Box(frame, camera.viewport.top - frame - header, whole.width - 2 * frame, header)
        if camera.viewport.width > line.width / 2:
            line = line._replace(left=camera.viewport.left, width=camera.viewport.width)
        draw_header(canvas, line, scene, self._players)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        """Draw the frame and the ground. While the camera rests they are kept as one picture."""
        camera = self.camera
        view = canvas.box, canvas.density, camera
        is_resting, self._view = view == self._view, view
        canvas.sprites.budget.renew(self.painting_time)
        if is_resting and self._backdrop:
            canvas.stamp(self._backdrop.as_sprite(), 0j)
            return
        self._frame.draw(canvas, camera.viewport)
        with canvas.clipped(camera.viewport):
            is_final = self._garden.draw(canvas, camera)
            self._frame.draw_shadow(canvas, camera.viewport)
        self._backdrop = None
        if is_resting and is_final:
            self._backdrop = canvas.new_canvas(int(canvas.box.width), int(canvas.box.height))
            self._backdrop.stamp(canvas.as_sprite(), 0j)

    def _draw_garden(self, canvas: Canvas, scene: Scene, blend: float) -> None:
        """Draw the layers that move, from the ground up."""
        camera, cast, lag = self.camera, self._cast_for(scene), max(1 - blend, 0.0)
        self._garden.draw_swaying(canvas, camera, scene.tick - lag)
        # The plants and the animals each have their own time, so that neither starves the other.
        canvas.sprites.budget.renew(self.painting_time)
        cast.draw_aphids(canvas, camera, scene.aphids, lag)
        cast.draw_ladybirds(canvas, camera, scene.ladybirds, lag)
        self._effects.draw_remains(canvas, camera, blend)
        self._garden.draw_canopy(canvas, camera)
        cast.draw_hidden(canvas, camera, scene.ladybirds, lag)
        cast.draw_birds(canvas, camera, scene.birds, lag)
        self._draw_seats(canvas, scene, lag)
        self._effects.draw_causes(canvas, camera, blend)
        self._draw_interventions(canvas, scene)

    def _cast_for(self, scene: Scene) -> Cast:
        """Return the cast, changing to one that draws crowds once the garden has a crowd."""
        count = len(scene.aphids) + len(scene.ladybirds) + len(scene.birds)
        if not self._is_throng and count > _THRONG and find_spec("numpy"):
            from huntbox.garden.screens.throng import Throng

            self.cast, self._is_throng = Throng(), True
        return self.cast

    def _draw_seats(self, canvas: Canvas, scene: Scene, lag: float) -> None:
        """Ring each steered ladybird in her seat's colour, and show her score."""
        for index, seat in enumerate(scene.seats):
            row = self.cast.row_of(scene.ladybirds, seat.id)
            if row is not None:
                colour = SEATS[index % len(SEATS)]
                at = self.camera.to_pixels(place_of(scene.ladybirds, row, lag))
                radius = stepped(1.25 * scene.ladybirds.radius[row] * self.camera.scale)
                canvas.stamp(canvas.sprites.turned(RingFigure(colour), radius), at)
                words = f"{seat_name(self._players, index)}: {seat.score:.1f}"
                draw_tag(canvas, words, at + 1j * (radius + 12 * canvas.density), 12, colour)

    def _draw_interventions(self, canvas: Canvas, scene: Scene) -> None:
        """Ring where an onlooker has just meddled, and say how, so that a replay shows it too."""
        point, window = canvas.density, self.camera.viewport
        for done in scene.interventions:
            if done.position is not None:
                radius = stepped(max(16 * point, min(30 * self.camera.scale, 60 * point)))
                ring = canvas.sprites.turned(RingFigure(PAPER, 0.14), radius)
                fading = 1.5 - (scene.tick - done.tick) / TICKS_PER_SECOND
                canvas.stamp(ring, self.camera.to_pixels(done.position), fading)
        lines = dict.fromkeys(done.words for done in reversed(scene.interventions))
        for line, words in enumerate(islice(lines, 3)):
            foot = window.top + window.height - (70 + 26 * line) * point
            draw_tag(canvas, words, complex(window.centre.real, foot), 15, PAPER)

    def _draw_notice(self, canvas: Canvas, scene: Scene) -> None:
        """Say who has won a contest, or which species have died out."""
        window = self.camera.viewport
        top = complex(window.centre.real, window.top + 44 * canvas.density)
        if scene.seats and (not scene.ticks_left or not any(s.is_alive for s in scene.seats)):
            best = max(seat.score for seat in scene.seats)
            winners = [index for index, seat in enumerate(scene.seats) if seat.score == best]
            names = " and ".join(seat_name(self._players, index) for index in winners)
            draw_notice(canvas, top, f"{'Winner' if len(winners) == 1 else 'A draw'}: {names}")
        elif scene.extinct:
            names = " and ".join(f"{NAMES[kind]}s" for kind in scene.extinct)
            draw_notice(canvas, top, f"The {names} have died out")
