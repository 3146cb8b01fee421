"""A small SVG picture of a level, with the expected game and the student's."""

import base64
from collections.abc import Iterator, Sequence

from huntbox.core.vectors import Vector, scaled
from huntbox.tomb.grading.replays import Replayer, Row
from huntbox.tomb.grading.variations import Variations
from huntbox.tomb.level import Level
from huntbox.tomb.rules.constants import MEETING_REACH, SHOOTING_RANGE

_WIDTH, _TALLEST, _LEGEND_HEIGHT = 560, 380, 34  # pixels
_MARGIN = 60  # round the level's rows, in its own units
_MOST_POINTS = 300  # of a student's output
_PAPER, _INK, _FAINT = "#fbf7ee", "#3b3327", "#cfc4ad"
_EXPECTED, _YOURS = "#1f6fc4", "#d9480f"

_FIGURES = {
    "Player": '<circle r="9" fill="#f3cfa4"/><path d="M-12-3h24l-5-2q-7-12-14 0z" fill="#8a5a2b"/>',
    "Zombie": '<rect x="-9" y="-10" width="18" height="20" rx="6" fill="#7fb069"/>'
    '<path d="M-5-3h3m4 0h3m-9 7h8" stroke-width="2"/>',
    "Sandwich": '<path d="M-11 7L0-10L11 7z" fill="#f2d49b"/>'
    '<path d="M-9 4h18" stroke="#c0392b" stroke-width="2.5"/>',
    "Treasure": '<path d="M-11 8v-10q0-7 7-7h8q7 0 7 7v10z" fill="#f2b705"/>'
    '<path d="M-11-1h22M0-3v6"/>',
}


class _Plot:
    """Turns a level's positions into pixels."""

    def __init__(self, places: Sequence[Vector]) -> None:
        xs, ys = [place.real for place in places], [place.imag for place in places]
        width, height = max(xs) - min(xs) + 2 * _MARGIN, max(ys) - min(ys) + 2 * _MARGIN
        self.scale = min(_WIDTH / width, _TALLEST / height, 2.0)
        self.height = round(height * self.scale)
        self._centre = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2

    def pixel(self, place: Vector) -> Vector:
        """Return where a position is in the picture."""
        return scaled(place - self._centre, self.scale) + complex(_WIDTH, self.height) / 2

    def at(self, place: Vector) -> str:
        """Write where a position is in the picture."""
        pixel = self.pixel(place)
        return f"{pixel.real:.1f},{pixel.imag:.1f}"

    def put(self, place: Vector, shape: str) -> str:
        """Move a shape to a position."""
        return f'<g transform="translate({self.at(place)})">{shape}</g>'


def level_picture(
    replayer: Replayer, others: Variations, written: Sequence[Row], path: Sequence[Vector]
) -> str:
    """Return the picture's `data:` address. `path` is the student's, if a replay has shown it.

    The expected game has the variations `others`, so that only one mistake shows.
    """
    level, expected = replayer.level, replayer.replay(others)
    plot = _Plot([place for _, _, place in _things(level)])
    noun = "lines" if replayer.is_encounter else "bullets"
    ring = f'<circle r="5.5" fill="{_PAPER}" stroke="{_EXPECTED}" stroke-width="1.5"/>'
    dot = f'<circle r="3" fill="{_YOURS}"/>'
    wide = f'stroke="{_EXPECTED}" stroke-width="6" opacity=".3"'
    dashed = f'stroke="{_YOURS}" stroke-width="2" stroke-dasharray="4 5"'
    path = [] if replayer.is_encounter else path
    points = [complex(*row[:2]) for row in written[:_MOST_POINTS] if row]
    legend = [
        (f'<path d="M-10 0h20" {wide}/>', "expected walk"),
        *([(f'<path d="M-10 0h20" {dashed}/>', "your walk")] if path else []),
        (ring, f"expected {noun}"),
        (dot, f"your {noun}"),
    ]
    height = plot.height + _LEGEND_HEIGHT
    svg = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="12" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f'<rect width="{_WIDTH}" height="{height}" rx="8" fill="{_PAPER}"/>',
        f'<svg width="{_WIDTH}" height="{plot.height}">',
        *_reaches(plot, level, replayer.is_encounter),
        f'<polyline points="{" ".join(map(plot.at, expected.path))}" fill="none" {wide}/>',
        f'<polyline points="{" ".join(map(plot.at, path))}" fill="none" {dashed}/>',
        *(
            plot.put(place, f'<g stroke="{_INK}" transform="scale(1.2)">{_FIGURES[kind]}</g>')
            for kind, _, place in _things(level)
        ),
        *(plot.put(complex(*row[:2]), ring) for row in expected.rows(others)),
        *(plot.put(point, dot) for point in points if abs(point.real) + abs(point.imag) < 1e6),
        *_labels(plot, level),
        f'</svg><path d="M0 {plot.height}h{_WIDTH}" stroke="{_FAINT}"/>',
        *(
            f'<g transform="translate({26 + 136 * index},{plot.height + 17})">{shape}'
            f'<text x="17" y="4" fill="{_INK}">{words}</text></g>'
            for index, (shape, words) in enumerate(legend)
        ),
        "</svg>",
    ]
    return f"data:image/svg+xml;base64,{base64.b64encode(''.join(svg).encode()).decode()}"


def _things(level: Level) -> Iterator[tuple[str, str, Vector]]:
    """Yield each row's kind, label and position. Several of a kind are numbered by their rows."""
    yield "Player", f"Player, energy {level.energy}", level.start
    if level.treasure is not None:
        yield "Treasure", "Treasure", level.treasure
    for kind, places in ("Zombie", level.zombies), ("Sandwich", level.sandwiches):
        for number, place in enumerate(places, 1):
            yield kind, f"{kind} {number}" if len(places) > 1 else kind, place


def _reaches(plot: _Plot, level: Level, is_encounter: bool) -> Iterator[str]:
    """Yield a faint circle round each thing, within which she meets it or shoots at it."""
    for kind, _, place in _things(level):
        if kind != "Player":
            reach = SHOOTING_RANGE if kind == "Zombie" and not is_encounter else MEETING_REACH
            style = f'fill="none" stroke="{_FAINT}" stroke-dasharray="2 4"'
            yield plot.put(place, f'<circle r="{reach * plot.scale:.1f}" {style}/>')


def _labels(plot: _Plot, level: Level) -> Iterator[str]:
    """Yield each thing's label: below it, unless something else is there."""
    pixels = [plot.pixel(place) for _, _, place in _things(level)]
    for _, label, place in _things(level):
        gaps = [other - plot.pixel(place) for other in pixels]
        is_crowded = any(abs(gap.real) < 80 and 0 < gap.imag < 50 for gap in gaps)
        text = (
            f'<text y="{-19 if is_crowded else 28}" text-anchor="middle" fill="{_INK}" '
            f'stroke="{_PAPER}" stroke-width="3" paint-order="stroke">{label}</text>'
        )
        yield plot.put(place, text)
