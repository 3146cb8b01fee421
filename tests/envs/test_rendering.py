"""Pictures show the episode that is really being played, with or without a display."""

import os
import pickle
import subprocess
import sys

import numpy as np
import pygame
import pytest

from huntbox.display import canvas
from huntbox.envs.garden import bots as garden_bots
from huntbox.envs.garden.worlds import Gardens
from huntbox.envs.tomb import bots as tomb_bots
from huntbox.envs.tomb.worlds import Tombs
from huntbox.tomb.files.level_generator import generate_level
from tests.envs.making import (
    BRIEF,
    COMPILED,
    GARDEN_KERNEL,
    TOMB_KERNELS,
    are_same,
    episode,
    make,
    make_vec,
    python,
)
from tests.support.command import wait_for


@pytest.fixture
def drawn_matches(monkeypatch):
    """The matches that stages are given to draw."""
    begun = []
    for cls in Tombs, Gardens:

        def begin(self, world, original=cls._drawable_match):
            begun.append(original(self, world))
            return begun[-1]

        monkeypatch.setattr(cls, "_drawable_match", begin)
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
    for step in range(150):
        observation, _, terminated, _, _ = env.step(env.action_space.sample())
        if terminated or step % 13 < 2:
            env.render()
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
    for step in range(80):
        observation, _, terminated, _, _ = env.step(env.action_space.sample())
        if terminated or step % 13 < 2:
            env.render()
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


@pytest.mark.parametrize("name", COMPILED)
def test_no_match_is_played_for_pictures_until_one_is_asked_for(drawn_matches, name):
    env, envs = make(name, render_mode="rgb_array"), make_vec(name, 2, render_mode="rgb_array")
    episode(env, 0, 5), envs.reset(), envs.step([0, 1])
    assert drawn_matches == []
    env.render(), env.step(0), env.render()
    assert len(drawn_matches) == 1


@pytest.mark.parametrize("name", COMPILED)
def test_a_picture_is_the_same_whether_or_not_earlier_ones_were_drawn(name):
    often, once = (make(name, render_mode="rgb_array", level=3) for _ in range(2))
    often.reset(seed=1), once.reset(seed=1)
    for step in range(12):
        for env in often, once:
            env.step(env.action_space.n - 1 - step // 6)
        picture = often.render()
    assert are_same(picture, once.render())


@TOMB_KERNELS
def test_each_world_of_a_batch_is_drawn_on_the_level_that_it_was_reset_to():
    levels = [generate_level(seed) for seed in (1, 2)]
    envs = make_vec("Tomb", 2, render_mode="rgb_array")
    envs.reset(options={"level": levels[0]})
    envs.step([1, 1])
    envs.reset(options={"level": levels[1], "reset_mask": np.array([False, True])})
    envs.step([1, 1])
    for level, steps, picture in zip(levels, (2, 1), envs.render(), strict=True):
        env = make("Tomb", render_mode="rgb_array", level=level)
        env.reset()
        for _ in range(steps):
            env.step(1)
        assert are_same(picture, env.render())


@TOMB_KERNELS
def test_what_is_kept_for_pictures_does_not_grow_from_episode_to_episode():
    envs = make_vec("Tomb", 8, render_mode="rgb_array", **BRIEF["Tomb"])
    envs.reset(seed=0)
    before = len(pickle.dumps(envs))
    for _ in range(1000):
        envs.step([1] * 8)
    assert len(pickle.dumps(envs)) < before + 2000  # Every step together would be 16,000 bytes.


@pytest.mark.parametrize("name", [*COMPILED, "Pirate"])
@pytest.mark.parametrize("starts_again", [False, True])
def test_pictures_are_the_same_after_another_library_quits_pygame(name, starts_again):
    env = make(name, render_mode="rgb_array")
    episode(env, 0, 1)
    before = env.render()
    pygame.quit()
    if starts_again:
        pygame.font.init()
    canvas._rendered_text.cache_clear()  # so that the same words need a font again
    assert are_same(before, env.render())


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
@pytest.mark.parametrize("other_library", ["pygame.quit()", "pygame.quit(); pygame.display.init()"])
def test_human_mode_opens_its_window_again_after_another_library_quits_pygame(
    desktop, other_library
):
    make("Tomb").reset()
    code = (
        "import gymnasium, pygame, select, sys\n"
        "env = gymnasium.make('huntbox.envs:huntbox/Tomb-v0', render_mode='human'); env.reset()\n"
        f"{other_library}; env.step(1); print('again', file=sys.stderr, flush=True)\n"
        "while not select.select([sys.stdin], [], [], 0.05)[0]: env.render()\n"
        f"{other_library}; env.close()"
    )
    desktop.process = subprocess.Popen(
        [sys.executable, "-c", code],
        env=os.environ | {"DISPLAY": desktop.display},
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    assert desktop.process.stderr.readline() == "again\n"
    desktop.await_window()
    assert desktop.process.communicate("\n", timeout=60)[1] == ""
    assert desktop.process.returncode == 0


@TOMB_KERNELS
def test_a_forked_child_plays_on_and_leaves_its_parents_window_alone(display):
    make("Tomb").reset()
    result = python(
        f"import gymnasium, os; os.environ['DISPLAY'] = {display!r}\n"
        "env = gymnasium.make('huntbox.envs:huntbox/Tomb-v0', render_mode='human'); env.reset()\n"
        "if os.fork() == 0: env.step(1); env.close(); os._exit(0)\n"
        "print(os.wait()[1]); env.step(1); env.close()"
    )
    assert (result.returncode, result.stdout) == (0, "0\n")
    assert result.stderr.count("Start it by spawn") == 1


@TOMB_KERNELS
def test_human_mode_with_no_display_warns_once_and_plays_on():
    if sys.platform != "linux":
        pytest.skip("only Linux can be without a display")
    with pytest.warns(UserWarning, match="no display.*rgb_array") as warnings:
        assert len(episode(make("Tomb", render_mode="human"), 0, 3)) == 4
    assert len(warnings) == 1
