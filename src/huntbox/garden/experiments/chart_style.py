"""How a plot looks: its colours, its Matplotlib settings and its legends."""

import math
from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from huntbox.drawing.colours import WHITE, legible
from huntbox.garden.chart_data import ChartedSpecies

TEXT, FAINT_TEXT, BACKGROUND, MARK = "#22302c", "#66736e", "#fdfcf8", "#a87400"
_LEGEND_LETTERS = 62  # that fit above a chart
STYLE: dict[str, Any] = {
    "figure.facecolor": BACKGROUND,
    "figure.constrained_layout.h_pad": 0.06,
    "figure.constrained_layout.w_pad": 0.12,
    "axes.facecolor": BACKGROUND,
    "axes.edgecolor": "#b9bfb6",
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.labelcolor": FAINT_TEXT,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.xmargin": 0,
    "font.size": 9,
    "grid.color": "#e9e8df",
    "legend.frameon": False,
    "lines.linewidth": 1.5,
    "text.color": TEXT,
    "text.parse_math": False,  # A scenario's name may hold dollar signs.
    "xtick.color": FAINT_TEXT,
    "ytick.color": FAINT_TEXT,
    "ytick.major.size": 0,
    "svg.fonttype": "none",
    "svg.hashsalt": "huntbox",  # With this and no date, the same run gives the same file.
}


def ink(species: ChartedSpecies) -> str:
    """Return a species' colour, darkened if it would not show on paper."""
    return "#{:02x}{:02x}{:02x}".format(*legible(species.colour, WHITE))


def count_along(axis: Axis) -> None:
    """Give an axis a few round, whole numbers."""
    axis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))


def add_heading(axes: Axes, title: str, colour: str) -> None:
    """Put a title above a chart, and its legend under that, where it hides nothing."""
    labels = axes.get_legend_handles_labels()[1]
    across = max(_LEGEND_LETTERS // (max(map(len, labels)) + 5), 1)
    axes.legend(
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=across,
        fontsize=8,
        borderaxespad=0,
        handlelength=1.0,
        handletextpad=0.3,
        columnspacing=0.8,
    )
    axes.set_title(title, color=colour, pad=7 + 12 * math.ceil(len(labels) / across))
