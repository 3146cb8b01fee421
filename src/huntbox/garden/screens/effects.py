"""The effects that follow an event: crumbs, a fading body, and the cause of a death."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Self

from huntbox.core.vectors import Vector, degrees_of
from huntbox.drawing.box import Box
from huntbox.drawing.camera import Camera
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import Colour
from huntbox.drawing.figure import Figure
from huntbox.drawing.sprite_factory import stepped
from huntbox.garden.art.aphid import AphidFigure
from huntbox.garden.art.bodies import BODIES, colour_of
from huntbox.garden.art.marks import CrumbsFigure, RingFigure
from huntbox.garden.art.palette import APHID, CREAM
from huntbox.garden.events import Event
from huntbox.garden.rules.kinds import APHIDS, EventKind
from huntbox.garden.scene import Scene
from huntbox.garden.screens.captions import draw_tag

DEATH_CAUSES: dict[EventKind, tuple[str, Colour]] = {
    EventKind.EATEN: ("eaten", (255, 150, 130)),
    EventKind.STARVED: ("starved", (255, 214, 92)),
    EventKind.AGED: ("old age", (214, 200, 255)),
}
"""The word and the colour for each cause of an animal's death."""

_FADE_TICKS = 40  # for which a death or an escape shows
_SPLASH_TICKS = 14  # for which crumbs fly
_AREA_STEP = 80  # units
# These two are widths of the view, in units.
_MAX_REMAINS_WIDTH = 4000  # In a wider view, crumbs and bodies are too small to see.
_MAX_TAGS_WIDTH = 1900  # In a wider view, text would hide the animals, so rings are drawn.
_ARRIVALS = EventKind.APPEARED, EventKind.BORN
_APHID_EATEN = APHIDS, EventKind.EATEN
_ARRIVAL_RING = RingFigure(CREAM, 0.06)


class _TickEvents:
    """One tick's events. They are filtered only when drawn, and only once for each area."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        self._area: Box | None = None
        self.nearby: list[Event] = []
        self.deaths: list[Event] = []  # of animals nearby
        self.lasting: list[Event] = []  # those nearby that show for longer than a splash

    def within(self, area: Box) -> Self:
        """Fill the three lists with the events inside an area."""
        if area != self._area:
            left, top, width, height = self._area = area
            self.nearby = [  # A crowd has too many events to call `Box.contains` for each.
                event
                for event in self._events
                if 0 < event.position.real - left < width and 0 < event.position.imag - top < height
            ]
            self.deaths = [e for e in self.nearby if e.species != APHIDS and e.what in DEATH_CAUSES]
            self.lasting = [
                event
                for event in self.nearby
                if event.what not in _ARRIVALS and (event.species, event.what) != _APHID_EATEN
            ]
        return self


class Effects:
    """Remembers the events of the last few ticks, and draws their effects."""

    def __init__(self, scene: Scene) -> None:
        self._species = {animals.species.number: animals.species for animals in scene.animals}
        self._ticks: deque[_TickEvents] = deque(maxlen=_FADE_TICKS)

    def add(self, events: Sequence[Event]) -> None:
        """Remember the events of one more tick."""
        self._ticks.appendleft(_TickEvents(events))

    def draw_remains(self, canvas: Canvas, camera: Camera, blend: float) -> None:
        """Draw the fading bodies, the crumbs, and a ring round each new arrival."""
        if camera.seen.width > _MAX_REMAINS_WIDTH:
            return
        for event, age, at in self._in_view(camera, blend):
            pixels = event.radius * camera.scale
            if event.what in (EventKind.STARVED, EventKind.AGED):
                degrees = round(degrees_of(event.heading), -1)
                body = canvas.sprites.turned(self._body_of(event), stepped(pixels), degrees)
                canvas.stamp(body, at, 1.2 * (1 - age / _FADE_TICKS))
            elif event.what == EventKind.EATEN and age < _SPLASH_TICKS:
                species = self._species.get(event.species)
                colour, spread = (colour_of(species), 2.4) if species else (APHID, 3.4)
                crumbs = CrumbsFigure(colour, int(age) / _SPLASH_TICKS)
                canvas.stamp(canvas.sprites.turned(crumbs, stepped(pixels * spread)), at)
            elif event.what in _ARRIVALS and age < _SPLASH_TICKS:
                ring = canvas.sprites.turned(_ARRIVAL_RING, stepped(pixels * (1 + age / 9)))
                canvas.stamp(ring, at, 0.7 * (1 - age / _SPLASH_TICKS))

    def draw_causes(self, canvas: Canvas, camera: Camera, blend: float) -> None:
        """Show the cause of each death, and where an aphid escaped."""
        if camera.seen.width > _MAX_TAGS_WIDTH:
            self._draw_rings(canvas, camera)
            return
        left, top, width, height = camera.viewport.inset(34 * canvas.density)
        tag_area = Box(left + 12, top, width - 24, height)  # A tag centred in here shows whole.
        for event, age, at in self._in_view(camera, blend):
            if event.what == EventKind.ESCAPED:
                draw_tag(canvas, "escaped!", tag_area.nearest_to(at), 15, APHID)
            elif event.what in DEATH_CAUSES and event.species != APHIDS:
                word, colour = DEATH_CAUSES[event.what]
                rise = event.radius * camera.scale * 0.7 + (8 + age / 5) * canvas.density
                draw_tag(canvas, word, at - 1j * rise, 12, colour)

    def _draw_rings(self, canvas: Canvas, camera: Camera) -> None:
        """Draw a ring round each recent death, in the colour of its cause."""
        radius = stepped(max(4 * canvas.density, 26 * camera.scale))
        thickness = 0.3 if radius < 6 else 0.16
        rings = {
            what: canvas.sprites.turned(RingFigure(colour, thickness, 0.85), radius)
            for what, (_, colour) in DEATH_CAUSES.items()
        }
        ticks = _SPLASH_TICKS if camera.seen.width > _MAX_REMAINS_WIDTH else _FADE_TICKS
        recent, area = islice(self._ticks, ticks), _area_around(camera)
        deaths = (death for tick in recent for death in tick.within(area).deaths)
        canvas.stamp_all((rings[d.what], camera.to_pixels(d.position)) for d in deaths)

    def _body_of(self, event: Event) -> Figure:
        """Return the figure of something that has starved or died of age."""
        if event.species == APHIDS:
            return AphidFigure()
        species = self._species[event.species]
        body, hue = BODIES[species.body], round(event.hue * 3) / 3
        return body.figure(hue=hue, stride=0.5 * body.flies, is_sick=True, colours=species.colours)

    def _in_view(self, camera: Camera, blend: float) -> Iterator[tuple[Event, float, Vector]]:
        """Yield each event near the view that still shows, with its age in ticks and its pixel."""
        area = _area_around(camera)
        for ago, tick in enumerate(self._ticks):
            if ago + blend < _FADE_TICKS:
                tick.within(area)
                for event in tick.nearby if ago < _SPLASH_TICKS else tick.lasting:
                    yield event, ago + blend, camera.to_pixels(event.position)


def _area_around(camera: Camera) -> Box:
    """Return an area round the view. It is rounded, so a small pan does not change it."""
    left, top, width, height = (_AREA_STEP * (length // _AREA_STEP) for length in camera.seen)
    return Box(left - _AREA_STEP, top - _AREA_STEP, width + 4 * _AREA_STEP, height + 4 * _AREA_STEP)
