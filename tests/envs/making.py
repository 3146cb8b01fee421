"""Making environments by their public ids, and the marks that keep each compile on one worker."""

import json
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from huntbox.arena.script import View
from huntbox.core.encoding import to_text

TOMB_KERNELS = pytest.mark.xdist_group("envs-tomb")
GARDEN_KERNEL = pytest.mark.xdist_group("envs-garden")
TOMBS = [pytest.param(name, marks=TOMB_KERNELS) for name in ("Tomb", "TombRestless")]
COMPILED = [*TOMBS, pytest.param("Garden", marks=GARDEN_KERNEL)]

# Episodes of these end within 40 steps, some by the rules and some by the time limit. (On level 194
# with no zombies, the explorer starts at the treasure.)
BRIEF = {
    "Tomb": {"zombies": 0, "sandwiches": 6, "max_ticks": 30, "level": range(193, 198)},
    "TombRestless": {"zombies": 3, "sandwiches": 1, "max_ticks": 7},
    "Garden": {"settings": {"contest.length": 4, "birds.count": 8, "birds.speed": 5}},
}


def make(name, **options):
    return gymnasium.make(f"huntbox.envs:huntbox/{name}-v0", **options)


def make_vec(name, count, **options):
    return gymnasium.make_vec(f"huntbox.envs:huntbox/{name}-v0", count, **options)


def hosted(view):
    """Return a view as a bot in the arena is given it."""
    return json.loads(to_text(view), object_hook=View)


def are_same(first, second):
    return data_equivalence(first, second, exact=True)


def episode(env, seed, steps, **reset):
    """Return the observations of a reset and some steps, with actions that are always the same."""
    observations = [env.reset(seed=seed, **reset)[0]]
    for action in np.random.default_rng(0).integers(env.action_space.n, size=steps):
        observation, _, terminated, truncated, _ = env.step(action)
        observations.append(observation)
        if terminated or truncated:
            break
    return observations


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=150)
