"""Small line charts for a live panel."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import MUTED, PAPER, Colour, mixed


class Series(NamedTuple):
    """One line of a chart. A value of None leaves a gap."""

    label: str
    colour: Colour
    values: Sequence[float | None]


def draw_chart(
    canvas: Canvas,
    box: Box,
    title: str,
    lines: Sequence[Series],
    background: Colour,
    unit: str = "",
) -> None:
    """Draw lines on one scale, under a title and their labels. With no unit it starts at 0."""
    point = canvas.density
    canvas.fill(background, box, rounding=6 * point)
    inner = box.inset(6 * point)
    canvas.text(title, inner.corner - 2j * point, 12, PAPER, bold=True)
    right = inner.left + inner.width
    for line in reversed(lines):
        at = complex(right, inner.top - 2 * point)
        right = canvas.text(line.label, at, 12, line.colour, anchor="topright").left - 8 * point
    values = [value for line in lines for value in line.values if value is not None] or [0]
    low, high = (min(values) - 1, max(values) + 1) if unit else (0, max(*values, 1))
    axis, head = 38 * point, 22 * point
    foot = 3 * point  # for the lower half of the last label
    area = Box(inner.left + axis, inner.top + head, inner.width - axis, inner.height - head - foot)
    for level, y in (high, area.top), (low, area.top + area.height - 1):
        canvas.fill(mixed(background, PAPER, 0.12), Box(area.left, y, area.width, 1))
        at = complex(area.left - 4 * point, y)
        canvas.text(f"{level:,.0f}{unit}", at, 10, MUTED, anchor="midright")
    for line in lines:
        _draw_line(canvas, area, line, low, high)


def _draw_line(canvas: Canvas, area: Box, line: Series, low: float, high: float) -> None:
    """Draw one series across the whole area."""
    step = area.width / max(len(line.values) - 1, 1)
    bottom, rise = area.top + area.height - 1, (area.height - 1) / (high - low)
    for _, run in groupby(enumerate(line.values), lambda entry: entry[1] is None):
        points = [
            complex(area.left + index * step, bottom - (value - low) * rise)
            for index, value in run
            if value is not None
        ]
        canvas.line(points, line.colour, 1.5)
