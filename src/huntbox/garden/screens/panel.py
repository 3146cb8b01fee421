"""The side panel: live charts of populations and traits, above sliders for the main settings."""

from collections.abc import Callable, Sequence

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED
from huntbox.drawing.widgets.charts import Series, draw_chart
from huntbox.garden.art.palette import APHID, BIRD, LADYBIRD, NIGHT, SLATE
from huntbox.garden.files.census import Census
from huntbox.garden.files.settings import SLIDERS
from huntbox.garden.match import GardenMatch
from huntbox.garden.screens.captions import format_time
from huntbox.garden.screens.sliders import ROW_HEIGHT, Sliders

_WIDTH = 300  # points
_MARGIN = 10
_MAX_SAMPLES = 240  # along a chart
_COUNTS = ("Aphids", "food", APHID), ("Ladybirds", "prey", LADYBIRD), ("Birds", "predators", BIRD)
_TRAITS = ("speed", GOLD), ("size", (255, 150, 190)), ("sight", (120, 226, 214))
_CAPTION_HEIGHT = 38  # points
_MIN_CHARTS_HEIGHT, _MAX_CHARTS_HEIGHT = 460, 720  # points, for all the charts together


class SidePanel:
    """The panel at the right of the window. It shrinks to fit a small window."""

    def __init__(self, match: GardenMatch, on_change: Callable[[str, float], None]) -> None:
        self._match = match
        settings = () if match.scenario.is_contest else SLIDERS
        self.sliders = Sliders(settings, match.setting, on_change)
        self._sliders_height = ROW_HEIGHT * len(settings) + 2 * _MARGIN
        self._charts: Canvas | None = None
        self._charts_key: tuple[Box, int] | None = None  # the box and tick of `_charts`

    def draw(self, canvas: Canvas, room: Box) -> Box:
        """Draw the panel at the right of `room`, and return the part that is still free."""
        min_height = _MIN_CHARTS_HEIGHT + self._sliders_height
        point = min(canvas.density, room.height / min_height, room.width / _WIDTH / 3)
        width = round(_WIDTH * point)
        box = Box(room.width - width, room.top, width, room.height)
        canvas.fill(NIGHT, box)
        history = self._match.history
        height = min(room.height / point - self._sliders_height, _MAX_CHARTS_HEIGHT)
        if self._charts is None or self._charts_key != (box, history[-1].tick):
            self._charts = canvas.new_canvas(width, round(height * point), point)
            _draw_charts(self._charts, history)
            self._charts_key = box, history[-1].tick
        canvas.stamp(self._charts.as_sprite(), box.corner)
        below = box._replace(top=box.top + self._charts.box.height - _MARGIN * point)
        self.sliders.draw(canvas.with_density(point), below.inset(1.4 * _MARGIN * point))
        return room._replace(width=room.width - width)


def _draw_charts(canvas: Canvas, history: Sequence[Census]) -> None:
    """Chart each population on its own scale, then how each species' mean traits have changed."""
    point = canvas.density
    rows = list(history)[:: -(len(history) // _MAX_SAMPLES + 1)][::-1]
    canvas.fill(NIGHT)
    start, end = format_time(rows[0].tick), format_time(rows[-1].tick)
    span = f"From {start}, where traits are 100%, to {end}"
    canvas.text(span, complex(_MARGIN, 20) * point, 12, MUTED, anchor="midleft")
    charts = []
    for title, column, colour in _COUNTS:
        counts = [getattr(row, column) for row in rows]
        charts.append((title, [Series(f"{counts[-1]:,}", colour, counts)], ""))
    for title, species in ("Ladybirds’ traits", "prey"), ("Birds’ traits", "predators"):
        lines = [
            Series(trait, colour, _percentages(rows, f"{species}_{trait}"))
            for trait, colour in _TRAITS
        ]
        charts.append((title, lines, "%"))
    step, width = (canvas.box.height - _CAPTION_HEIGHT * point) / len(charts), canvas.box.width
    for index, (title, lines, unit) in enumerate(charts):
        top = _CAPTION_HEIGHT * point + index * step
        box = Box(_MARGIN * point, top, width - 2 * _MARGIN * point, step - 6 * point)
        draw_chart(canvas, box, title, lines, SLATE, unit)


def _percentages(rows: Sequence[Census], column: str) -> list[float | None]:
    """Return a mean trait as a percentage of its first value."""
    means = [getattr(row, column) for row in rows]
    first = next((mean for mean in means if mean), 1.0)
    return [None if mean is None else 100 * mean / first for mean in means]
