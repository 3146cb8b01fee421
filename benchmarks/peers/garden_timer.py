"""Times whichever Huntbox is on the path, today's or cf785f0, for benchmarks/garden_speed.py.

It first writes where that Huntbox is. Then each line of input is a job and its arguments, in JSON,
and the answer is a line with the steps that the job ran for each second of CPU time.
"""

import copy
import json
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

import gymnasium
import numpy as np

import huntbox
from huntbox.garden.match import GardenMatch

try:
    from huntbox.garden.engine.choice import EngineName
    from huntbox.garden.files.scenarios import load_scenario
except ImportError:  # This is where cf785f0 keeps them.
    from huntbox.garden.engines import EngineName
    from huntbox.garden.scenarios import load_scenario

GARDEN_V0 = "huntbox.envs:huntbox/Garden-v0"


@cache
def begun(scenario: str, engine: str, tick: int = 0, *changes: str) -> GardenMatch:
    """Return a garden, which is made and run to a tick the first time that it is asked for."""
    match = GardenMatch(load_scenario(scenario, changes), 1, EngineName(engine))
    match.skip(tick)
    return match


def rate_of(match: GardenMatch, ticks: int) -> float:
    """Run a garden, and return its animal-steps a second."""
    first, began = match.history[-1], time.process_time()
    match.skip(ticks)
    seconds = time.process_time() - began
    counts = [row.prey + row.predators for row in match.history if row.tick >= first.tick]
    return ticks * sum(counts) / len(counts) / seconds


def garden(scenario: str, engine: str, ticks: int) -> float:
    """Time the next ticks of a bundled scenario."""
    return rate_of(begun(scenario, engine), ticks)


def same_ticks(start: int, ticks: int, *changes: str) -> float:
    """Time the same ticks of a changed meadow again."""
    return rate_of(copy.deepcopy(begun("meadow", "compiled", start, *changes)), ticks)


@cache
def stepper(worlds: int) -> Callable[[], None]:
    """Return what takes one random step in one Garden-v0, or in a batch of them."""
    dice = np.random.default_rng(0)
    if worlds > 1:
        envs = gymnasium.make_vec(GARDEN_V0, worlds)
        envs.reset(seed=0)
        return lambda: envs.step(dice.integers(envs.single_action_space.n, size=worlds))
    env = gymnasium.make(GARDEN_V0)
    env.reset(seed=0)

    def step() -> None:
        _, _, terminated, truncated, _ = env.step(dice.integers(env.action_space.n))
        if terminated or truncated:
            env.reset()

    return step


def environment(worlds: int, steps: int) -> float:
    """Time the next steps of Garden-v0."""
    step, began = stepper(worlds), time.process_time()
    for _ in range(steps):
        step()
    return worlds * steps / (time.process_time() - began)


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (garden, same_ticks, environment)}
    print(Path(huntbox.__file__).resolve().parent.parent, flush=True)
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(jobs[name](*arguments), flush=True)
