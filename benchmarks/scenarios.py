"""Does each teaching scenario show what docs/scenarios.md says? It exits with 1 on a miss.

Method: run each from 20 seeds. The scenarios were tuned on seeds below 100, so these start at
1,000. `python benchmarks/scenarios.py web cycles --first-seed 5000` chooses scenarios and seeds.
A figure is the median over the seeds, with the least and the greatest in brackets.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Iterable, Sequence

from huntbox.garden.api import Model, run_garden
from huntbox.garden.files.scenarios import load_scenario

SEEDS = 20
MINUTE = 1800  # ticks
SPECIES = {"food": "aphids", "prey": "ladybirds", "predators": "birds"}


def show(what: str, values: Iterable[float], style: str = ".0f") -> None:
    """Print a figure."""
    ordered = sorted(values)
    middle, least, most = statistics.median(ordered), ordered[0], ordered[-1]
    print(f"  {what}: {middle:{style}} ({least:{style}} to {most:{style}})")


def holds(claim: str, outcomes: Iterable[bool], target: int) -> bool:
    """Print in how many seeds a claim was true, and tell whether that is enough."""
    count = sum(outcomes)
    verdict = "met" if count >= target else "MISSED"
    print(f"  {claim}: {count} of {SEEDS} (target {target}: {verdict})")
    return count >= target


def wariness(seeds: range) -> bool:
    """Compare the mean wariness after 15 minutes with the founders', with birds and without."""
    rises = {}
    for name, settings in ("with birds", {}), ("without", {"birds.count": 0}):
        runs = [run_garden("wariness", seed=s, ticks=15 * MINUTE, settings=settings) for s in seeds]
        rises[name] = [(run[-1].prey_wariness or 0) - run[0].prey_wariness for run in runs]
        show(f"Wariness {name}", (run[-1].prey_wariness or 0 for run in runs), ".2f")
        show(f"Its rise {name}", rises[name], "+.2f")
        print(f"  Seeds with birds at the end: {sum(run[-1].predators > 0 for run in runs)}")
    rose = holds("It rose by 0.15 with birds", (rise >= 0.15 for rise in rises["with birds"]), 19)
    return holds("It rose by under 0.1 without", (r < 0.1 for r in rises["without"]), 19) and rose


def best_lag(first: Sequence[int], second: Sequence[int], lags: range) -> tuple[float, int]:
    """Return the best correlation of one series with another so many seconds later, and the lag."""
    return max((statistics.correlation(first[:-lag], second[lag:]), lag) for lag in lags)


def cycles(seeds: range) -> bool:
    """Over 30 minutes, see how closely the numbers repeat, and whether the swings fade."""
    runs = [run_garden("cycles", seed=seed, ticks=30 * MINUTE) for seed in seeds]
    lasted = [run for run in runs if run[-1].prey and run[-1].predators]
    prey = [[row.prey for row in run] for run in lasted]
    birds = [[row.predators for row in run] for run in lasted]
    repeats = [best_lag(counts, counts, range(60, 260)) for counts in prey]
    lags = [best_lag(*pair, range(1, 100))[1] for pair in zip(prey, birds, strict=True)]
    swings = [max(counts[-300:]) / min(counts[-300:]) for counts in prey]
    show("Seconds in a cycle", (period for _, period in repeats))
    show("Seconds by which the birds lag", lags)
    show("Correlation of the ladybirds with one cycle later", (r for r, _ in repeats), ".2f")
    print(f"  Seeds in which it was 0.7 or more: {sum(r >= 0.7 for r, _ in repeats)}")
    show("Most over fewest ladybirds in the last 5 minutes", swings, ".1f")
    show("Fewest ladybirds", map(min, prey))
    show("Fewest birds", map(min, birds))
    return all(
        [
            holds("Both species lasted", (True for _ in lasted), 19),
            holds("The correlation was 0.5 or more", (r >= 0.5 for r, _ in repeats), 18),
            holds("The last swings were threefold", (swing >= 3 for swing in swings), 18),
        ]
    )


