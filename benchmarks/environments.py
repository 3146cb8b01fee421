"""Steps a second of the environments, beside MiniGrid, Pgx and Gymnasium's vector CartPole.

Method: every environment is made and stepped through its public API, with uniformly random actions
whose drawing is counted, and with the resets that follow from them. The process is held to one
core where the system allows it, and JAX to one thread. Each contender runs a warm-up and then
five rounds, taking turns with the others; its figure is its median, in steps for each second of
CPU time. Pgx runs under `jit` and `vmap` with its own `auto_reset`, both a call for each step, as
the others are, and inside one `scan`; the target is held against the faster. Threads are compared
in elapsed time, on two cores. The time to a first step is the CPU time of a fresh Python that
imports, makes, resets and steps, first with an empty Numba cache and then with a full one. An
unused render mode may cost a fifth more time. So small a difference is hidden by noise, so its
figure is the median ratio in 101 pairs of short runs.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import gymnasium
import numpy as np

BATCH = 4096
ROUNDS = 5
PAIRS = 101
TOMB_STEPS = 2001  # a whole episode and its reset, so that every round has its share of resets

Run = Callable[[], int]
"""Takes some steps, and says how many."""


def single(name: str, steps: int, **options: Any) -> Run:
    """Step one environment, resetting it at every ending."""
    env, dice = gymnasium.make(name, **options), np.random.default_rng(0)
    env.reset(seed=0)

    def run() -> int:
        for action in dice.integers(env.action_space.n, size=steps):
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return run


def pirate(steps: int) -> Run:
    """Step the pirate game against `random`, with actions that the mask allows."""
    env = gymnasium.make("huntbox.envs:huntbox/Pirate-v0", opponent="random")
    env.action_space.seed(0)

    def run() -> int:
        _, info = env.reset()
        for _ in range(steps):
            _, _, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
            if terminated:
                _, info = env.reset()
        return steps

    env.reset(seed=0)
    return run


def batch(name: str, steps: int, **options: Any) -> Run:
    """Step a native batch, which resets itself."""
    envs, dice = gymnasium.make_vec(name, BATCH, **options), np.random.default_rng(0)
    envs.reset(seed=0)

    def run() -> int:
        for _ in range(steps):
            envs.step(dice.integers(envs.single_action_space.n, size=BATCH))
        return steps * BATCH

    return run


def breakout(steps: int, *, scanned: bool) -> Run:
    """Step a batch of Pgx's MinAtar Breakout."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env = pgx.make("minatar-breakout")
    step_all = jax.vmap(auto_reset(env.step, env.init))

    @jax.jit
    def step(carried: Any, _: None = None) -> tuple[Any, None]:
        state, key = carried
        key, for_actions, for_games = jax.random.split(key, 3)
        actions = jax.random.randint(for_actions, (BATCH,), 0, env.num_actions)
        return (step_all(state, actions, jax.random.split(for_games, BATCH)), key), None

    scan = jax.jit(lambda carried: jax.lax.scan(step, carried, length=steps))
    key = jax.random.PRNGKey(0)
    carried = jax.jit(jax.vmap(env.init))(jax.random.split(key, BATCH)), key

    def run() -> int:
        nonlocal carried
        for _ in range(1 if scanned else steps):
            carried, _ = scan(carried) if scanned else step(carried)
        jax.block_until_ready(carried)
        return steps * BATCH

    return run


def race(runs: dict[str, Run], clock: Callable[[], float]) -> dict[str, float]:
    """Run the contenders in turn, and print and return each one's median steps a second."""
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(1 + ROUNDS):
        for name, run in runs.items():
            began = clock()
            rates[name].append(run() / (clock() - began))
    for name, (_, *measured) in rates.items():
        low, high = min(measured), max(measured)
        print(f"  {name:<38}{statistics.median(measured):>12,.0f}  ({low:,.0f} to {high:,.0f})")
    return {name: statistics.median(measured[1:]) for name, measured in rates.items()}


@contextmanager
def one_core() -> Iterator[None]:
    """Hold this thread, and any that it starts, to one core."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def first_step(name: str, cache: str) -> float:
    """Return the CPU seconds that a fresh Python needs to take one step."""
    code = (
        f"import gymnasium, time; env = gymnasium.make({name!r}); env.reset(); env.step(0); "
        "print(time.process_time())"
    )
    settings = os.environ | {"NUMBA_CACHE_DIR": cache}
    done = subprocess.run(
        [sys.executable, "-c", code], env=settings, capture_output=True, check=True
    )
    return float(done.stdout)


def ours(game: str) -> str:
    """Return the full id of one of Huntbox's environments."""
    return f"huntbox.envs:huntbox/{game}-v0"


