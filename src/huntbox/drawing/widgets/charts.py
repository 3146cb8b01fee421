"""The parts of small, live charts: lines, a time axis, marks, trails and histograms."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from huntbox.core.vectors import Vector
from huntbox.core.wording import minutes_and_seconds
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, MUTED, PAPER, Colour, faded, mixed

LABEL_SIZE = 10  # points

_GRID = faded(PAPER, 0.1)
_TIME_STEPS = (15, 30, 60, 120, 300, 600, 1800)  # seconds
_TIME_LABEL_WIDTH = 48  # points
_TRAIL_SHADES = 12
_BAR_THICKNESS = 5  # points


class Span(NamedTuple):
    """The values at the two ends of an axis."""

    low: float
    high: float

    @classmethod
    def covering(cls, low: float, high: float) -> "Span":
        """Return a span between round numbers that holds these two, and is never empty."""
        if high - low <= 1e-6 * abs(high):
            margin = abs(high) / 10 or 1.0
            low, high = low - margin, high + margin
        power = 10 ** math.floor(math.log10(high - low))
        step = power / 5 if high - low < 2 * power else power / 2
        return cls(math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step)

    @classmethod
    def counting(cls, counts: Iterable[float]) -> "Span":
        """Return a span from 0 to a round whole number that holds every count."""
        return cls(0, math.ceil(cls.covering(0, max(max(counts), 1)).high))

    def share(self, value: float) -> float:
        """Return how far along a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


class Axes(NamedTuple):
    """The pixels of a chart, and the values that run across and up them."""

    area: Box
    across: Span
    up: Span

    def at(self, x: float, y: float) -> Vector:
        """Return the pixel of a point."""
        left, top, width, height = self.area
        return complex(left + width * self.across.share(x), top + height * (1 - self.up.share(y)))


def number_label(value: float) -> str:
    """Write a value briefly, to about three figures."""
    if abs(value) >= 10_000:
        return f"{value / 1000:,.0f}k"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def draw_levels(canvas: Canvas, axes: Axes) -> None:
    """Rule the top and the bottom of a chart, and write their values at the left."""
    is_tall = axes.area.height > 1.6 * LABEL_SIZE * canvas.density
    for level in axes.up:
        at = axes.at(axes.across.low, level)
        canvas.fill(_GRID, Box(at.real, at.imag, axes.area.width, 1))
        if is_tall or level == axes.up.high:
            place = at + complex(-4, 4 if level == axes.up.high else -2) * canvas.density
            canvas.text(number_label(level), place, LABEL_SIZE, MUTED, anchor="midright")


def draw_line(
    canvas: Canvas,
    axes: Axes,
    xs: Sequence[float],
    ys: Sequence[float | None],
    colour: Colour,
    *,
    is_filled: bool = False,
) -> None:
    """Draw a line, perhaps shaded down to the bottom. A value of None leaves a gap."""
    bottom = axes.area.top + axes.area.height
    for _, run in groupby(zip(xs, ys, strict=True), lambda point: point[1] is None):
        points = [axes.at(x, y) for x, y in run if y is not None]
        if is_filled and len(points) > 1:
            feet = complex(points[-1].real, bottom), complex(points[0].real, bottom)
            canvas.painter().polygon([*points, *feet], faded(colour, 0.16))
        canvas.line(points, colour, 1.5)


def draw_time_axis(canvas: Canvas, areas: Sequence[Box], seconds: Span, top: float) -> None:
    """Rule round times down charts that lie one under another, and name them below `top`."""
    point, (left, _, width, _) = canvas.density, areas[0]
    least = (seconds.high - seconds.low) * _TIME_LABEL_WIDTH * point / max(width, 1)
    step = next((step for step in _TIME_STEPS if step >= least), math.ceil(least / 3600) * 3600)
    for time in range(math.ceil(seconds.low / step) * step, int(seconds.high) + 1, step):
        x = left + width * seconds.share(time)
        for area in areas:
            canvas.fill(_GRID, area._replace(left=x, width=1))
        at = complex(x, top + 3 * point)
        canvas.text(minutes_and_seconds(time), at, LABEL_SIZE, MUTED, anchor="midtop")


def draw_marks(canvas: Canvas, areas: Sequence[Box], across: Span, places: Iterable[float]) -> None:
    """Mark places with gold lines down charts that lie one under another, and an arrow below."""
    point, (left, top, width, height) = canvas.density, areas[-1]
    for x in {round(left + width * across.share(place)) for place in places}:
        for area in areas:
            canvas.fill(faded(GOLD, 0.6), area._replace(left=x, width=max(round(point), 1)))
        tip = complex(x, top + height)
        canvas.painter().polygon([tip + point * way for way in (0j, 4 + 6j, -4 + 6j)], GOLD)


def draw_dot(canvas: Canvas, at: Vector, size: float, colour: Colour) -> None:
    """Draw a dot that is `size` points wide."""
    side = size * canvas.density
    canvas.fill(colour, Box.around(at, side, side), side)


def draw_trail(
    canvas: Canvas,
    axes: Axes,
    xs: Sequence[float],
    ys: Sequence[float],
    colour: Colour,
    background: Colour,
) -> None:
    """Draw a path that fades into the background with age, and a dot at its newest point."""
    points, length = list(map(axes.at, xs, ys)), math.ceil(len(xs) / _TRAIL_SHADES)
    for start in range(0, len(points), length):
        newness = min((start + length) / len(points), 1.0)
        shade = mixed(background, colour, 0.36 + 0.64 * newness**2)
        canvas.line(points[start : start + length + 1], shade, 1.5)
    draw_dot(canvas, points[-1], 8, PAPER)


def histogram(values: Iterable[float], span: Span, bins: int) -> list[int]:
    """Count the values in each of some equal parts of a span. The end ones take any beyond it."""
    counts, scale = [0] * bins, bins / (span.high - span.low)
    for value in values:
        counts[min(max(int((value - span.low) * scale), 0), bins - 1)] += 1
    return counts


def draw_histogram(
    canvas: Canvas, area: Box, values: Iterable[float], up: Span, colour: Colour
) -> None:
    """Draw a histogram on its side, so that it shares the scale of a chart to its left."""
    bins = min(max(int(area.height / (_BAR_THICKNESS * canvas.density)), 4), 24)
    counts = histogram(values, up, bins)
    edges = [round(area.top + area.height * (1 - edge / bins)) for edge in range(bins + 1)]
    for count, bottom, top in zip(counts, edges, edges[1:], strict=False):
        if count:
            length = max(area.width * count / max(counts), 1)
            canvas.fill(colour, Box(area.left, top + 1, length, max(bottom - top - 1, 1)))
