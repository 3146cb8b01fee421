"""The stage, which draws a whole garden in its window, in a replay and in an export."""

import math
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from itertools import islice, product

from huntbox.core.vectors import Vector
from huntbox.core.wording import listed
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import PAPER
from huntbox.drawing.input import Hint
from huntbox.drawing.pan_zoom import PanZoom
from huntbox.drawing.sprite_factory import stepped
from huntbox.garden.art.bodies import BODIES
from huntbox.garden.art.border import TimberBorder, border_width
from huntbox.garden.art.marks import RingFigure
from huntbox.garden.art.palette import seat_colour
from huntbox.garden.art.scenery import SceneryRenderer
from huntbox.garden.events import Event
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.scene import Animals, Scene
from huntbox.garden.screens.captions import draw_notice, draw_tag, draw_tags_apart
from huntbox.garden.screens.colouring import Colouring
from huntbox.garden.screens.effects import Effects
from huntbox.garden.screens.entity_renderer import EntityRenderer
from huntbox.garden.screens.header import HEADER_HEIGHT, draw_header, seat_name, seat_score
from huntbox.garden.screens.hints import COLOURING_KEY, MINIMAP_KEY, STAGE_HELP
from huntbox.garden.screens.legend import draw_legend
from huntbox.garden.screens.minimap import Minimap
from huntbox.garden.screens.poses import position_of

_BATCH_THRESHOLD = 300  # More living things than this are drawn with NumPy, if it is installed.
_MAX_ZOOM_RADIUS = 130  # points of the smallest species' radius at the closest zoom
_TINTS_ONLY_SCALE = 0.25  # points a unit. Further out, an aphid would pass for a yellow animal.
_DEFAULT_SIZE = 14.0  # of an animal, for a garden that begins with none


