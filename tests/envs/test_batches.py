"""The native batches, against Gymnasium's own `SyncVectorEnv`."""

import threading
from functools import partial

import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.error import Error, ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

from huntbox.core.errors import BadInput
from huntbox.envs.batch import WorldBatch
from tests.envs.making import BRIEF, COMPILED, TOMB_KERNELS, are_same, make_vec

COUNT = 7


def native_and_sync(name, mode=AutoresetMode.NEXT_STEP, threads=1, **options):
    options = BRIEF[name] | options
    native = make_vec(name, COUNT, autoreset_mode=mode, threads=threads, **options)
    slow = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    return native, make_vec(name, COUNT, **slow, **options)


def assert_same_steps(native, sync, steps):
    """Give both the same actions. Return how many episodes were terminated, and truncated."""
    native.action_space.seed(0)
    endings = np.zeros(2, int)
    for _ in range(steps):
        actions = native.action_space.sample()
        result = native.step(actions)
        assert are_same(result, sync.step(actions))
        assert result[0] in native.observation_space
        endings += np.sum(result[2:4], axis=1)
        ended = result[2] | result[3]
        if native.metadata["autoreset_mode"] == AutoresetMode.DISABLED and ended.any():
            assert are_same(*(env.reset(options={"reset_mask": ended}) for env in (native, sync)))
    return endings


@pytest.mark.parametrize("name", COMPILED)
def test_make_vec_gives_the_native_batch_and_declares_its_mode(name):
    native, sync = make_vec(name, 3), make_vec(name, 3, vectorization_mode="sync")
    assert isinstance(native, WorldBatch)
    assert isinstance(sync, SyncVectorEnv)
    assert native.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    assert native.observation_space == sync.observation_space
    assert native.action_space == sync.action_space


@pytest.mark.parametrize("name", COMPILED)
@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_matches_step_for_step_across_episode_ends(name, mode):
    native, sync = native_and_sync(name, mode, threads=1 if mode == AutoresetMode.SAME_STEP else 3)
    assert are_same(native.reset(seed=5), sync.reset(seed=5))
    terminated, truncated = assert_same_steps(native, sync, 150)
    assert terminated > 0
    assert truncated > 0
    native.close()


@pytest.mark.parametrize("name", COMPILED)
def test_it_matches_through_every_kind_of_reset(name):
    native, sync = native_and_sync(name)
    some = np.arange(COUNT) % 2 == 0
    for seed, options in (
        (1, {}),
        (None, {}),
        ([9, None, 9, 4, None, 0, 2**63], {}),
        (30, {"reset_mask": some}),
        (None, {"reset_mask": ~some, "level": 12}),
        (2, {"level": range(3)}),
    ):
        assert are_same(*(env.reset(seed=seed, options=dict(options)) for env in (native, sync)))
        assert_same_steps(native, sync, 25)  # Some are then waiting to restart.


@pytest.mark.parametrize("name", COMPILED)
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_it_honours_max_episode_steps(name, mode):
    native, sync = native_and_sync(name, mode, max_episode_steps=5)
    assert are_same(native.reset(seed=0), sync.reset(seed=0))
    assert assert_same_steps(native, sync, 40)[1] >= COUNT


@TOMB_KERNELS
def test_it_matches_with_continuous_actions():
    native, sync = native_and_sync("TombRestless", continuous=True)
    assert are_same(native.reset(seed=0), sync.reset(seed=0))
    assert assert_same_steps(native, sync, 60).sum() > 0


@pytest.mark.parametrize("name", COMPILED)
def test_no_two_calls_share_memory_and_the_caller_may_change_the_results(name):
    native, sync = native_and_sync(name)
    assert are_same(native.reset(seed=0), sync.reset(seed=0))
    earlier = []
    for _ in range(45):
        *arrays, infos = result = native.step(np.ones(COUNT, int))
        assert are_same(result, sync.step(np.ones(COUNT, int)))
        for array in *arrays, *infos.values():
            assert not any(np.may_share_memory(array, other) for other in earlier)
            array[:] = 1
            earlier.append(array)


@TOMB_KERNELS
@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([0, 9, 0], "action 9 of environment 1"),
        ([0, 0, -1], "action -1 of environment 2"),
        ([0, 0], r"shape \(3,\)"),
        ([[0], [0], [0]], r"shape \(3,\)"),
        ([0, [0], 0], r"shape \(3,\)"),
        ([0.0, 1.0, 2.0], "whole numbers"),
        (None, "whole numbers"),
    ],
)
def test_actions_outside_the_space_are_refused_before_any_world_moves(actions, words):
    envs, twin = make_vec("Tomb", 3), make_vec("Tomb", 3)
    envs.reset(seed=0), twin.reset(seed=0)
    with pytest.raises(ValueError, match=words):
        envs.step(actions)
    assert are_same(envs.step(np.array([1, 2, 8], np.uint8)), twin.step([1, 2, 8]))


@TOMB_KERNELS
def test_misuse_gets_a_clear_error():
    envs = make_vec("Tomb", 2, max_ticks=1, autoreset_mode="Disabled")
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(BadInput, match="3 seeds for 2"):
        envs.reset(seed=[1, 2, 3])
    with pytest.raises(BadInput, match="reset_mask"):
        envs.reset(options={"reset_mask": [0]})
    with pytest.raises(BadInput, match="threads"):
        make_vec("Tomb", 2, threads=0)
    envs.reset()
    envs.step([0, 0])
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])


@TOMB_KERNELS
def test_closing_stops_the_threads():
    before = set(threading.enumerate())
    envs = make_vec("Tomb", 2, threads=8)
    envs.reset()
    [worker] = set(threading.enumerate()) - before
    envs.close()
    assert not worker.is_alive()


@TOMB_KERNELS
def test_gymnasiums_vector_wrappers_fit():
    envs = RecordEpisodeStatistics(NormalizeObservation(make_vec("Tomb", 4, max_ticks=3)))
    envs.reset(seed=0)
    infos = [envs.step([0] * 4)[4] for _ in range(3)][-1]
    assert infos["episode"]["l"].tolist() == infos["ticks"].tolist() == [3] * 4


@TOMB_KERNELS
def test_both_documented_ways_to_wrap_a_batch_give_the_same_steps():
    each = [partial(wrappers.ClipReward, min_reward=0, max_reward=1)]
    with pytest.raises(Error, match="mode with the wrappers argument"):
        make_vec("Tomb", 2, wrappers=each)
    native = wrappers.vector.ClipReward(make_vec("Tomb", 2), 0, 1)
    sync = make_vec("Tomb", 2, vectorization_mode="sync", wrappers=each)
    native.reset(seed=1), sync.reset(seed=1)
    result = native.step(np.array([1, 2]))
    assert are_same(result, sync.step(np.array([1, 2])))
    assert result[1].min() == 0  # Without the wrapper, a tick costs 0.01.
