"""Does the meadow keep itself going? The target is 18 seeds in 20.

Method: run `meadow` for 30 simulated minutes from each of 20 seeds, and count those in which
ladybirds and birds are both still alive. The scenario was tuned on seeds below 100, so these start
at 1,000. For other seeds, give the first: `python benchmarks/meadow_survival.py 5000`.
A swing is a rise or a fall of the ladybirds by a third of their mean number.
"""

import statistics
import sys

from huntbox.garden.api import run_garden

SEEDS = 20
TARGET = 18
TICKS = 30 * 60 * 30


def swings(counts: list[int]) -> int:
    """Count the rises and falls, each measured from the peak or trough before it."""
    least = statistics.mean(counts) / 3
    found, direction, low, high = 0, 0, counts[0], counts[0]
    for count in counts:
        low, high = min(low, count), max(high, count)
        if direction <= 0 and count - low >= least:
            found, direction, high = found + 1, 1, count
        elif direction >= 0 and high - count >= least:
            found, direction, low = found + 1, -1, count
    return found


def main() -> None:
    """Print a line for each seed, then the result."""
    first = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    survived = 0
    print("seed  ladybirds: least  mean  most   birds: least  mean  most  swings")
    for seed in range(first, first + SEEDS):
        census = run_garden("meadow", seed=seed, ticks=TICKS)
        prey, birds = [row.prey for row in census], [row.predators for row in census]
        survived += prey[-1] > 0 and birds[-1] > 0
        print(
            f"{seed:4} {min(prey):17} {statistics.mean(prey):5.0f} {max(prey):5}"
            f" {min(birds):14} {statistics.mean(birds):5.0f} {max(birds):5} {swings(prey):7}"
        )
    verdict = "met" if survived >= TARGET else "MISSED"
    print(
        f"Both species alive after 30 minutes: {survived} of {SEEDS} (target {TARGET}: {verdict})"
    )


if __name__ == "__main__":
    main()
