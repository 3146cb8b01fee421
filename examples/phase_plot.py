"""Draw predator-prey cycles twice: against time, and as loops of birds against ladybirds.

    python examples/phase_plot.py phase.png

It needs the extra `plot`, and takes a few seconds with the extra `fast`.
"""

import sys

from matplotlib.figure import Figure

from huntbox.garden.api import Model

TICKS_A_MINUTE = 1800


def main(path: str, ticks: int = 15 * TICKS_A_MINUTE) -> None:
    """Run `cycles`, and draw its census."""
    garden = Model("cycles", seed=1)
    garden.step(ticks)
    census = garden.census()
    minutes = [row.tick / TICKS_A_MINUTE for row in census]
    ladybirds, birds = [row.prey for row in census], [row.predators for row in census]

    figure = Figure(figsize=(11, 4), layout="constrained")
    timeline, phase = figure.subplots(1, 2, width_ratios=(3, 2))
    timeline.plot(minutes, ladybirds, color="#d6402c", label="ladybirds")
    timeline.plot(minutes, birds, color="#2b76c2", label="birds")
    timeline.set(title="The birds follow the ladybirds", xlabel="minutes", xmargin=0, ylim=0)
    figure.legend(loc="outside lower left", ncols=2, frameon=False)
    phase.plot(ladybirds, birds, color="lightgrey", linewidth=0.8, zorder=0)
    figure.colorbar(phase.scatter(ladybirds, birds, c=minutes, s=7), label="minutes")
    phase.set(title="Each loop runs anticlockwise", xlabel="ladybirds", ylabel="birds")
    figure.savefig(path)
    print(f"Wrote {path}.")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "phase.png")