def verdict(what: str, ratio: float, target: float) -> bool:
    """Print a ratio beside its target, and tell whether it is met."""
    result = "met" if ratio >= target else "MISSED"
    print(f"  {what}: {ratio:.2f} times; target {target:.3g}: {result}")
    return ratio >= target


def singles() -> bool:
    """Race the single environments."""
    print("One environment, steps a second of CPU: median (least to most)")
    runs = {f"{game}-v0": single(ours(game), 20_000) for game in ("Tomb", "TombRestless", "Garden")}
    runs["Pirate-v0"] = pirate(1000)
    runs["MiniGrid DoorKey-8x8"] = single("minigrid:MiniGrid-DoorKey-8x8-v0", 2000)
    rates = race(runs, time.process_time)
    return verdict("Tomb-v0 to MiniGrid", rates["Tomb-v0"] / rates["MiniGrid DoorKey-8x8"], 6)


def batches() -> bool:
    """Race the batches on one core."""
    print(f"{BATCH:,} environments on one core, steps a second of CPU")
    runs = {
        "Tomb-v0": batch(ours("Tomb"), TOMB_STEPS),
        "TombRestless-v0": batch(ours("TombRestless"), 100),
        "Garden-v0": batch(ours("Garden"), 120),
        "CartPole-v1": batch("CartPole-v1", 500),
        "Pgx Breakout, a call a step": breakout(50, scanned=False),
        "Pgx Breakout, in one scan": breakout(50, scanned=True),
    }
    rates = race(runs, time.process_time)
    pgx = max(rate for name, rate in rates.items() if name.startswith("Pgx"))
    beats_pgx = verdict("Tomb-v0 to the faster Pgx", rates["Tomb-v0"] / pgx, 2)
    return (
        verdict("Tomb-v0 to CartPole", rates["Tomb-v0"] / rates["CartPole-v1"], 0.25) and beats_pgx
    )


def seconds_of(run: Run) -> float:
    """Return the CPU time of one run."""
    began = time.process_time()
    run()
    return time.process_time() - began


def unused_render_mode() -> bool:
    """Race each compiled environment against itself with a render mode that is never used."""
    print('Speed with render_mode="rgb_array", to that without')
    contenders = {
        "Tomb-v0": partial(single, ours("Tomb"), TOMB_STEPS),
        "TombRestless-v0": partial(single, ours("TombRestless"), 2000),
        "Garden-v0": partial(single, ours("Garden"), 1000),
        f"{BATCH:,} Tomb-v0": partial(batch, ours("Tomb"), 40),
        f"{BATCH:,} Garden-v0": partial(batch, ours("Garden"), 2),
    }
    are_met = []
    for name, make in contenders.items():
        without, with_mode = make(), make(render_mode="rgb_array")
        ratios = [seconds_of(without) / seconds_of(with_mode) for _ in range(PAIRS)]
        are_met.append(verdict(name, statistics.median(ratios), 1 / 1.2))
    return all(are_met)


def threaded() -> None:
    """Race one thread against two."""
    print(f"{BATCH:,} environments, steps a second of elapsed time")
    runs = {
        f"{game}-v0, threads={threads}": batch(ours(game), steps, threads=threads)
        for game, steps in (("Tomb", 400), ("Garden", 50))
        for threads in (1, 2)
    }
    race(runs, time.perf_counter)


def first_steps() -> None:
    """Time each environment's first step."""
    print("From starting Python to a first step, seconds of CPU")
    with tempfile.TemporaryDirectory() as cache:
        for game in "Tomb", "TombRestless", "Garden", "Pirate":
            cold, cached = first_step(ours(game), cache), first_step(ours(game), cache)
            print(f"  {game + '-v0':<18}cold {cold:5.1f}   cached {cached:4.1f}")


def main() -> int:
    """Print every figure, and fail if a target is missed."""
    with one_core():
        are_met = [singles(), batches(), unused_render_mode()]
    threaded()
    first_steps()
    return 0 if all(are_met) else 1


if __name__ == "__main__":
    sys.exit(main())
