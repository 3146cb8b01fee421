"""What lingers after an event: crumbs, a body, and the word that says why."""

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
from huntbox.garden.art.bird import BirdFigure
from huntbox.garden.art.ladybird import LadybirdFigure
from huntbox.garden.art.marks import CrumbsFigure, RingFigure
from huntbox.garden.art.palette import APHID, CREAM, LADYBIRD
from huntbox.garden.events import Event
from huntbox.garden.rules.kinds import EventKind, Kind
from huntbox.garden.screens.words import draw_tag

CAUSES: dict[EventKind, tuple[str, Colour]] = {
    EventKind.EATEN: ("eaten", (255, 150, 130)),
    EventKind.STARVED: ("starved", (255, 214, 92)),
    EventKind.AGED: ("old age", (214, 200, 255)),
}
"""The word and the colour for each cause of an animal's death."""

_MOURNING = 40  # ticks for which a death or an escape shows
_SPLASH = 14  # ticks for which crumbs fly
_STEP = 80  # units
# These two are widths of the view, in units.
_FAR = 4000  # In a wider one, crumbs and bodies are too small to see.
_WORDLESS = 1900  # In a wider one, words would hide the animals; a ring's colour tells the cause.


class _Tick:
    """One tick's events, sifted only if they come to be drawn, and only once for a view."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events
        self._area: Box | None = None
        self.nearby: list[Event] = []
        self.deaths: list[Event] = []  # of animals nearby

    def sifted(self, area: Box) -> Self:
        """Keep in `nearby` and `deaths` those that are within an area."""
        if area != self._area:
            left, top, width, height = self._area = area
            self.nearby = [
                event
                for event in self._events
                if 0 < event.position.real - left < width and 0 < event.position.imag - top < height
            ]
            self.deaths = [e for e in self.nearby if e.kind != Kind.FOOD and e.what in CAUSES]
        return self


class Effects:
    """Remembers the last few ticks, and draws what is left of each."""

    def __init__(self) -> None:
        self._ticks: deque[_Tick] = deque(maxlen=_MOURNING)

    def clear(self) -> None:
        """Forget all that has happened."""
        self._ticks.clear()

    def add(self, events: Sequence[Event]) -> None:
        """Learn the events of one more tick."""
        self._ticks.appendleft(_Tick(events))

    def draw_remains(self, canvas: Canvas, camera: Camera, blend: float) -> None:
        """Draw the bodies, which fade, and the crumbs."""
        if camera.seen.width > _FAR:
            return
        for event, age, at in self._in_view(camera, blend):
            pixels = event.radius * camera.scale
            if event.what in (EventKind.STARVED, EventKind.AGED):
                degrees = round(degrees_of(event.heading), -1)
                body = canvas.sprites.turned(_body_of(event), stepped(pixels), degrees)
                canvas.stamp(body, at, 1.2 * (1 - age / _MOURNING))
            elif event.what == EventKind.EATEN and age < _SPLASH:
                colour, spread = (APHID, 3.4) if event.kind == Kind.FOOD else (LADYBIRD, 2.4)
                crumbs = CrumbsFigure(colour, int(age) / _SPLASH)
                canvas.stamp(canvas.sprites.turned(crumbs, stepped(pixels * spread)), at)
            elif event.what in (EventKind.APPEARED, EventKind.BORN) and age < _SPLASH:
                ring = canvas.sprites.turned(
                    RingFigure(CREAM, 0.06), stepped(pixels * (1 + age / 9))
                )
                canvas.stamp(ring, at, 0.7 * (1 - age / _SPLASH))

    def draw_causes(self, canvas: Canvas, camera: Camera, blend: float) -> None:
        """Name the cause of each death, and say where an aphid got away."""
        if camera.seen.width > _WORDLESS:
            self._draw_rings(canvas, camera)
            return
        room = camera.viewport.inset(34 * canvas.density)
        for event, age, at in self._in_view(camera, blend):
            if event.what == EventKind.ESCAPED:
                x = min(max(at.real, room.left + 12), room.left + room.width - 12)
                y = min(max(at.imag, room.top), room.top + room.height)
                draw_tag(canvas, "escaped!", complex(x, y), 15, APHID)
            elif event.what in CAUSES and event.kind != Kind.FOOD:
                word, colour = CAUSES[event.what]
                rise = event.radius * camera.scale * 0.7 + (8 + age / 5) * canvas.density
                draw_tag(canvas, word, at - 1j * rise, 12, colour)

    def _draw_rings(self, canvas: Canvas, camera: Camera) -> None:
        """Ring each fresh death in its cause's colour."""
        radius = stepped(max(3 * canvas.density, 24 * camera.scale))
        rings = {
            what: canvas.sprites.turned(
                RingFigure(colour, 0.3 if radius < 6 else 0.16, 0.85), radius
            )
            for what, (_, colour) in CAUSES.items()
        }
        lately = islice(self._ticks, _SPLASH if camera.seen.width > _FAR else None)
        area = _around(camera)
        deaths = (death for tick in lately for death in tick.sifted(area).deaths)
        canvas.stamp_all((rings[d.what], camera.to_pixels(d.position)) for d in deaths)

    def _in_view(self, camera: Camera, blend: float) -> Iterator[tuple[Event, float, Vector]]:
        """Yield each event near the view that still shows, with its age in ticks and its pixel."""
        area = _around(camera)
        for ago, tick in enumerate(self._ticks):
            if ago + blend < _MOURNING:
                for event in tick.sifted(area).nearby:
                    yield event, ago + blend, camera.to_pixels(event.position)


def _around(camera: Camera) -> Box:
    """Return an area round the view, which goes by steps and so holds still as the view moves."""
    left, top, width, height = (_STEP * (length // _STEP) for length in camera.seen)
    return Box(left - _STEP, top - _STEP, width + 4 * _STEP, height + 4 * _STEP)


def _body_of(event: Event) -> Figure:
    """Return the figure of something that has died where it stood."""
    if event.kind == Kind.PREY:
        return LadybirdFigure(hue=round(event.hue * 3) / 3, is_sick=True)
    return BirdFigure(0.5, is_sick=True) if event.kind == Kind.PREDATOR else AphidFigure()
