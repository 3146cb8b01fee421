"""`--plot`: collecting the census during a run, and saving its chart."""

import os
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path

from huntbox.core.errors import BadInput, MissingExtra
from huntbox.garden.experiments.downsampling import DownsampledCensus
from huntbox.garden.files.census import Census
from huntbox.garden.match import GardenMatch
from huntbox.garden.scene import Scene
from huntbox.storage.output import binary_output
from huntbox.terminal.console import printable

_FORMATS = ("png", "svg", "pdf")
_LINE_POINTS = 2048
_RATE_POINTS = 96  # Births and deaths come in ones and twos, so each point covers more time.


class ChartWriter:
    """Collects and saves one run's chart. It checks the format and Matplotlib before the run."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._format = path.suffix.lower().removeprefix(".")
        if self._format not in _FORMATS:
            cure = "End its name with .png, .svg or .pdf."
            raise BadInput("a plot is a PNG, SVG or PDF picture", cure, path)
        os.environ.pop("MPLBACKEND", None)  # A notebook's back end may not be installed here.
        try:
            import_module("matplotlib.figure")
        except ImportError:
            raise MissingExtra.named("plot", "--plot") from None
        self._levels, self._rates = DownsampledCensus(_LINE_POINTS), DownsampledCensus(_RATE_POINTS)
        self._first_row: Census | None = None

    def add(self, census: Census) -> None:
        """Add the next row. The first row's births are the founders, so the rates leave it out."""
        self._levels.add(census)
        if self._first_row is None:
            self._first_row = census
        else:
            self._rates.add(census)

    def save(
        self, match: GardenMatch, start: Scene | None, seed: int, changes: Sequence[str] = ()
    ) -> None:
        """Draw all that was added and how `match` ended, under a heading that says how to rerun it.

        With the scene of its `start`, the histograms compare the living with their founders.
        """
        from huntbox.garden.experiments.census_chart import CensusChart

        assert self._first_row is not None, "every run has a census of its start"
        own = match.scenario.behaviours.by_species if match.scenario.behaviours else {}
        behaviours = [f"the {name} behave as {one.cls.__name__}" for name, one in own.items()]
        caption = ", ".join((f"Seed {seed}", *changes, *behaviours)) + "."
        if self._levels.rows_per_point > 1:
            caption += f" Each point is the mean of {self._levels.rows_per_point:,} seconds."
        with binary_output(self._path) as file:
            chart = CensusChart(match, start, self._first_row, self._levels, self._rates)
            chart.write(file, self._format, printable(match.scenario.name), printable(caption))


def plot_match(
    path: Path,
    match: GardenMatch,
    seed: int,
    *,
    census: Iterable[Census] | None = None,
    start: Scene | None = None,
    changes: Sequence[str] = (),
) -> None:
    """Write the figure of `--plot` for a match. Its own history is used if no census is given."""
    writer = ChartWriter(path)
    for row in match.history if census is None else census:
        writer.add(row)
    writer.save(match, start, seed, changes)