def web(seeds: range) -> bool:
    """Count the seeds in which every species is alive after 30 minutes."""
    runs = [run_garden("web", seed=seed, ticks=30 * MINUTE) for seed in seeds]
    columns = "food", "prey", "spiders", "frogs", "shrews", "predators"
    for column in columns:
        counts = [[getattr(row, column) for row in run] for run in runs]
        show(f"Mean {SPECIES.get(column, column)}", map(statistics.fmean, counts))
        show("  fewest", map(min, counts))
    alive = (all(getattr(run[-1], column) for column in columns) for run in runs)
    return holds("Every species lasted", alive, 16)


def shares_of_control(seed: int) -> dict[str, list[float]]:
    """Return each second's numbers in `drought` as shares of those in a copy that is spared it."""
    dry = Model("drought", seed=seed)
    usual = dry.settings
    dry.step(MINUTE)
    control = dry.copy()
    for key in "aphids.growth", "aphids.hatching":
        control.set(key, usual[key])
    dry.step(5 * MINUTE)
    control.step(5 * MINUTE)
    rows = list(zip(dry.census(), control.census(), strict=True))
    return {
        column: [getattr(a, column) / getattr(b, column) for a, b in rows] for column in SPECIES
    }


def drought(seeds: range) -> bool:
    """Find when each species is lowest beside its control, and whether all recover."""
    runs = [shares_of_control(seed) for seed in seeds]
    # The aphids dip again when the ladybirds come back, so theirs is sought before the rain.
    ends = {"food": 120, "prey": None, "predators": None}
    lows = [{column: min(run[column][: ends[column]]) for column in SPECIES} for run in runs]
    times = [[run[c].index(low[c]) for c in SPECIES] for run, low in zip(runs, lows, strict=True)]
    for index, (column, name) in enumerate(SPECIES.items()):
        show(f"Least share of the control's {name}", (low[column] for low in lows), ".0%")
        show("  at second", (each[index] for each in times))
    show("Greatest share of the control's aphids", (max(run["food"]) for run in runs), ".0%")
    late = [[statistics.fmean(run[c][-60:]) for c in ("prey", "predators")] for run in runs]
    return all(
        [
            holds("Each fell below 60%", (max(low.values()) < 0.6 for low in lows), 19),
            holds("Aphids, ladybirds, then birds", (each == sorted(each) for each in times), 19),
            holds(
                "Both animals were within a fifth of the control in the sixth minute",
                (all(0.8 < share < 1.2 for share in shares) for shares in late),
                18,
            ),
        ]
    )


def valley(seeds: range) -> bool:
    """After 2 minutes, count the ladybirds on each ground, for each million square units."""
    terrain = load_scenario("valley").terrain
    ground = terrain.ground_map()
    main_ground = [
        max(zip(shares, ground.shares, strict=True))[1]
        for shares in zip(*ground.shares.values(), strict=True)
    ]
    areas = {name: cells * ground.cell**2 / 1e6 for name, cells in Counter(main_ground).items()}
    densities, totals = [], []
    for seed in seeds:
        garden = Model("valley", seed=seed, keep_lives=False)
        garden.step(2 * MINUTE)
        places = (complex(her.x, her.y) for her in garden.animals("ladybirds"))
        counts = Counter(main_ground[terrain.cell_at(place)] for place in places)
        densities.append({name: counts[name] / area for name, area in areas.items()})
        totals.append(len(garden.animals()))
    show("Animals", totals)
    for name in areas:
        show(f"Ladybirds on {name}", (density[name] for density in densities))
    crowded = (density["flowers"] >= 5 * density["heath"] for density in densities)
    return holds("The flowers were five times as crowded as the heath", crowded, 19)


def main() -> None:
    """Measure the scenarios that the command line names, or all of them."""
    checks = {check.__name__: check for check in (cycles, wariness, web, drought, valley)}
    parser = argparse.ArgumentParser(description="Check what each teaching scenario shows.")
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(checks))
    parser.add_argument("--first-seed", type=int, default=1000)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - checks.keys():
        parser.error(f"there is no check of {unknown.pop()}")
    results = []
    for name in arguments.names or checks:
        print(f"{name}: {checks[name].__doc__}", flush=True)
        results.append(checks[name](range(arguments.first_seed, arguments.first_seed + SEEDS)))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
