"""How fast and how small the compiled garden is: against Mesa, and as it grows.

Every garden is `meadow`, enlarged at the same density. An animal-step is one ladybird or bird
living one tick; aphids are in every cost but in no count. Times are this process's CPU time, on one
core, after compiling, and include the census. The status is 1 if a target is missed.

1. Scale. Gardens founded with 10,000 and 100,000 animals run for a minute, in which most founders
   are replaced. They take turns, so that noise falls on both. Memory is all that the large one
   holds in Python and NumPy, by `tracemalloc`: spare slots, aphids, grids, land and history too.
   It is judged whenever 100,000 animals or more are alive. Pools never shrink, and aphids thrive
   when ladybirds crash, so the share of each animal is higher after a larger boom, and far higher
   in a trough. The trough is printed too.
2. Mesa. The smaller garden is copied to benchmarks/peers/mesa_garden.py as it falls back through
   10,000 animals. Both go on from there: a second for the copy to settle, and then a timed one.
3. Likeness. Mesa draws other random numbers, so it cannot match step for step. Its meals, births
   and deaths are counted beside Huntbox's, in that race and in longer runs of `meadow` itself.
4. A long run. `meadow` runs for two hours, and its memory is read each half hour.
"""

import copy
import math
import platform
import sys
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import mesa
from peers.mesa_garden import Meadow

from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.match import GardenMatch
from huntbox.garden.rules.constants import TICKS_PER_SECOND

SMALL, LARGE = 10_000, 100_000
SCALE_SECONDS, SETTLING_SECONDS = 60, 20
LIKENESS_SEEDS, LIKENESS_SECONDS = 3, 30
LONG_HALF_HOURS = 4
EVENTS = {
    "ladybirds born": "prey_born",
    "ladybirds eaten": "prey_eaten",
    "ladybirds starved": "prey_starved",
    "ladybirds aged": "prey_aged",
    "birds born": "predators_born",
    "birds starved": "predators_starved",
}


@dataclass
class Stopwatch:
    """CPU seconds, and the animal-steps that were run in them."""

    seconds: float = 0.0
    steps: float = 0.0

    @property
    def rate(self) -> float:
        """Animal-steps a second."""
        return self.steps / self.seconds

    def run(self, garden: GardenMatch | Meadow) -> None:
        """Time one second of a garden."""
        before, start = animals_in(garden), time.process_time()
        if isinstance(garden, GardenMatch):
            garden.skip(TICKS_PER_SECOND)
        else:
            for _ in range(TICKS_PER_SECOND):
                garden.step()
        self.seconds += time.process_time() - start
        self.steps += TICKS_PER_SECOND * (before + animals_in(garden)) / 2


def animals_in(garden: GardenMatch | Meadow) -> int:
    """Count the ladybirds and birds."""
    if isinstance(garden, GardenMatch):
        return garden.history[-1].prey + garden.history[-1].predators
    return len(garden.ladybirds.kin.active_agents) + len(garden.birds.kin.active_agents)


def enlarging(animals: int) -> dict[str, float]:
    """Return the settings that enlarge the meadow until it has so many animals."""
    usual = load_scenario("meadow").settings
    times = animals / (usual["ladybirds.count"] + usual["birds.count"])
    counts = "ladybirds.count", "birds.count", "garden.patches", "garden.shrubs"
    changes = {key: round(usual[key] * times) for key in counts}
    return changes | {
        key: usual[key] * math.sqrt(times) for key in ("garden.width", "garden.height")
    }


def new_meadow(animals: int | None = None, seed: int = 1) -> GardenMatch:
    """Begin a meadow, enlarged if it is to have so many animals."""
    scenario = load_scenario("meadow").changed(enlarging(animals) if animals else {})
    return GardenMatch(scenario, seed, EngineName.COMPILED)


def settled(small: GardenMatch) -> GardenMatch:
    """Run the small garden again, to a second before it settled nearest to its first size."""
    rows = list(small.history)[SETTLING_SECONDS:]
    nearest = min(rows, key=lambda row: abs(row.prey + row.predators - SMALL))
    again = new_meadow(SMALL)
    again.skip(nearest.tick - TICKS_PER_SECOND)
    return again


@contextmanager
def tracing() -> Iterator[None]:
    """Count what is allocated from here on."""
    tracemalloc.start()
    yield
    tracemalloc.stop()


def bytes_in_use() -> int:
    """Return the bytes allocated since tracing began that are still in use."""
    return tracemalloc.get_traced_memory()[0]


def report(claim: str, is_met: bool) -> bool:
    """Print a result against its target."""
    print(f"  {claim}: {'met' if is_met else 'MISSED'}")
    return is_met


