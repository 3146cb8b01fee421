"""Give the ladybirds a behaviour of their own, and measure it against a control.

    python examples/behaviour.py
    huntbox garden watch meadow --behaviour ladybirds=examples/behaviour.py

Each seed is run twice: with the behaviour, and with the usual ladybirds.
"""

from statistics import fmean, stdev

from huntbox.garden.api import Around, Census, Ladybird, Seen, distance, run_garden

TICKS_A_SECOND = 30


class Homing(Ladybird):
    """She remembers where she last chose a meal, and goes back there when she is hungry."""

    def start_life(self, around: Around) -> None:
        """Begin with the nearest patch."""
        self.home = around.nearest_patch() or self.position

    def choose_meal(self, around: Around) -> Seen | None:
        """Take the nearest aphid, and remember the place."""
        meal = min(around.meals(), key=lambda aphid: aphid.distance, default=None)
        if meal:
            self.home = meal.position
        return meal

    def way_to_roam(self, around: Around) -> complex | None:
        """Turn back if she is hungry and has strayed. Otherwise wander as usual."""
        if self.fullness < 0.5 and distance(self.position, self.home) > self.sight:
            return self.home - self.position
        return None


def measures(census: list[Census]) -> dict[str, float]:
    """Sum up one run."""
    return {
        "mean ladybirds": fmean(row.prey for row in census),
        "mean birds": fmean(row.predators for row in census),
        "mean aphids": fmean(row.food for row in census),
        "ladybirds eaten": sum(row.prey_eaten for row in census),
        "ladybirds starved": sum(row.prey_starved for row in census),
    }


def main(seeds: int = 40, seconds: int = 120) -> None:
    """Print each measure's mean over the seeds, and the standard error of the difference."""
    ticks = seconds * TICKS_A_SECOND
    usual, homing = (
        [measures(run_garden(seed=seed, ticks=ticks, behaviours=given)) for seed in range(seeds)]
        for given in (None, {"ladybirds": Homing})
    )
    print(f"{seeds} seeds of {seconds} s{'usual':>12}{'homing':>9}{'difference':>15}")
    for name in usual[0]:
        before, after = ([run[name] for run in runs] for runs in (usual, homing))
        gaps = [one - other for one, other in zip(after, before, strict=True)]
        difference = f"{fmean(gaps):+.0f} +/- {stdev(gaps) / seeds**0.5:.0f}"
        print(f"{name:<20}{fmean(before):9.0f}{fmean(after):9.0f}{difference:>15}")


if __name__ == "__main__":
    main()
