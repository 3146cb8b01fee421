"""The side panel's charts: populations, traits and phase plots."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, Colour, legible, mixed
from huntbox.drawing.widgets import charts
from huntbox.drawing.widgets.charts import LABEL_SIZE, Axes, Span, number_label
from huntbox.drawing.widgets.labels import fitted
from huntbox.garden.art.palette import SLATE
from huntbox.garden.chart_data import ChartedSpecies, title_of
from huntbox.garden.files.census import Census
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.scene import Intervention

AXIS_HEIGHT = 22  # points under a column of charts, for the times

_MOST_ROWS = 450  # of the census, along a chart
_MOST_ANIMALS = 2000  # in a histogram
_LEAST_SECONDS = 60  # along the time axis
_LEFT, _RIGHT, _HEADING, _GAP = 38, 10, 22, 4  # points round a chart on its card, and between cards
_HISTOGRAM_WIDTH, _TALLEST_TRAIT = 72, 170  # points


class PanelCharts:
    """Draws charts of one stretch of a garden's history."""

    def __init__(self, history: Sequence[Census], interventions: Sequence[Intervention]) -> None:
        # Rows are chosen by their time, so that a line keeps its shape as the history grows.
        gap = math.ceil(len(history) / _MOST_ROWS) * TICKS_PER_SECOND
        self._rows = [row for row in history if row.tick % gap == 0 or row is history[-1]]
        self._times = [row.tick / TICKS_PER_SECOND for row in self._rows]
        start = self._times[0]
        self.marks = [done for done in interventions if done.tick >= self._rows[0].tick]
        self._marks = [done.tick / TICKS_PER_SECOND for done in self.marks]
        self._span = Span(start, max(self._times[-1], start + _LEAST_SECONDS, *self._marks[-1:]))

    def draw_populations(
        self, canvas: Canvas, box: Box, species: Sequence[ChartedSpecies], chosen: int
    ) -> list[Box]:
        """Draw each species' numbers, on a scale of its own. Return their cards."""
        cards = list(_cards(canvas, box, len(species)))
        for card, kind in zip(cards, species, strict=True):
            counts, colour = self._column(kind.column), _ink(kind)
            if kind.number == chosen:
                canvas.fill(colour, card.inset(-math.ceil(canvas.density)), 7 * canvas.density)
            area = _draw_card(canvas, card, title_of(kind.name), f"{counts[-1]:,}", colour)
            axes = Axes(area, self._span, Span.counting(counts))
            charts.draw_levels(canvas, axes)
            charts.draw_line(canvas, axes, self._times, counts, colour, is_filled=True)
        self._draw_times(canvas, cards, 0)
        return cards

    def draw_traits(
        self, canvas: Canvas, box: Box, kind: ChartedSpecies, traits: Sequence[str]
    ) -> None:
        """Draw each trait's mean over time, beside a histogram of the living animals."""
        point, colour = canvas.density, _ink(kind)
        tallest = (_TALLEST_TRAIT * len(traits) + AXIS_HEIGHT) * point
        cards = list(_cards(canvas, box._replace(height=min(box.height, tallest)), len(traits)))
        for card, trait in zip(cards, traits, strict=True):
            means, living = self._column(f"{kind.column}_{trait}"), kind.traits[trait]
            sample = living[:: len(living) // _MOST_ANIMALS + 1]
            now = "died out" if not sample else f"mean {number_label(sum(living) / len(living))}"
            area = _draw_card(canvas, card, title_of(trait), now, PAPER)
            if known := [*sample, *(mean for mean in means if mean is not None)]:
                axes = Axes(area, self._span, Span.covering(min(known), max(known)))
                charts.draw_levels(canvas, axes)
                line = area._replace(width=area.width - _HISTOGRAM_WIDTH * point)
                charts.draw_line(canvas, axes._replace(area=line), self._times, means, colour)
                bars = Box(line.left + line.width + 4 * point, area.top, 0, area.height)
                bars = bars._replace(width=area.left + area.width - bars.left)
                charts.draw_histogram(canvas, bars, sample, axes.up, mixed(colour, SLATE, 0.2))
        self._draw_times(canvas, cards, _HISTOGRAM_WIDTH * point)
        corner = cards[-1].corner + complex(cards[-1].width - _RIGHT * point, cards[-1].height)
        canvas.text("spread now", corner + 3j * point, LABEL_SIZE, MUTED, anchor="topright")

    def draw_phases(
        self, canvas: Canvas, box: Box, pairs: Sequence[tuple[ChartedSpecies, ChartedSpecies]]
    ) -> None:
        """Draw hunters' numbers upward against their food's across."""
        gap = _GAP * canvas.density
        if not pairs:
            canvas.text("Its food has never lived here.", box.corner, 12, MUTED)
            return
        across = 1 if len(pairs) * 130 * canvas.density < box.height or len(pairs) == 1 else 2
        width = (box.width + gap) / across
        height = min((box.height + gap) / math.ceil(len(pairs) / across), width)
        for index, (hunter, food) in enumerate(pairs):
            corner = box.corner + complex(index % across * width, index // across * height)
            self._draw_phase(
                canvas, Box(corner.real, corner.imag, width - gap, height - gap), hunter, food
            )

    def mark_at(self, canvas: Canvas, card: Box, x: float) -> Intervention | None:
        """Find the intervention whose mark is at a pixel across a population's card."""
        area = _chart_area(canvas, card)
        gaps = [abs(area.left + area.width * self._span.share(time) - x) for time in self._marks]
        is_near = gaps and min(gaps) < 6 * canvas.density
        return self.marks[gaps.index(min(gaps))] if is_near else None

    def _draw_phase(
        self, canvas: Canvas, card: Box, hunter: ChartedSpecies, food: ChartedSpecies
    ) -> None:
        """Draw one phase plot, with a gold dot where each intervention came."""
        point, xs, ys = canvas.density, self._column(food.column), self._column(hunter.column)
        area = _draw_card(canvas, card, title_of(hunter.name), "", _ink(hunter))
        area = area._replace(height=area.height - 14 * point)
        axes = Axes(area, Span.counting(xs), Span.counting(ys))
        charts.draw_levels(canvas, axes)
        below = axes.at(0, 0) + 10j * point
        most = number_label(axes.across.high)
        end = canvas.text(most, below + area.width, LABEL_SIZE, MUTED, anchor="midright").left
        name = fitted(canvas, title_of(food.name), end - area.left - 6 * point, 12, bold=True)
        at = complex(end - 6 * point, below.imag)
        canvas.text(name, at, 12, _ink(food), anchor="midright", bold=True)
        charts.draw_trail(canvas, axes, xs, ys, _ink(hunter), SLATE)
        for row in {bisect_right(self._times, time) - 1 for time in self._marks}:
            charts.draw_dot(canvas, axes.at(xs[row], ys[row]), 6, GOLD)

    def _draw_times(self, canvas: Canvas, cards: Sequence[Box], spare: float) -> None:
        """Draw one time axis and the interventions' marks through a column of cards."""
        areas = [_chart_area(canvas, card) for card in cards]
        areas = [area._replace(width=area.width - spare) for area in areas]
        charts.draw_time_axis(canvas, areas, self._span, cards[-1].top + cards[-1].height)
        charts.draw_marks(canvas, areas, self._span, self._marks)

    def _column(self, name: str) -> list[Any]:
        """Return one column of the census."""
        return [getattr(row, name) for row in self._rows]


def _ink(species: ChartedSpecies) -> Colour:
    """Return a species' colour, lightened if it would not show on a card."""
    return legible(species.colour, SLATE)


def _cards(canvas: Canvas, box: Box, count: int) -> Iterator[Box]:
    """Share a box out among cards, one under another, above a time axis."""
    gap = _GAP * canvas.density
    pitch = (box.height - AXIS_HEIGHT * canvas.density + gap) / count
    for index in range(count):
        yield Box(*map(round, box._replace(top=box.top + index * pitch, height=pitch - gap)))


def _chart_area(canvas: Canvas, card: Box) -> Box:
    """Return the part of a card that its chart fills."""
    point = canvas.density
    width, height = card.width - (_LEFT + _RIGHT) * point, card.height - (_HEADING + 7) * point
    return Box(card.left + _LEFT * point, card.top + _HEADING * point, width, max(height, 1))


def _draw_card(canvas: Canvas, card: Box, title: str, value: str, colour: Colour) -> Box:
    """Draw a card with a title and a value, and return the area for its chart."""
    point = canvas.density
    canvas.fill(SLATE, card, 6 * point)
    at = card.corner + complex(7, 10) * point
    right = at + card.width - (7 + _RIGHT) * point
    end = canvas.text(value, right, 12, colour, anchor="midright").left
    title = fitted(canvas, title, end - at.real - 6 * point, 12, bold=True)
    canvas.text(title, at, 12, colour, anchor="midleft", bold=True)
    return _chart_area(canvas, card)
