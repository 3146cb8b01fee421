"""What `--plot` gathers during a run, and the file that it leaves."""

import os
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from huntbox.core.errors import BadInput, MissingExtra
from huntbox.garden.engine.census import Census
from huntbox.garden.experiments.trend import Trend
from huntbox.storage.output import binary_output
from huntbox.terminal.console import printable

_FORMATS = ("png", "svg", "pdf")
_LINE_POINTS = 2048
_RATE_POINTS = 96  # Births and deaths come in ones and twos, so they need longer stretches.


class Plot:
    """The figure of one run. Making it refuses at once whatever would stop it being saved."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._format = path.suffix.lower().removeprefix(".")
        if self._format not in _FORMATS:
            cure = "End its name with .png, .svg or .pdf."
            raise BadInput("a plot is a PNG, SVG or PDF picture", cure, path)
        os.environ.pop("MPLBACKEND", None)  # A notebook's own may not be installed here.
        try:
            import_module("matplotlib.figure")
        except ImportError:
            raise MissingExtra.named("plot", "--plot") from None
        self._levels, self._rates = Trend(_LINE_POINTS), Trend(_RATE_POINTS)
        self._start: Census | None = None

    def add(self, census: Census) -> None:
        """Take in the next row. The start's births are only the founders, so no rate has them."""
        self._levels.add(census)
        if self._start is None:
            self._start = census
        else:
            self._rates.add(census)

    def save(self, scenario: str, seed: int, changes: Sequence[str]) -> None:
        """Draw all that was added, under a heading that says how to run it again."""
        from huntbox.garden.experiments.census_chart import CensusFigure

        assert self._start is not None, "every run has a census of its start"
        caption = ", ".join((f"Seed {seed}", *changes)) + "."
        if self._levels.stretch > 1:
            caption += f" Each point is the mean of {self._levels.stretch:,} seconds."
        with binary_output(self._path) as file:
            figure = CensusFigure(self._start, self._levels, self._rates)
            figure.write(file, self._format, printable(scenario), printable(caption))
