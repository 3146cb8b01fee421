"""Drawing a run with Matplotlib: its populations, its traits, and its births and deaths."""

import textwrap
import warnings
from typing import Any, BinaryIO, NamedTuple

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from huntbox.garden.engine.census import Census
from huntbox.garden.experiments.trend import Trend
from huntbox.garden.rules.constants import TICKS_PER_SECOND


class _Kind(NamedTuple):
    """A kind of living thing: its column in the census, its name and its colour."""

    column: str
    name: str
    colour: str


_KINDS = (
    _Kind("food", "Aphid", "#6a9a23"),
    _Kind("prey", "Ladybird", "#d6402b"),
    _Kind("predators", "Bird", "#2b76c2"),
)
_TRAITS = {"speed": "#e08a00", "size": "#7d4fb0", "sight": "#0f8f86"}
_DEATHS = {
    "eaten": ("eaten", "#7fb0de"),
    "starved": ("starved", "#ecc97e"),
    "aged": ("old age", "#b9bfb6"),
}
_CLOCKS = (("hours", 3600), ("minutes", 60), ("seconds", 1))
_INK, _FAINT_INK, _PAPER = "#22302c", "#66736e", "#fdfcf8"
_STYLE: dict[str, Any] = {
    "figure.facecolor": _PAPER,
    "figure.constrained_layout.h_pad": 0.06,
    "figure.constrained_layout.w_pad": 0.12,
    "axes.facecolor": _PAPER,
    "axes.edgecolor": "#b9bfb6",
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.labelcolor": _FAINT_INK,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.xmargin": 0,
    "font.size": 9,
    "grid.color": "#e9e8df",
    "legend.frameon": False,
    "lines.linewidth": 1.5,
    "text.color": _INK,
    "text.parse_math": False,  # A scenario's name may hold dollar signs.
    "xtick.color": _FAINT_INK,
    "ytick.color": _FAINT_INK,
    "ytick.major.size": 0,
    "svg.fonttype": "none",
    "svg.hashsalt": "huntbox",  # With this and no date, the same run gives the same file.
}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


class CensusFigure:
    """A strip for each population, and under them a column for each species of animal."""

    def __init__(self, start: Census, levels: Trend, rates: Trend) -> None:
        self._start, self._levels, self._rates = start, levels, rates
        seconds = levels.column("tick")[-1] / TICKS_PER_SECOND
        self._unit, self._unit_seconds = next(
            (clock for clock in _CLOCKS if seconds >= 3 * clock[1]), _CLOCKS[-1]
        )
        self._end = max(seconds / self._unit_seconds, 1)
        self._animals = [kind for kind in _KINDS[1:] if getattr(start, kind.column)]

    def write(self, file: BinaryIO, file_format: str, title: str, caption: str) -> None:
        """Draw it, whatever the user's own Matplotlib settings, with no display."""
        with style.context(["default", _STYLE]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # A name in another script is no fault.
            figure = self._drawn(title, caption)
            figure.savefig(file, format=file_format, dpi=130, metadata=_UNDATED.get(file_format))

    def _drawn(self, title: str, caption: str) -> Figure:
        """Lay the panels out, leaving out any species that the garden never had."""
        kinds = [_KINDS[0], *self._animals]
        lines = textwrap.wrap(caption, 140)
        heights = [0.55 + 0.16 * len(lines), 0.4 + 1.25 * len(kinds)]  # in inches
        heights += [4.4] if self._animals else []
        figure = Figure(figsize=(10, sum(heights)), layout="constrained")
        parts = figure.subfigures(len(heights), height_ratios=heights, squeeze=False)
        heading, populations, *rest = parts[:, 0]
        heading.text(0.012, 1 - 0.38 / heights[0], title, size=16, weight="bold")
        heading.text(0.012, 1 - 0.48 / heights[0], "\n".join(lines), color=_FAINT_INK, va="top")
        strips = populations.subplots(len(kinds), sharex=True, squeeze=False)[:, 0]
        for axes, kind in zip(strips, kinds, strict=True):
            self._population(axes, kind)
        self._label_time(strips[-1])
        for species in rest:
            panels = species.subplots(2, len(self._animals), sharex=True, squeeze=False)
            for (above, below), kind in zip(panels.T, self._animals, strict=True):
                self._traits(above, kind)
                self._turnover(below, kind)
                self._label_time(below)
        for part in populations, *rest:
            part.align_ylabels()
        return figure

    def _population(self, axes: Axes, kind: _Kind) -> None:
        """Draw one kind's numbers, on a scale of its own that starts from nothing."""
        times, counts = self._times(self._levels), self._levels.column(kind.column)
        axes.plot(times, counts, color=kind.colour, marker="o" if len(times) == 1 else "")
        axes.fill_between(times, counts, color=kind.colour, alpha=0.13, linewidth=0)
        axes.set_title(f"{kind.name}s", color=kind.colour, pad=3)
        axes.set(ylabel="Alive", ylim=(0, 1.08 * max(*counts, 1)))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        if kind in self._animals and counts[-1] == 0:
            end = times[counts.index(0)]
            axes.plot(end, 0, "X", color=_INK, clip_on=False, zorder=3, label="died out")
            _legend(axes)

    def _traits(self, axes: Axes, kind: _Kind) -> None:
        """Draw each mean trait against the founders', so that all three share one scale."""
        axes.axhline(0, color=_FAINT_INK, linewidth=0.7)
        for trait, colour in _TRAITS.items():
            column = f"{kind.column}_{trait}"
            founders = getattr(self._start, column)
            changes = [100 * (mean / founders - 1) for mean in self._levels.column(column)]
            axes.plot(self._times(self._levels), changes, color=colour, label=trait)
        low, high = axes.get_ylim()
        axes.set(ylabel="Change in the mean (%)", ylim=(min(low, -5), max(high, 5)))
        axes.set_title(f"{kind.name} traits", color=kind.colour)
        _legend(axes)

    def _turnover(self, axes: Axes, kind: _Kind) -> None:
        """Draw births as a line over deaths, which are stacked by their cause."""

        def each_minute(event: str) -> list[float]:
            """Return how often something befell this kind."""
            return [60 * rate for rate in self._rates.column(f"{kind.column}_{event}")]

        times = self._times(self._rates)
        causes = [cause for cause in _DEATHS if f"{kind.column}_{cause}" in Census._fields]
        labels, colours = zip(*(_DEATHS[cause] for cause in causes), strict=True)
        axes.plot(times, each_minute("born"), color=_INK, linewidth=1.1, label="born")
        axes.stackplot(times, *map(each_minute, causes), labels=labels, colors=colours, linewidth=0)
        axes.set(ylabel="Each minute", ylim=(0, max(axes.get_ylim()[1], 1)))
        axes.set_title(f"{kind.name} lives", color=kind.colour)
        _legend(axes)

    def _times(self, trend: Trend) -> list[float]:
        """Return when each point was, in the unit of the time axis."""
        return [tick / TICKS_PER_SECOND / self._unit_seconds for tick in trend.column("tick")]

    def _label_time(self, axes: Axes) -> None:
        """Give the time axis its name and its span."""
        axes.set(xlabel=f"Garden time ({self._unit})", xlim=(0, self._end))


def _legend(axes: Axes) -> None:
    """Put the legend in a row beside the title, where it hides nothing."""
    axes.legend(
        loc="lower right",
        bbox_to_anchor=(1, 1),
        ncols=4,
        borderaxespad=0,
        handlelength=1.1,
        handletextpad=0.4,
        columnspacing=0.9,
    )