class GardenStage:
    """Draws a match. It shows the whole garden until someone uses its `pan_zoom`."""

    size = 1244, 882
    steps_per_second = float(TICKS_PER_SECOND)
    key_help: Sequence[Hint] = STAGE_HELP
    has_header = True  # False for a screen that shows the time, the scores and the winner itself
    unmarked_seat: int | None = None  # a seat that the screen marks itself

    def __init__(
        self, match: GardenMatch, players: Sequence[str] = (), colour_by: str | None = None
    ) -> None:
        """`colour_by` is a trait or "family". Any other name raises `BadInput`."""
        scene = match.scene()
        self.minimap, self._colouring = Minimap(), Colouring(scene, colour_by)
        self._match, self._players = match, players
        self.painting_time = math.inf  # seconds; new art that would take longer waits a frame
        self._border, self._scenery = TimberBorder(), SceneryRenderer(scene)
        self._backdrop: Canvas | None = None
        self._backdrop_key: tuple[Box, float, Camera] | None = None
        self._is_batching = self._has_drawn = False
        self.renderer = EntityRenderer()
        self._effects = Effects(scene)
        size = min((max(one.size) for one in scene.animals if len(one)), default=_DEFAULT_SIZE)
        self.pan_zoom = PanZoom(scene.width, scene.height, _MAX_ZOOM_RADIUS / size)

    @property
    def camera(self) -> Camera:
        """The present view of the garden."""
        return self.pan_zoom.camera

    def jump(self, match: GardenMatch) -> None:
        """Show this match as it is now, and drop any effects."""
        self._match, self._effects = match, Effects(match.scene())

    def advance(self, events: Sequence[Event]) -> None:
        """Take the events of the step that the match has just made."""
        self._effects.add(events)

    def on_key(self, key: str) -> None:
        """Handle one of the keys of `key_help`, and ignore any other."""
        if key == COLOURING_KEY:
            self._colouring = self._colouring.next(self._match.scene())
        elif key == MINIMAP_KEY:
            self.minimap.is_shown ^= True

    def is_on_map(self, pixel: Vector) -> bool:
        """Tell whether a pixel is on the minimap."""
        return self.minimap.contains(pixel)

    def look_by_map(self, pixel: Vector) -> None:
        """Move the camera to the place that a pixel on the minimap, or beyond it, stands for."""
        if (place := self.minimap.place_at(pixel)) is not None:
            self.pan_zoom.look_at(place)

    def draw(self, canvas: Canvas, blend: float, marks: Callable[[], None] | None = None) -> None:
        """Fill the canvas, `blend` of the way from the tick before to the latest.

        `marks` is called to draw over the garden, but under the legend and the minimap.
        """
        scene = self._match.scene()
        border, header = border_width(canvas), round(HEADER_HEIGHT * canvas.density)
        header *= self.has_header
        whole = canvas.box
        below_header = Box(0, header, whole.width, whole.height - header)
        self.pan_zoom.fit(below_header.inset(border), canvas.density)
        viewport = self.camera.viewport
        self._draw_backdrop(canvas)
        with canvas.clipped(viewport):
            self._draw_moving_layers(canvas, scene, blend)
            if marks:
                marks()
            draw_legend(canvas, viewport, scene, self._colouring)
            self.minimap.draw(canvas, self.camera, scene, self._colouring)
            if self.has_header:
                self._draw_notice(canvas, scene)
        line = Box(border, viewport.top - border - header, whole.width - 2 * border, header)
        if viewport.width > line.width / 2:
            line = line._replace(left=viewport.left, width=viewport.width)
        if self.has_header:
            draw_header(canvas, line, scene, self._players)
        self._has_drawn = True

    def _renew_budget(self, canvas: Canvas) -> None:
        """Allow more time for new art. The first frame takes all that it needs."""
        canvas.sprites.budget.renew(self.painting_time if self._has_drawn else math.inf)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        """Draw the border and the ground. While the camera is still, one picture holds both."""
        camera = self.camera
        key = canvas.box, canvas.density, camera
        is_still, self._backdrop_key = key == self._backdrop_key, key
        self._renew_budget(canvas)
        if is_still and self._backdrop:
            canvas.stamp(self._backdrop.as_sprite(), 0j)
            return
        self._border.draw(canvas, camera.viewport)
        with canvas.clipped(camera.viewport):
            is_complete = self._scenery.draw(canvas, camera)
            self._border.draw_shadow(canvas, camera.viewport)
        self._backdrop = None
        if is_still and is_complete:
            self._backdrop = canvas.new_canvas(int(canvas.box.width), int(canvas.box.height))
            self._backdrop.stamp(canvas.as_sprite(), 0j)

    def _draw_moving_layers(self, canvas: Canvas, scene: Scene, blend: float) -> None:
        """Draw the layers that move, from the ground up."""
        camera, renderer, lag = self.camera, self._renderer_for(scene), max(1 - blend, 0.0)
        self._scenery.draw_swaying(canvas, camera, scene.tick - lag)
        # The animals get painting time of their own, so that the plants cannot use it all.
        self._renew_budget(canvas)
        if self._colouring.name is None or camera.scale >= _TINTS_ONLY_SCALE * canvas.density:
            renderer.draw_aphids(canvas, camera, scene.aphids, lag, scene.tick)
        hiders: list[Animals] = []
        others: list[Animals] = []  # These go over the shrubs, so that they never vanish.
        for animals in scene.animals:
            (hiders if animals.species.hides or any(animals.hidden) else others).append(animals)
        for animals in hiders:
            renderer.draw_animals(canvas, camera, animals, lag, self._colouring.tints(animals))
        self._effects.draw_remains(canvas, camera, blend)
        self._scenery.draw_shrubs(canvas, camera)
        for animals in hiders:
            renderer.draw_hidden(canvas, camera, animals, lag, self._colouring.tints(animals))
        for animals in sorted(others, key=lambda one: BODIES[one.species.body].flies):
            renderer.draw_animals(canvas, camera, animals, lag, self._colouring.tints(animals))
        self._draw_seats(canvas, scene, lag)
        self._effects.draw_causes(canvas, camera, blend)
        self._draw_interventions(canvas, scene)

    def _renderer_for(self, scene: Scene) -> EntityRenderer:
        """Return the renderer, changing to a `BatchRenderer` once the garden is crowded."""
        count = len(scene.aphids) + sum(map(len, scene.animals))
        if not self._is_batching and count > _BATCH_THRESHOLD and find_spec("numpy"):
            from huntbox.garden.screens.batch_renderer import BatchRenderer

            self.renderer, self._is_batching = BatchRenderer(), True
        return self.renderer

    def _draw_seats(self, canvas: Canvas, scene: Scene, lag: float) -> None:
        """Draw a ring in its seat's colour round each steered animal, and show its score."""
        tags, viewport = [], self.camera.viewport
        for (index, seat), animals in product(enumerate(scene.seats), scene.animals):
            row = self.renderer.row_of(animals, seat.id)
            if row is not None and index != self.unmarked_seat:
                colour = seat_colour(index)
                at = self.camera.to_pixels(position_of(animals, row, lag))
                radius = stepped(1.25 * animals.radius[row] * self.camera.scale)
                canvas.stamp(canvas.sprites.turned(RingFigure(colour), radius), at)
                if viewport.inset(-radius).contains(at):
                    below = at + 1j * (radius + 12 * canvas.density)
                    tags.append((seat_score(scene, self._players, index), below, colour))
        draw_tags_apart(canvas, tags, 12, viewport)

    def _draw_interventions(self, canvas: Canvas, scene: Scene) -> None:
        """Mark and describe the user's latest interventions, so that a replay shows them too."""
        point, viewport = canvas.density, self.camera.viewport
        for intervention in scene.interventions:
            if intervention.position is not None:
                radius = stepped(max(16 * point, min(30 * self.camera.scale, 60 * point)))
                ring = canvas.sprites.turned(RingFigure(PAPER, 0.14), radius)
                fading = 1.5 - (scene.tick - intervention.tick) / TICKS_PER_SECOND
                canvas.stamp(ring, self.camera.to_pixels(intervention.position), fading)
        lines = dict.fromkeys(intervention.words for intervention in reversed(scene.interventions))
        for line, text in enumerate(islice(lines, 3)):
            y = viewport.top + viewport.height - (70 + 26 * line) * point
            draw_tag(canvas, text, complex(viewport.centre.real, y), 15, PAPER)

    def _draw_notice(self, canvas: Canvas, scene: Scene) -> None:
        """Say who has won a contest, or which species have died out."""
        viewport = self.camera.viewport
        top = complex(viewport.centre.real, viewport.top + 44 * canvas.density)
        if scene.seats and (not scene.ticks_left or not any(s.is_alive for s in scene.seats)):
            best = max(seat.score for seat in scene.seats)
            winners = [index for index, seat in enumerate(scene.seats) if seat.score == best]
            names = " and ".join(seat_name(self._players, index) for index in winners)
            draw_notice(canvas, top, f"{'Winner' if len(winners) == 1 else 'A draw'}: {names}")
        elif scene.extinct:
            names = listed([scene.name_of(species) for species in scene.extinct])
            draw_notice(canvas, top, f"The {names} have died out")
