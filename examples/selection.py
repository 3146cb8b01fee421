"""Do birds change how ladybirds evolve? This reads a sweep, prints a table and draws a figure.

    huntbox garden sweep meadow --vary birds.count=0,40 --seeds 20 --ticks 54000 --every 10 \
        --out selection.csv
    python examples/selection.py selection.csv selection.png

One run is one observation: its ladybirds are related, so they cannot count separately. A seed
gives the same land and the same founders with birds and without, so differences are taken seed by
seed. Intervals are Student's t at 95%. The figure needs the extra `plot`.
"""

import argparse
import csv
import math
import statistics
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

TRAITS = {"speed": "units a tick", "size": "units", "sight": "units"}
WITHOUT, WITH = "Without birds", "With birds"
COLOURS = {WITHOUT: "#6a9a23", WITH: "#2b76c2"}
FEWEST_SEEDS = 5
TICKS_A_MINUTE = 1800

Run = list[dict[str, str]]
Study = dict[str, dict[int, Run]]
"""For each treatment and seed, the rows of its run."""


class Estimate(NamedTuple):
    """A mean, and its 95% interval."""

    mean: float
    low: float
    high: float

    def __format__(self, style: str) -> str:
        return f"{self.mean:{style}} ({self.low:{style}} to {self.high:{style}})"


def estimate(values: list[float]) -> Estimate:
    """Estimate a mean from independent values."""
    # Fisher's series for Student's t, good to a part in a thousand from five values up.
    z, freedom = statistics.NormalDist().inv_cdf(0.975), len(values) - 1
    t = z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3 + 1.58953 / freedom**4
    mean, margin = statistics.fmean(values), t * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(mean, mean - margin, mean + margin)


def read_study(path: Path) -> Study:
    """Read the sweep, and keep the seeds whose ladybirds lived to the end in both treatments."""
    runs: defaultdict[int, defaultdict[int, Run]] = defaultdict(lambda: defaultdict(list))
    with path.open(newline="", encoding="utf-8-sig") as file:
        rows = csv.DictReader(file)
        if (rows.fieldnames or [])[:2] == ["birds.count", "seed"]:
            for row in rows:
                runs[int(row["birds.count"])][int(row["seed"])].append(row)
    if len(runs) != 2 or 0 not in runs:
        raise ValueError("sweep with just --vary birds.count=0,N")
    study = {WITHOUT: runs[0], WITH: runs[max(runs)]}
    seeds = [s for s in runs[0] if all(int(by_seed[s][-1]["prey"]) for by_seed in study.values())]
    if len(seeds) < FEWEST_SEEDS:
        raise ValueError(f"an interval needs {FEWEST_SEEDS} seeds whose ladybirds survive")
    if lost := len(runs[0]) - len(seeds):
        print(f"Seeds left out because their ladybirds died out: {lost}.\n")
    return {name: {seed: by_seed[seed] for seed in seeds} for name, by_seed in study.items()}


def means(study: Study, treatment: str, trait: str, row: int) -> list[float]:
    """Return the ladybirds' mean of a trait at one census, for each seed."""
    return [float(run[row][f"prey_{trait}"]) for run in study[treatment].values()]


def print_table(study: Study) -> None:
    """Print how each trait ended, in Markdown."""
    print(f"| Trait | Founders | {WITHOUT} | {WITH} | Difference | Seeds higher with birds |")
    print("|---" * 6 + "|")
    for trait, unit in TRAITS.items():
        founders = statistics.fmean(means(study, WITHOUT, trait, 0))
        alone, hunted = (means(study, treatment, trait, -1) for treatment in (WITHOUT, WITH))
        gaps = [second - first for first, second in zip(alone, hunted, strict=True)]
        style = ".2f" if founders < 10 else ".1f"
        print(
            f"| {trait} ({unit}) | {founders:{style}} | {estimate(alone):{style}} "
            f"| {estimate(hunted):{style}} | {estimate(gaps):+{style}} "
            f"| {sum(gap > 0 for gap in gaps)} of {len(gaps)} |"
        )
    lasted = sum(int(run[-1]["predators"]) > 0 for run in study[WITH].values())
    print(f"\nThe birds lived to the end in {lasted} of {len(study[WITH])} seeds.")


def draw(study: Study, path: Path) -> None:
    """Draw each trait over time: every run faintly, and the mean with its interval."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3.9), layout="constrained")
    for axes, (trait, unit) in zip(figure.subplots(1, len(TRAITS)), TRAITS.items(), strict=True):
        for treatment, colour in COLOURS.items():
            rows = next(iter(study[treatment].values()))
            minutes = [int(row["tick"]) / TICKS_A_MINUTE for row in rows]
            values = [means(study, treatment, trait, row) for row in range(len(rows))]
            mean, low, high = zip(*map(estimate, values), strict=True)
            axes.plot(minutes, values, color=colour, linewidth=0.5, alpha=0.22)
            axes.fill_between(minutes, low, high, color=colour, alpha=0.35, linewidth=0)
            axes.plot(minutes, mean, color=colour, linewidth=2, label=treatment)
        axes.set(xlabel="Garden time (minutes)", ylabel=f"Mean {trait} ({unit})", xmargin=0)
        axes.set_title(f"Ladybird {trait}", loc="left", weight="bold")
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(
        *axes.get_legend_handles_labels(),
        title=f"Thin lines are runs; bands are 95% intervals over {len(study[WITH])} seeds",
        loc="outside lower center",
        ncols=2,
        frameon=False,
    )
    figure.savefig(path, dpi=120)


def main() -> None:
    """Report on the sweep that the command line names."""
    parser = argparse.ArgumentParser(
        description="Compare ladybirds' traits with birds and without."
    )
    parser.add_argument("table", type=Path, help="the CSV that huntbox garden sweep wrote")
    parser.add_argument("figure", type=Path, nargs="?", help="a picture to draw")
    arguments = parser.parse_args()
    try:
        study = read_study(arguments.table)
        print_table(study)
        if arguments.figure:
            draw(study, arguments.figure)
    except (OSError, ValueError, ImportError) as error:
        sys.exit(f"selection.py: {error}")


if __name__ == "__main__":
    main()
