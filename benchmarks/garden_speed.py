"""The garden's speed beside the release cf785f0 and Mesa, and what food webs and `Model` cost.

Times are CPU time, after compiling, and include the census. The two sides of a ratio take turns in
short rounds, so that noise falls on both. Each figure is a median over the rounds, and a ratio is
the median of the rounds' ratios. The status is 1 if a target is missed.

1. The release. git writes cf785f0 into a temporary folder, and each version runs in a process of
   its own. Their results are the same, so in each round they do the same work.
2. Mesa. A meadow of 10,000 animals, as in benchmarks/garden_engine.py, is copied to the peer, which
   settles for a second. In each round both versions run its next second, and Mesa a tenth of it.
3. `Model`. `web` and a meadow with examples/behaviour.py run beside `meadow`, and are compared for
   each animal. Then two equal meadows run, one by `step(1)` and one by long steps.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from operator import truediv
from pathlib import Path
from statistics import median
from typing import TypeAlias
from zipfile import ZipFile

import mesa
from garden_engine import SCALE_SECONDS, SMALL, animals_in, enlarging, new_meadow, report, settled
from peers.mesa_garden import Meadow

from huntbox.garden.api import Model
from huntbox.garden.rules.constants import TICKS_PER_SECOND

RELEASE = "cf785f0"
ROOT = Path(__file__).resolve().parent.parent
MESA_ROUNDS, MODEL_ROUNDS, MODEL_TICKS = 10, 60, 300
AGAINST_THE_RELEASE = {  # how many rounds, and the job for peers/garden_timer.py
    "meadow": (60, "garden", "meadow", "compiled", 900),
    "wilds": (30, "garden", "wilds", "compiled", 30),
    "meadow, plain": (60, "garden", "meadow", "plain", 15),
    "wilds, plain": (20, "garden", "wilds", "plain", 1),
    "Garden-v0": (60, "environment", 1, 2000),
    "4,096 Garden-v0": (30, "environment", 4096, 10),
}

Timer: TypeAlias = Callable[..., float]
"""Runs some steps, and returns how many that makes for each second."""


@contextmanager
def timer_of(source: Path) -> Iterator[Timer]:
    """Start a process that times the Huntbox in a folder."""
    with subprocess.Popen(
        [sys.executable, ROOT / "benchmarks/peers/garden_timer.py"],
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        if (found := process.stdout.readline().strip()) != str(source.resolve()):
            sys.exit(f"The timer for {source} imported Huntbox from {found or 'nowhere'}.")

        def time_job(*job: object) -> float:
            print(json.dumps(job), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield time_job


@contextmanager
def timer_of_release() -> Iterator[Timer]:
    """Start a process that times the release."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, RELEASE, "src"], cwd=ROOT, check=True)
        with ZipFile(archive) as files:
            files.extractall(folder)
        with timer_of(Path(folder, "src")) as timer:
            yield timer


def in_turns(rounds: int, *timers: Timer) -> list[list[float]]:
    """Return each timer's rate in each round. One more round comes first, to compile and warm."""
    rates: list[list[float]] = [[] for _ in timers]
    for number in range(1 + rounds):
        turns = list(zip(timers, rates, strict=True))
        for timer, own in reversed(turns) if number % 2 else turns:
            own.append(timer())
    return [own[1:] for own in rates]


def ratio_of(rates: list[float], others: list[float]) -> float:
    """Return how many times as fast one side is as another."""
    return median(map(truediv, rates, others))


def cost_of(rates: list[float]) -> str:
    """Say how long a step takes."""
    return f"{1e9 / median(rates):,.0f} ns"


def against_the_release(today: Timer, release: Timer) -> bool:
    """Race the two versions."""
    print(f"An animal-step, or an environment's step: today, and in {RELEASE}")
    is_met = True
    for name, (rounds, *job) in AGAINST_THE_RELEASE.items():
        ours, theirs = in_turns(rounds, partial(today, *job), partial(release, *job))
        ratio, costs = ratio_of(ours, theirs), f"{cost_of(ours)} and {cost_of(theirs)}"
        is_met &= report(f"{name}: {costs}, {ratio:.2f} times as fast (at least 0.9)", ratio >= 0.9)
    return is_met


def against_mesa(today: Timer, release: Timer) -> bool:
    """Race both versions and Mesa over the same second of a large meadow."""
    garden = new_meadow(SMALL)
    garden.skip(SCALE_SECONDS * TICKS_PER_SECOND)
    garden = settled(garden)
    peer = Meadow(garden.scenario.settings, garden.scene(), seed=1)
    ticks = TICKS_PER_SECOND // MESA_ROUNDS

    def time_peer() -> float:
        began = time.process_time()
        for _ in range(ticks):
            peer.step()
        return ticks * animals_in(peer) / (time.process_time() - began)

    for _ in range(MESA_ROUNDS - 1):  # The round that is not counted ends its first second.
        time_peer()
    changes = [f"{key}={value}" for key, value in enlarging(SMALL).items()]
    job = "same_ticks", garden.tick + TICKS_PER_SECOND, TICKS_PER_SECOND, *changes
    ours, old, theirs = in_turns(
        MESA_ROUNDS, partial(today, *job), partial(release, *job), time_peer
    )
    print(
        f"An animal-step with {animals_in(peer):,} animals, which in Mesa takes {cost_of(theirs)}"
    )
    print(f"  {RELEASE}: {cost_of(old)}, {ratio_of(old, theirs):.0f} times as fast")
    ratio = ratio_of(ours, theirs)
    claim = f"today: {cost_of(ours)}, {ratio:.0f} times as fast (at least 100; the aim is 500)"
    return report(claim, ratio >= 100)


def model_timer(scenario: str, at_once: int = MODEL_TICKS, **options: object) -> Timer:
    """Begin a model, and return what times its next ticks, run so many at once."""
    model = Model(scenario, seed=1, engine="compiled", **options)

    def time_model() -> float:
        before, began = len(model.animals()), time.process_time()
        for _ in range(MODEL_TICKS // at_once):
            model.step(at_once)
        seconds = time.process_time() - began
        return MODEL_TICKS * (before + len(model.animals())) / 2 / seconds

    return time_model


def against_the_meadow() -> bool:
    """Race other uses of `Model` against long steps of the meadow."""
    behaviours = {"ladybirds": ROOT / "examples/behaviour.py"}
    timers = {
        "web": model_timer("web"),
        "a behaviour": model_timer("meadow", behaviours=behaviours),
        "step(1)": model_timer("meadow", 1),
    }
    meadow, *others = in_turns(MODEL_ROUNDS, model_timer("meadow"), *timers.values())
    print(f"An animal-step in a Model, which in long steps of the meadow takes {cost_of(meadow)}")
    is_met = True
    for name, rates in zip(timers, others, strict=True):
        ratio = ratio_of(meadow, rates)
        claim = f"{name}: {cost_of(rates)}, {ratio:.2f} times as long (at most 2)"
        is_met &= report(claim, ratio <= 2)
    return is_met


def main() -> None:
    """Run every measurement."""
    print(f"Python {platform.python_version()}, Mesa {mesa.__version__}")
    with timer_of(ROOT / "src") as today, timer_of_release() as release:
        are_met = [against_the_release(today, release), against_mesa(today, release)]
    sys.exit(0 if all([*are_met, against_the_meadow()]) else 1)


if __name__ == "__main__":
    main()