def scale() -> tuple[bool, GardenMatch]:
    """Compare the two sizes. Also return the small garden, settled and nearest to its size."""
    small, small_watch, large_watch = new_meadow(SMALL), Stopwatch(), Stopwatch()
    with tracing():  # It costs nothing inside a kernel, which allocates nothing.
        large = new_meadow(LARGE)
        readings = [(animals_in(large), bytes_in_use())]
        for _ in range(SCALE_SECONDS):
            before = bytes_in_use()  # The small garden's growth is traced too, and must not count.
            large_watch.run(large)
            readings.append((animals_in(large), readings[-1][1] + bytes_in_use() - before))
            small_watch.run(small)
    print(f"Scale, over {SCALE_SECONDS} seconds of garden time")
    for garden, watch in (small, small_watch), (large, large_watch):
        counts = [row.prey + row.predators for row in garden.history]
        print(
            f"  {counts[0]:>7,} founders, {min(counts):,} to {max(counts):,} animals: "
            f"{1e9 / watch.rate:.0f} ns an animal-step"
        )
    ratio = small_watch.rate / large_watch.rate
    is_met = report(f"{ratio:.2f} times the cost for each animal (at most 2)", ratio <= 2)
    each = max(memory / animals for animals, memory in readings if animals >= LARGE)
    is_met &= report(f"at most {each:.0f} bytes an animal at {LARGE:,} (under 1,000)", each < 1000)
    fewest, memory = min(readings)
    print(f"  {memory / fewest:.0f} bytes an animal in the trough of {fewest:,}")
    return is_met, settled(small)


def events_in(garden: GardenMatch, seconds: int) -> Counter[str]:
    """Run a copy of a garden, and count what happens under the names that the peer uses."""
    twin = copy.deepcopy(garden)
    twin.skip(seconds * TICKS_PER_SECOND)
    rows = list(twin.history)[-seconds:]
    events = {name: sum(getattr(row, column) for row in rows) for name, column in EVENTS.items()}
    meals = twin.scene().aphids_eaten - garden.scene().aphids_eaten
    return Counter({"aphids eaten": meals, **events})


def alike(ours: Counter[str], theirs: Counter[str], seconds: int) -> bool:
    """Print each event's rate in both. They may differ by three standard errors, and 10% more.

    Booms feed on themselves: Huntbox differs from itself by that much, given other random numbers.
    """
    print(f"  {'each second':<20}{'Huntbox':>10}{'Mesa':>10}")
    for name in ours:
        print(f"  {name:<20}{ours[name] / seconds:>10.2f}{theirs[name] / seconds:>10.2f}")
    is_met = all(
        abs(count - theirs[name]) <= 0.1 * count + 3 * math.sqrt(count + theirs[name])
        for name, count in ours.items()
    )
    return report("both behave alike (within 10% and chance)", is_met)


def race(garden: GardenMatch) -> bool:
    """Time Huntbox and Mesa over the same second of the same garden."""
    peer = Meadow(garden.scenario.settings, garden.scene(), seed=1)
    Stopwatch().run(peer)
    Stopwatch().run(garden)
    peer.events.clear()
    ours, theirs = Stopwatch(), Stopwatch()
    for turn in range(21):  # Huntbox's second is so brief that it is repeated, before and after.
        if turn == 10:
            theirs.run(peer)
        else:
            ours.run(copy.deepcopy(garden))
    print(f"Mesa, with {animals_in(garden):,} animals and {garden.history[-1].food:,} aphids")
    print(f"  Huntbox {ours.rate:>12,.0f} animal-steps a second")
    print(f"  Mesa    {theirs.rate:>12,.0f} animal-steps a second")
    ratio = ours.rate / theirs.rate
    is_met = report(f"{ratio:.0f} times as fast (at least 100)", ratio >= 100)
    # Starving takes three seconds, and the copy could not be told who had begun.
    events = Counter({name: n for name, n in events_in(garden, 1).items() if "starved" not in name})
    return alike(events, peer.events, 1) and is_met


def likeness() -> bool:
    """Compare the two over longer runs, in which a wrong rule would have time to show."""
    ours: Counter[str] = Counter()
    theirs: Counter[str] = Counter()
    for seed in range(1, LIKENESS_SEEDS + 1):
        garden = new_meadow(seed=seed)
        peer = Meadow(garden.scenario.settings, garden.scene(), seed)
        for _ in range(LIKENESS_SECONDS * TICKS_PER_SECOND):
            peer.step()
        ours.update(events_in(garden, LIKENESS_SECONDS))
        theirs.update(peer.events)
    print(f"Likeness, over the meadow's first {LIKENESS_SECONDS} seconds in {LIKENESS_SEEDS} seeds")
    return alike(ours, theirs, LIKENESS_SEEDS * LIKENESS_SECONDS)


def long_run() -> bool:
    """Watch a meadow's memory long after its half hour of history has filled."""
    print("A long run of the meadow")
    readings = []
    with tracing():
        garden = new_meadow()
        for half in range(1, LONG_HALF_HOURS + 1):
            garden.skip(1800 * TICKS_PER_SECOND)
            readings.append(bytes_in_use())
            print(
                f"  {half / 2} hours: {readings[-1] / 1e6:.2f} MB, {animals_in(garden):,} animals"
            )
    ratio = readings[-1] / readings[0]
    is_flat = ratio <= 1.25 and animals_in(garden) > 0  # An empty garden would prove nothing.
    return report(f"{ratio:.2f} times the first reading (at most 1.25)", is_flat)


def main() -> None:
    """Run every measurement."""
    print(f"Python {platform.python_version()}, Mesa {mesa.__version__}")
    new_meadow()  # Compile or load every kernel now, so that no figure counts that.
    is_met, garden = scale()
    sys.exit(0 if all([is_met, race(garden), likeness(), long_run()]) else 1)


if __name__ == "__main__":
    main()
