"""Pictures show the episode that is really being played, with or without a display."""

import os
import subprocess
import sys

import numpy as np
import pytest

from huntbox.envs import rendering
from huntbox.envs.garden import bots as garden_bots
from huntbox.envs.tomb import bots as tomb_bots
from tests.envs.making import (
    BRIEF,
    COMPILED,
    GARDEN_KERNEL,
    TOMB_KERNELS,
    are_same,
    episode,
    make,
    make_vec,
)
from tests.support.command import wait_for


@pytest.fixture
def drawn_matches(monkeypatch):
    """The matches that stages are given to draw."""
    begun, begin = [], rendering.EpisodeRenderer.begin
    monkeypatch.setattr(
        rendering.EpisodeRenderer,
        "begin",
        lambda self, match: begun.append(match) or begin(self, match),
    )
    return begun


@pytest.mark.parametrize("name", [*COMPILED, "Pirate"])
def test_rgb_array_needs_no_display_and_moves_with_the_game(name):
    env = make(name, render_mode="rgb_array")
    env.reset(seed=0)
    first = env.render()
    env.step(1)
    second = env.render()
    assert (first.dtype, first.shape[1:], first.shape[0] % 2) == (np.uint8, (640, 3), 0)
    assert first.std() > 20
    assert (first != second).any()
    assert are_same(second, env.render())


@TOMB_KERNELS
@pytest.mark.parametrize("continuous", [False, True])
def test_the_tomb_that_is_drawn_is_the_one_that_is_played(drawn_matches, continuous):
    env = make("TombRestless", render_mode="rgb_array", continuous=continuous, level=range(50, 60))
    env.reset(seed=0), env.action_space.seed(0)
    for _ in range(150):
        observation, _, terminated, _, _ = env.step(env.action_space.sample())
        assert are_same(observation, tomb_bots.observation_of(drawn_matches[-1].view(0)))
        assert terminated == drawn_matches[-1].is_over
        if terminated:
            env.reset()
    assert len(drawn_matches) > 1


@GARDEN_KERNEL
@pytest.mark.parametrize("settings", [{}, {"birds.breeds": True, "birds.count": 3}])
def test_the_garden_that_is_drawn_is_the_one_that_is_played(drawn_matches, settings):
    env = make("Garden", render_mode="rgb_array", level=8, settings=settings)
    env.reset(seed=1), env.action_space.seed(0)
    for _ in range(80):
        observation, _, terminated, _, _ = env.step(env.action_space.sample())
        expected = garden_bots.observation_of(drawn_matches[-1].view(0))
        assert observation == pytest.approx(expected, abs=2e-3)
        assert terminated == drawn_matches[-1].is_over
        if terminated:
            env.reset()


@TOMB_KERNELS
def test_a_batch_draws_each_world_as_a_single_environment_would():
    pictures = []
    for mode in "vector_entry_point", "sync":
        envs = make_vec(
            "Tomb", 2, render_mode="rgb_array", vectorization_mode=mode, **BRIEF["Tomb"]
        )
        envs.reset(seed=0)
        for _ in range(35):
            envs.step(np.array([1, 4]))
        pictures.append(envs.render())
    assert are_same(*pictures)
    assert not are_same(*pictures[0])


def test_the_pirate_board_is_text_or_is_printed(capsys):
    for mode in "ansi", "human":
        env = make("Pirate", render_mode=mode, seat=0)
        env.reset(seed=0)
        env.step(16)
        if mode == "ansi":
            text = env.render()
    assert "G2" in text
    assert "Treasures still buried" in text
    assert capsys.readouterr().out.endswith(f"{text}\n")


@TOMB_KERNELS
def test_human_mode_opens_a_real_window_and_play_goes_on_when_it_is_closed(desktop):
    make("Tomb").reset()  # so that the other process finds the kernel compiled
    code = (
        "import gymnasium, select, sys\n"
        "env = gymnasium.make('huntbox.envs:huntbox/Tomb-v0', render_mode='human'); env.reset()\n"
        "while not select.select([sys.stdin], [], [], 0.05)[0]: env.render()\n"
        "print(len([env.step(0) for _ in range(3)])); env.close()"
    )
    desktop.process = subprocess.Popen(
        [sys.executable, "-c", code],
        env=os.environ | {"DISPLAY": desktop.display},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    desktop.await_window()
    wait_for(lambda: np.std(desktop.screenshot()) > 20, "a picture of the tomb")
    desktop.move(100, 100)
    desktop.press("Escape")
    wait_for(lambda: not desktop.windows(), "the window to close")
    assert desktop.process.communicate("\n", timeout=60)[0] == "3\n"


@TOMB_KERNELS
def test_human_mode_with_no_display_warns_once_and_plays_on():
    if sys.platform != "linux":
        pytest.skip("only Linux can be without a display")
    with pytest.warns(UserWarning, match="no display.*rgb_array") as warnings:
        assert len(episode(make("Tomb", render_mode="human"), 0, 3)) == 4
    assert len(warnings) == 1
