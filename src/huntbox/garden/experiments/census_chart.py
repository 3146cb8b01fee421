"""Drawing a run with Matplotlib: populations, phase plots, traits, and births and deaths."""

import math
import textwrap
import warnings
from bisect import bisect_right
from collections.abc import Sequence
from itertools import cycle, groupby
from typing import BinaryIO

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure, SubFigure
from matplotlib.ticker import MaxNLocator

from huntbox.core.wording import minutes_and_seconds, shortened
from huntbox.drawing.widgets.charts import Span, histogram
from huntbox.garden.chart_data import (
    ChartedSpecies,
    charted_species,
    hunters_and_food,
    title_of,
)
from huntbox.garden.experiments.chart_style import (
    BACKGROUND,
    FAINT_TEXT,
    MARK,
    STYLE,
    TEXT,
    add_heading,
    count_along,
    ink,
)
from huntbox.garden.experiments.downsampling import DownsampledCensus
from huntbox.garden.files.census import Census
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND
from huntbox.garden.rules.kinds import APHIDS
from huntbox.garden.scene import Floats, Scene
from huntbox.terminal.console import printable

_TRAIT_COLOURS = (
    *("#e08a00", "#7d4fb0", "#0f8f86", "#d6407f", "#2b76c2", "#6a9a23"),
    *("#8a5a3c", "#22302c", "#c23b22", "#8a94a6", "#b5a400"),
)
_DEATHS = {
    "eaten": ("eaten", "#7fb0de"),
    "starved": ("starved", "#ecc97e"),
    "aged": ("old age", "#b9bfb6"),
    "culled": ("culled", "#d99a94"),
}
_TIME_UNITS = (("hours", 3600), ("minutes", 60), ("seconds", 1))
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
_WIDTH, _LINE_LENGTH = 13, 185  # inches, and the characters of a caption that fit across them
_MOST_PHASE_PLOTS, _MOST_NAMED_MARKS = 10, 8
_PHASE_SHADES = 24
_BINS, _HISTOGRAMS_ACROSS = 20, 3


