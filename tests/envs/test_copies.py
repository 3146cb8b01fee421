"""Every environment and batch can be copied, pickled and used in a child process."""

import copy
import multiprocessing
import pickle
import sys
from functools import partial

import numpy as np
import pytest
from pettingzoo import AECEnv, ParallelEnv

from huntbox.envs import garden_v0, pirate_v0
from tests.envs.making import COMPILED, GARDEN_KERNEL, TOMB_KERNELS, are_same, make, make_vec
from tests.support.command import PATIENCE

TOMB_MAKERS = {
    "Tomb": partial(make, "Tomb"),
    "continuous": partial(make, "TombRestless", continuous=True),
    "tombs": partial(make_vec, "Tomb", 2, threads=2),
    "Pirate": partial(make, "Pirate"),
    "pirate_v0": pirate_v0.env,
}
GARDEN_MAKERS = {
    "Garden": partial(make, "Garden"),
    "gardens": partial(make_vec, "Garden", 2, threads=2),
    "garden_v0": garden_v0.env,
    "parallel": garden_v0.parallel_env,
}
GROUPS = [
    pytest.param(TOMB_MAKERS, marks=TOMB_KERNELS, id="tomb and pirate"),
    pytest.param(GARDEN_MAKERS, marks=GARDEN_KERNEL, id="garden"),
]


def step(env):
    """Take a step whose action depends only on the environment, and return all that follows."""
    if isinstance(env, AECEnv):
        observation = env.last()[0]
        env.step(observation["action_mask"].argmax() if isinstance(observation, dict) else 0)
        return env.last(), env.render()
    if isinstance(env, ParallelEnv):
        return env.step(dict.fromkeys(env.agents, 0)), env.render()
    env.action_space.seed(1)
    mask = getattr(env.unwrapped, "action_masks", None)
    return env.step(mask().argmax() if mask else env.action_space.sample()), env.render()


def in_play(makers):
    """Return environments that have been stepped and drawn, so that they hold all they ever do."""
    envs = [maker(render_mode="rgb_array") for maker in makers.values()]
    for env in envs:
        env.reset(seed=2)
        step(env)
    return envs


def play_on(envs):
    """Return what each gives in a step and in its next episode, and close them."""
    results = [(step(env), env.reset(), step(env)) for env in envs]
    for env in envs:
        env.close()
    return results


def send_play(envs, connection):
    connection.send(play_on(envs))


def through_read_only_memory(envs):
    """Pickle as Ray and joblib do, which do not copy large arrays."""
    shared = []

    def keep_if_small(array):
        return array.raw().nbytes < 256 or shared.append(bytes(array.raw()))

    return pickle.loads(pickle.dumps(envs, 5, buffer_callback=keep_if_small), buffers=shared)


@pytest.mark.parametrize("makers", GROUPS)
@pytest.mark.parametrize(
    "copier",
    [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs)), through_read_only_memory],
    ids=["deepcopy", "pickle", "read-only"],
)
def test_a_copy_is_independent_and_plays_and_draws_the_same(makers, copier):
    envs = in_play(makers)
    twins = copier(envs)
    np.testing.assert_equal(play_on(envs), play_on(twins))


@pytest.mark.parametrize("makers", GROUPS)
@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_process_plays_and_draws_the_same_without_compiling(makers, method, capfd):
    if method == "fork" and sys.platform != "linux":
        pytest.skip("Windows cannot fork, and on macOS it is unsafe")
    envs, context = in_play(makers), multiprocessing.get_context(method)
    capfd.readouterr()
    ours, theirs = context.Pipe()
    child = context.Process(target=send_play, args=(envs, theirs), daemon=True)
    child.start()
    theirs.close()
    assert ours.poll(PATIENCE), "the child is stuck"
    np.testing.assert_equal(ours.recv(), play_on(envs))
    child.join(PATIENCE)
    assert child.exitcode == 0
    assert "Compiling" not in capfd.readouterr().err


@pytest.mark.parametrize("name", [*COMPILED, "Pirate"])
def test_an_environment_can_be_copied_before_its_first_reset(name):
    env = make(name, render_mode="rgb_array")
    twin = pickle.loads(pickle.dumps(env))
    assert are_same(env.reset(seed=1), twin.reset(seed=1))


@TOMB_KERNELS
def test_a_copy_of_an_environment_with_a_window_plays_the_same(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    env = make("Tomb", render_mode="human")
    env.reset(seed=1)
    np.testing.assert_equal(play_on([copy.deepcopy(env)]), play_on([env]))
