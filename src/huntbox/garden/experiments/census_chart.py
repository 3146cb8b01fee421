"""Drawing a run with Matplotlib: its populations, its traits, and its births and deaths."""

import textwrap
import warnings
from typing import Any, BinaryIO, NamedTuple

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from huntbox.garden.experiments.downsampling import DownsampledCensus
from huntbox.garden.files.census import Census
from huntbox.garden.rules.constants import TICKS_PER_SECOND


class _Species(NamedTuple):
    """A species: its column in the census, its name and its colour."""

    column: str
    name: str
    colour: str


_SPECIES = (
    _Species("food", "Aphid", "#6a9a23"),
    _Species("prey", "Ladybird", "#d6402b"),
    _Species("predators", "Bird", "#2b76c2"),
)
_TRAITS = {"speed": "#e08a00", "size": "#7d4fb0", "sight": "#0f8f86"}
_DEATHS = {
    "eaten": ("eaten", "#7fb0de"),
    "starved": ("starved", "#ecc97e"),
    "aged": ("old age", "#b9bfb6"),
}
_TIME_UNITS = (("hours", 3600), ("minutes", 60), ("seconds", 1))
_TEXT, _FAINT_TEXT, _BACKGROUND = "#22302c", "#66736e", "#fdfcf8"
_STYLE: dict[str, Any] = {
    "figure.facecolor": _BACKGROUND,
    "figure.constrained_layout.h_pad": 0.06,
    "figure.constrained_layout.w_pad": 0.12,
    "axes.facecolor": _BACKGROUND,
    "axes.edgecolor": "#b9bfb6",
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.labelcolor": _FAINT_TEXT,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.xmargin": 0,
    "font.size": 9,
    "grid.color": "#e9e8df",
    "legend.frameon": False,
    "lines.linewidth": 1.5,
    "text.color": _TEXT,
    "text.parse_math": False,  # A scenario's name may hold dollar signs.
    "xtick.color": _FAINT_TEXT,
    "ytick.color": _FAINT_TEXT,
    "ytick.major.size": 0,
    "svg.fonttype": "none",
    "svg.hashsalt": "huntbox",  # With this and no date, the same run gives the same file.
}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


class CensusChart:
    """A strip for each population, and under them a column for each species of animal."""

    def __init__(self, start: Census, levels: DownsampledCensus, rates: DownsampledCensus) -> None:
        self._start, self._levels, self._rates = start, levels, rates
        seconds = levels.column("tick")[-1] / TICKS_PER_SECOND
        self._unit, self._unit_seconds = next(
            (unit for unit in _TIME_UNITS if seconds >= 3 * unit[1]), _TIME_UNITS[-1]
        )
        self._end = max(seconds / self._unit_seconds, 1)
        self._animals = [species for species in _SPECIES[1:] if getattr(start, species.column)]

    def write(self, file: BinaryIO, file_format: str, title: str, caption: str) -> None:
        """Draw and save the chart, with no display and ignoring the user's Matplotlib settings."""
        with style.context(["default", _STYLE]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # The font may lack a name's letters.
            figure = self._draw(title, caption)
            figure.savefig(file, format=file_format, dpi=130, metadata=_UNDATED.get(file_format))

    def _draw(self, title: str, caption: str) -> Figure:
        """Lay the panels out, leaving out any species that the garden never had."""
        shown = [_SPECIES[0], *self._animals]
        lines = textwrap.wrap(caption, 140)
        heights = [0.55 + 0.16 * len(lines), 0.4 + 1.25 * len(shown)]  # in inches
        heights += [4.4] if self._animals else []
        figure = Figure(figsize=(10, sum(heights)), layout="constrained")
        parts = figure.subfigures(len(heights), height_ratios=heights, squeeze=False)
        heading, populations, *rest = parts[:, 0]
        heading.text(0.012, 1 - 0.38 / heights[0], title, size=16, weight="bold")
        heading.text(0.012, 1 - 0.48 / heights[0], "\n".join(lines), color=_FAINT_TEXT, va="top")
        strips = populations.subplots(len(shown), sharex=True, squeeze=False)[:, 0]
        for axes, species in zip(strips, shown, strict=True):
            self._draw_population(axes, species)
        self._label_time(strips[-1])
        for part in rest:
            panels = part.subplots(2, len(self._animals), sharex=True, squeeze=False)
            for (above, below), species in zip(panels.T, self._animals, strict=True):
                self._draw_traits(above, species)
                self._draw_births_and_deaths(below, species)
                self._label_time(below)
        for part in populations, *rest:
            part.align_ylabels()
        return figure

    def _draw_population(self, axes: Axes, species: _Species) -> None:
        """Draw one species' numbers, on a scale of its own that starts at zero."""
        times, counts = self._times(self._levels), self._levels.column(species.column)
        axes.plot(times, counts, color=species.colour, marker="o" if len(times) == 1 else "")
        axes.fill_between(times, counts, color=species.colour, alpha=0.13, linewidth=0)
        axes.set_title(f"{species.name}s", color=species.colour, pad=3)
        axes.set(ylabel="Alive", ylim=(0, 1.08 * max(*counts, 1)))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        if species in self._animals and counts[-1] == 0:
            end = times[counts.index(0)]
            axes.plot(end, 0, "X", color=_TEXT, clip_on=False, zorder=3, label="died out")
            _legend(axes)

    def _draw_traits(self, axes: Axes, species: _Species) -> None:
        """Draw each mean trait as a change from the founders', so that all share one scale."""
        axes.axhline(0, color=_FAINT_TEXT, linewidth=0.7)
        for trait, colour in _TRAITS.items():
            column = f"{species.column}_{trait}"
            founders = getattr(self._start, column)
            changes = [100 * (mean / founders - 1) for mean in self._levels.column(column)]
            axes.plot(self._times(self._levels), changes, color=colour, label=trait)
        low, high = axes.get_ylim()
        axes.set(ylabel="Change in the mean (%)", ylim=(min(low, -5), max(high, 5)))
        axes.set_title(f"{species.name} traits", color=species.colour)
        _legend(axes)

    def _draw_births_and_deaths(self, axes: Axes, species: _Species) -> None:
        """Draw births as a line over deaths, which are stacked by their cause."""

        def each_minute(event: str) -> list[float]:
            """Return how many times a minute the event happened to this species."""
            return [60 * rate for rate in self._rates.column(f"{species.column}_{event}")]

        times = self._times(self._rates)
        causes = [cause for cause in _DEATHS if f"{species.column}_{cause}" in Census._fields]
        labels, colours = zip(*(_DEATHS[cause] for cause in causes), strict=True)
        axes.plot(times, each_minute("born"), color=_TEXT, linewidth=1.1, label="born")
        axes.stackplot(times, *map(each_minute, causes), labels=labels, colors=colours, linewidth=0)
        axes.set(ylabel="Each minute", ylim=(0, max(axes.get_ylim()[1], 1)))
        axes.set_title(f"{species.name} lives", color=species.colour)
        _legend(axes)

    def _times(self, points: DownsampledCensus) -> list[float]:
        """Return when each point was, in the unit of the time axis."""
        return [tick / TICKS_PER_SECOND / self._unit_seconds for tick in points.column("tick")]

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