class CensusChart:
    """A strip for each population beside the phase plots, and a row for each kind of animal."""

    def __init__(
        self,
        match: GardenMatch,
        start: Scene | None,
        first_row: Census,
        levels: DownsampledCensus,
        rates: DownsampledCensus,
    ) -> None:
        self._extinct = match.scene().extinct
        self._first_row, self._levels, self._rates = first_row, levels, rates
        self._species = charted_species(match.scene())
        self._founders = (
            {kind.number: kind.traits for kind in charted_species(start)} if start else {}
        )
        self._marks = {  # for each tick, what was done then
            tick: list(dict.fromkeys(done.words for done in together))
            for tick, together in groupby(match.interventions, lambda done: done.tick)
            if tick >= first_row.tick
        }
        seconds = max([levels.column("tick")[-1], *self._marks]) / TICKS_PER_SECOND
        self._unit, unit_seconds = next(
            (unit for unit in _TIME_UNITS if seconds >= 3 * unit[1]), _TIME_UNITS[-1]
        )
        self._unit_ticks = unit_seconds * TICKS_PER_SECOND
        self._span = first_row.tick / self._unit_ticks, max(seconds / unit_seconds, 1)
        self._times = [tick / self._unit_ticks for tick in levels.column("tick")]

    def write(self, file: BinaryIO, file_format: str, title: str, caption: str) -> None:
        """Draw and save the chart, with no display and ignoring the user's Matplotlib settings."""
        with style.context(["default", STYLE]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # The font may lack a name's letters.
            figure = self._draw(title, caption)
            figure.savefig(file, format=file_format, dpi=130, metadata=_UNDATED.get(file_format))

    def _draw(self, title: str, caption: str) -> Figure:
        """Lay the parts out. Their heights are in inches."""
        lines, key = textwrap.wrap(caption, _LINE_LENGTH), self._key_to_marks()
        animals = self._species[1:]
        heights = [0.55 + 0.16 * len(lines + key), max(0.6 + 1.2 * len(self._species), 3)]
        heights += [
            1.2 + 1.3 * math.ceil(len(kind.traits) / _HISTOGRAMS_ACROSS) for kind in animals
        ]
        figure = Figure(figsize=(_WIDTH, sum(heights)), layout="constrained")
        heading, top, *rows = figure.subfigures(len(heights), height_ratios=heights, squeeze=False)[
            :, 0
        ]
        heading.text(0.01, 1 - 0.38 / heights[0], title, size=16, weight="bold")
        for index, line in enumerate(lines + key):
            colour = FAINT_TEXT if index < len(lines) else MARK
            heading.text(0.01, 1 - (0.6 + 0.16 * index) / heights[0], line, color=colour)
        self._draw_numbers(top, heights[1])
        for part, kind in zip(rows, animals, strict=True):
            lines_part, histograms_part = _split(part)
            traits, lives = lines_part.subplots(1, 2)
            self._draw_traits(traits, kind)
            self._draw_births_and_deaths(lives, kind)
            self._draw_histograms(histograms_part, kind)
        return figure

    def _key_to_marks(self) -> list[str]:
        """Write a line for each of the first few marks, and count the rest."""
        lines = [
            f"{number}.  At {minutes_and_seconds(tick // TICKS_PER_SECOND)}: {'; '.join(words)}"
            for number, (tick, words) in enumerate(self._marks.items(), 1)
        ]
        if len(lines) > _MOST_NAMED_MARKS:
            lines[_MOST_NAMED_MARKS:] = [f"and {len(lines) - _MOST_NAMED_MARKS:,} more"]
        return [shortened(printable(line), _LINE_LENGTH) for line in lines]

    def _draw_numbers(self, part: SubFigure, inches: float) -> None:
        """Draw the populations, with the phase plots at their right."""
        if pairs := hunters_and_food(self._species)[:_MOST_PHASE_PLOTS]:
            part, phases = _split(part)
            across = 1 if len(pairs) * 1.8 <= inches else 2
            for place, (hunter, food) in enumerate(pairs, 1):
                axes = phases.add_subplot(math.ceil(len(pairs) / across), across, place)
                self._draw_phase(axes, hunter, food)
                if place == 1:
                    axes.set_title("Phase plots, from ○ to ●", pad=3)
        strips = part.subplots(len(self._species), sharex=True, squeeze=False)[:, 0]
        for axes, kind in zip(strips, self._species, strict=True):
            self._draw_population(axes, kind)
            self._draw_time(axes, is_labelled=axes is strips[-1])
        for number, tick in enumerate(list(self._marks)[:_MOST_NAMED_MARKS], 1):
            strips[0].annotate(
                str(number),
                (tick / self._unit_ticks, 1),
                (2, -1),
                xycoords=("data", "axes fraction"),
                textcoords="offset points",
                color=MARK,
                weight="bold",
                va="top",
                in_layout=False,
            )
        part.align_ylabels()

    def _draw_population(self, axes: Axes, kind: ChartedSpecies) -> None:
        """Draw one species' numbers, on a scale of its own that starts at zero."""
        times, counts, colour = self._times, self._levels.column(kind.column), ink(kind)
        axes.plot(times, counts, color=colour, marker="o" if len(times) == 1 else "")
        axes.fill_between(times, counts, color=colour, alpha=0.13, linewidth=0)
        axes.set_title(title_of(kind.name), color=colour, pad=3)
        axes.set(ylabel="Alive", ylim=(0, 1.08 * max(*counts, 1)))
        count_along(axes.yaxis)
        is_for_good = kind.number != APHIDS or APHIDS in self._extinct  # Eggs may yet hatch.
        if is_for_good and counts[-1] == 0 and any(counts):
            end = times[max(index for index, count in enumerate(counts) if count) + 1]
            axes.plot(end, 0, "X", color=TEXT, clip_on=False, zorder=3, label="died out")
            axes.legend(loc="lower right", bbox_to_anchor=(1, 1), borderaxespad=0, borderpad=0)

    def _draw_phase(self, axes: Axes, hunter: ChartedSpecies, food: ChartedSpecies) -> None:
        """Draw a hunter's numbers against its food's, from a ring at the start to a dot."""
        xs, ys = self._levels.column(food.column), self._levels.column(hunter.column)
        points, colour = list(zip(xs, ys, strict=True)), ink(hunter)
        length = math.ceil(len(points) / _PHASE_SHADES)
        pieces = [points[start : start + length + 1] for start in range(0, len(points), length)]
        shades = [to_rgba(colour, 0.35 + 0.65 * (n + 1) / len(pieces)) for n in range(len(pieces))]
        axes.add_collection(LineCollection(pieces, colors=shades, linewidth=1.1))
        axes.plot(*points[0], "o", color=TEXT, markerfacecolor=BACKGROUND, clip_on=False)
        for tick in list(self._marks)[:_MOST_NAMED_MARKS]:
            point = points[max(bisect_right(self._times, tick / self._unit_ticks) - 1, 0)]
            axes.plot(*point, "D", color=MARK, markersize=4, clip_on=False)
        axes.plot(*points[-1], "o", color=TEXT, clip_on=False)
        axes.set(xlim=(0, 1.05 * max(*xs, 1)), ylim=(0, 1.08 * max(*ys, 1)))
        for axis, kind in (axes.xaxis, food), (axes.yaxis, hunter):
            axis.set_label_text(title_of(kind.name), color=ink(kind), weight="bold")
            count_along(axis)

    def _draw_traits(self, axes: Axes, kind: ChartedSpecies) -> None:
        """Draw each mean trait as a change from its first value, so that all share one scale."""
        axes.axhline(0, color=FAINT_TEXT, linewidth=0.7)
        for trait, colour in zip(kind.traits, cycle(_TRAIT_COLOURS)):
            means = self._levels.column(f"{kind.column}_{trait}")
            known = [mean for mean in means if not math.isnan(mean)] or [1.0]
            first = getattr(self._first_row, f"{kind.column}_{trait}")
            first = known[0] if first is None else first
            whole = abs(first) or max(map(abs, known)) or 1.0  # A trait may begin at 0.
            changes = [100 * (mean - first) / whole for mean in means]
            axes.plot(self._times, changes, color=colour, label=trait)
        low, high = axes.get_ylim()
        axes.set(ylabel="Change in the mean (%)", ylim=(min(low, -5), max(high, 5)))
        self._draw_time(axes)
        add_heading(axes, f"{title_of(kind.singular)} traits", ink(kind))

    def _draw_births_and_deaths(self, axes: Axes, kind: ChartedSpecies) -> None:
        """Draw births as a line over deaths, which are stacked by their cause."""

        def each_minute(event: str) -> list[float]:
            """Return how many times a minute the event happened to this species."""
            return [60 * rate for rate in self._rates.column(f"{kind.column}_{event}")]

        times = [tick / self._unit_ticks for tick in self._rates.column("tick")]
        causes = [cause for cause in _DEATHS if f"{kind.column}_{cause}" in self._first_row._fields]
        deaths = {cause: each_minute(cause) for cause in causes}
        # The census has no column for culls: they are the deaths that have no other cause.
        rows = zip(each_minute("died"), *deaths.values(), strict=True)
        if any(culled := [round(died - sum(others), 6) for died, *others in rows]):
            deaths["culled"] = culled
        labels, colours = zip(*(_DEATHS[cause] for cause in deaths), strict=True)
        axes.plot(times, each_minute("born"), color=TEXT, linewidth=1.1, label="born")
        axes.stackplot(times, *deaths.values(), labels=labels, colors=colours, linewidth=0)
        axes.set(ylabel="Each minute", ylim=(0, max(axes.get_ylim()[1], 1)))
        self._draw_time(axes)
        add_heading(axes, f"{title_of(kind.singular)} lives", ink(kind))

    def _draw_histograms(self, part: SubFigure, kind: ChartedSpecies) -> None:
        """Draw how each trait is spread among the living, and how it was among the founders."""
        rows, founders = math.ceil(len(kind.traits) / _HISTOGRAMS_ACROSS), self._founders
        for place, (trait, living) in enumerate(kind.traits.items(), 1):
            axes = part.add_subplot(rows, _HISTOGRAMS_ACROSS, place)
            _draw_histogram(axes, founders.get(kind.number, {}).get(trait, ()), living, ink(kind))
            axes.set_xlabel(trait)
            if place == 1:
                axes.set_ylabel("Share of the animals")
                handles = axes.get_legend_handles_labels()
                part.legend(*handles, loc="outside upper right", ncols=2, fontsize=8)

    def _draw_time(self, axes: Axes, *, is_labelled: bool = True) -> None:
        """Give the time axis its span, its name and the interventions' marks."""
        times = [tick / self._unit_ticks for tick in self._marks]
        across = axes.get_xaxis_transform()
        axes.vlines(times, 0, 1, transform=across, color=MARK, linewidth=0.9, linestyle="dashed")
        axes.set(xlabel=f"Garden time ({self._unit})" if is_labelled else "", xlim=self._span)


def _split(part: SubFigure) -> list[SubFigure]:
    """Cut a part of the figure in two: charts over time at the left, and others at the right."""
    return list(part.subfigures(1, 2, width_ratios=(2, 1), squeeze=False)[0])


def _draw_histogram(axes: Axes, founders: Floats, living: Floats, colour: str) -> None:
    """Draw the founders in outline over the living, each bar as a share of its own group."""
    ends = [end(values) for values in (founders, living) if len(values) for end in (min, max)]
    span = Span.covering(min(ends, default=0), max(ends, default=1))
    edges = [span.low + (span.high - span.low) * edge / _BINS for edge in range(_BINS + 1)]

    def shares(values: Floats) -> Sequence[float]:
        """Return the share of the values that is in each bin."""
        return [count / len(values) for count in histogram(values, span, _BINS)]

    if len(founders):
        axes.stairs(shares(founders), edges, color=TEXT, zorder=3, label="at the start")
    if len(living):
        axes.stairs(shares(living), edges, color=colour, fill=True, alpha=0.7, label="at the end")
    axes.set(yticks=[], xlim=span)
    axes.xaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
