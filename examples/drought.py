"""Draw a drought against its control: a copy of the same garden, on which the rain keeps falling.

    python examples/drought.py drought.png

It needs the extra `plot`.
"""

import sys

from matplotlib.figure import Figure

from huntbox.garden.api import Model

TICKS_A_SECOND = 30
DRY_FROM, DRY_UNTIL = 60, 120  # seconds, as in the scenario's schedule
PANELS = (
    ("food", "aphids", "#6a9a23"),
    ("prey", "ladybirds", "#d6402c"),
    ("predators", "birds", "#2b76c2"),
)


def drought_and_control(seconds: int) -> tuple[Model, Model]:
    """Run to the start of the drought, copy the garden, and undo the drought in the copy."""
    dry = Model("drought", seed=1)
    usual = dry.settings
    dry.step(DRY_FROM * TICKS_A_SECOND)
    control = dry.copy()
    for key in "aphids.growth", "aphids.hatching":
        control.set(key, usual[key])
    for garden in dry, control:
        garden.step((seconds - DRY_FROM) * TICKS_A_SECOND)
    return dry, control


def main(path: str, seconds: int = 300) -> None:
    """Draw each species in both gardens."""
    dry, control = drought_and_control(seconds)
    figure = Figure(figsize=(9, 6), layout="constrained")
    panels = figure.subplots(len(PANELS), sharex=True)
    for axes, (column, name, colour) in zip(panels, PANELS, strict=True):
        axes.axvspan(DRY_FROM, DRY_UNTIL, color="#f6ecd2")
        axes.plot([getattr(row, column) for row in control.census()], "grey", label="control")
        axes.plot([getattr(row, column) for row in dry.census()], colour, label="drought")
        axes.set(ylabel=name, xmargin=0, ylim=0)
        axes.legend(loc="lower right", ncols=2, frameon=False)
    panels[0].set_title("A minute of drought (shaded) climbs the food chain")
    panels[-1].set_xlabel("seconds")
    figure.savefig(path)
    print(f"Wrote {path}.")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "drought.png")
