"""The side panel: live charts of populations and traits, above sliders for the main settings."""

from collections.abc import Callable, Sequence
from typing import Any

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED
from huntbox.drawing.widgets.charts import Series, draw_chart
from huntbox.drawing.widgets.sliders import ROW_HEIGHT, Slider, Sliders
from huntbox.garden.art.palette import APHID, BIRD, LADYBIRD, NIGHT, SLATE
from huntbox.garden.engine.census import Census
from huntbox.garden.files.settings import SLIDERS
from huntbox.garden.screens.words import clock

PANEL_WIDTH = 300  # points
_MARGIN = 10
_POINTS = 240  # along a chart, at most
_COUNTS = ("Aphids", "food", APHID), ("Ladybirds", "prey", LADYBIRD), ("Birds", "predators", BIRD)
_TRAITS = ("speed", GOLD), ("size", (255, 150, 190)), ("sight", (120, 226, 214))
_CAPTION = 38  # points
_LEAST_CHARTS, _MOST_CHARTS = 460, 720  # points of height for them all


class Panel:
    """Stands at the right of the window, and shrinks to fit a small one."""

    def __init__(self, match: Any, on_change: Callable[[str, float], None]) -> None:
        self._match = match
        dials = [Slider(s.key, s.label, s.unit, s.low, s.high) for s in SLIDERS]
        self._dials = [] if match.scenario.is_contest else dials
        self.sliders = Sliders(self._dials, match.setting, on_change)
        self._charts: Canvas | None = None
        self._charted: object = None

    def draw(self, canvas: Canvas, room: Box) -> Box:
        """Draw against the right side of `room`, and return what is left of it."""
        sliders = ROW_HEIGHT * len(self._dials) + 2 * _MARGIN
        tall = _LEAST_CHARTS + sliders
        point = min(canvas.density, room.height / tall, room.width / PANEL_WIDTH / 3)
        width = round(PANEL_WIDTH * point)
        box = Box(room.width - width, room.top, width, room.height)
        canvas.fill(NIGHT, box)
        history, height = self._match.history, min(room.height / point - sliders, _MOST_CHARTS)
        if self._charts is None or self._charted != (box, history[-1].tick):
            self._charts = canvas.new_canvas(width, round(height * point), point)
            _draw_charts(self._charts, history)
            self._charted = box, history[-1].tick
        canvas.stamp(self._charts.as_sprite(), box.corner)
        below = box._replace(top=box.top + self._charts.box.height - _MARGIN * point)
        self.sliders.draw(canvas.with_density(point), below.inset(1.4 * _MARGIN * point))
        return room._replace(width=room.width - width)


def _draw_charts(canvas: Canvas, history: Sequence[Census]) -> None:
    """Chart each population on its own scale, then how each species' mean traits have moved."""
    point, latest = canvas.density, history[-1]
    rows = list(history)[:: -(len(history) // _POINTS + 1)][::-1]
    canvas.fill(NIGHT)
    span = f"From {clock(rows[0].tick)}, where traits are 100%, to {clock(latest.tick)}"
    canvas.text(span, complex(_MARGIN, 20) * point, 12, MUTED, anchor="midleft")
    charts = [
        (title, [Series(f"{getattr(latest, name):,}", ink, [getattr(r, name) for r in rows])], "")
        for title, name, ink in _COUNTS
    ]
    for title, species in ("Ladybirds’ traits", "prey"), ("Birds’ traits", "predators"):
        lines = [Series(trait, ink, _shares(rows, f"{species}_{trait}")) for trait, ink in _TRAITS]
        charts.append((title, lines, "%"))
    step, width = (canvas.box.height - _CAPTION * point) / len(charts), canvas.box.width
    for index, (title, lines, unit) in enumerate(charts):
        top = _CAPTION * point + index * step
        box = Box(_MARGIN * point, top, width - 2 * _MARGIN * point, step - 6 * point)
        draw_chart(canvas, box, title, lines, SLATE, unit)


def _shares(rows: Sequence[Census], column: str) -> list[float | None]:
    """Return a mean trait as a percentage of its first value."""
    means = [getattr(row, column) for row in rows]
    first = next((mean for mean in means if mean), 1.0)
    return [None if mean is None else 100 * mean / first for mean in means]
