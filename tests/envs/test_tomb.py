"""The tomb's environments play the real game, and observe and reward as the docs say."""

import math
from pathlib import Path

import numpy as np
import pytest

from huntbox.core.errors import BadInput
from huntbox.envs.tomb.bots import action_of, observation_of
from huntbox.tomb.files.level_file import level_text
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from tests.envs.making import TOMB_KERNELS, are_same, episode, hosted, make, make_vec

pytestmark = TOMB_KERNELS
STAND, RIGHT, LEFT, FIRE = 0, 1, 5, 9
EXAMPLES = Path(__file__).parents[2] / "examples"


def play(env, actions):
    """Play until the end, and return the rewards and how it ended."""
    env.reset(seed=1)
    rewards = []
    for action in actions:
        _, reward, *ending = env.step(action)
        rewards.append(reward)
        if any(ending[:2]):
            return rewards, *ending
    raise AssertionError("it never ended")


@pytest.mark.parametrize(("name", "rules"), [("Tomb", "classic"), ("TombRestless", "restless")])
@pytest.mark.parametrize("nearest", [3, 7])
def test_a_bot_in_a_real_match_sees_and_does_just_what_the_agent_does(name, rules, nearest):
    env, random, moods = make(name, max_ticks=150, nearest=nearest), np.random.default_rng(1), set()
    for seed in range(4):
        match = TombMatch(generate_level(seed, rules=rules), rules, 150)
        observation, info = env.reset(seed=seed)
        while not match.is_over:
            assert "outcome" not in info
            if match.ticks % 8 == 0:
                walk = random.integers(9)
            action = walk + FIRE * (rules == "restless" and random.random() < 0.05)
            view = hosted(match.view(0))
            assert are_same(observation, observation_of(view, nearest))
            moods |= {zombie.mood for zombie in view.zombies}
            match.step([action_of(action, view)])
            observation, *_, info = env.step(action)
        assert are_same(observation, observation_of(match.view(0), nearest))
        assert (info["outcome"], info["ticks"]) == (match.outcome, match.ticks)
    assert moods >= ({"asleep", "rising", "chasing"} if rules == "restless" else {"asleep"})


def test_an_observation_lists_the_nearest_first_and_then_zeros():
    level = Level(512 + 384j, 2, 512 + 234j, (962 + 384j, 212 + 384j), (512 + 484j,))
    observation, _ = make("Tomb", level=level).reset()
    own, treasure, zombies, sandwiches = np.split(observation, [9, 14, 23])
    assert own == pytest.approx([2 / 32, 0, 2 / 16, 1 / 16, 0, 0, 0, 0, 0])
    assert treasure == pytest.approx([0, -1, 1 / 2, 0, 0])
    assert zombies == pytest.approx([-1, 0, 1 / 3, 1, 0, 1 / 4, 0, 0, 0])
    assert sandwiches == pytest.approx([0, 1, 0.6, 0, 0, 0, 0, 0, 0])


def test_every_thing_is_listed_in_order_when_asked_for():
    level = generate_level(4)
    observation, _ = make("Tomb", nearest=8).reset(seed=4)
    gaps = sorted(abs(zombie - level.start) for zombie in level.zombies)
    assert observation[16:38:3] == pytest.approx([150 / (150 + gap) for gap in gaps])


@pytest.mark.parametrize("action", range(1, 9))
def test_the_eight_walks_go_clockwise_from_the_right(action):
    env = make("Tomb", level=Level(512 + 384j, 3, 0j, (0j,)))
    env.reset()
    across, down = env.step(action)[0][4:6] * (522, 394)
    angle = math.radians(45 * (action - 1))
    assert (across, down) == pytest.approx((10 * math.cos(angle), 10 * math.sin(angle)), abs=1e-4)


def test_a_win_terminates_and_pays_for_the_sandwich_the_zombie_and_the_way_to_the_treasure():
    level = Level(100 + 100j, 0, 300 + 100j, (200 + 100j,), (155 + 100j,))
    rewards, terminated, truncated, info = play(make("Tomb", level=level), [RIGHT] * 20)
    assert rewards == pytest.approx([0.49, -0.01, -0.01, -0.01, 1.04, *[0.04] * 10, 5.04])
    assert (terminated, truncated) == (True, False)
    assert info == {"outcome": "won", "ticks": 16, "is_success": True}


def test_the_time_limit_truncates_and_costs_nothing_more():
    rewards, *ending = play(make("TombRestless", max_ticks=3), [STAND] * 3)
    assert rewards == pytest.approx([-0.01] * 3)
    assert ending == [False, True, {"outcome": "out_of_time", "ticks": 3, "is_success": False}]


def test_bites_and_the_loss_are_penalised():
    env = make("TombRestless", level=Level(100 + 100j, 3, 0j, (150 + 100j,), (900 + 700j,)))
    rewards, terminated, _, info = play(env, [STAND] * 200)
    assert [round(reward, 2) for reward in rewards if reward < -0.5] == [-1.01, -6.01]
    assert (terminated, info["outcome"]) == (True, "bitten")


def test_a_level_that_is_over_from_the_start_ends_on_its_first_step():
    env = make("Tomb", level=Level(0j, 0, 500j, (300j,)))
    rewards, terminated, _, info = play(env, [LEFT])
    assert (rewards, terminated, info["outcome"], info["ticks"]) == ([-5], True, "exhausted", 0)


def test_continuous_actions_walk_and_aim_any_way():
    env = make("TombRestless", continuous=True, level=Level(512 + 384j, 30, 0j, (0j,)))
    env.reset()
    observation = env.step([0.03, -0.04, 0.49, 0])[0]
    assert observation[4:7] * (522, 394, 1) == pytest.approx([6, -8, 0], abs=1e-4)
    assert env.step([0, 0, -0.4, 0.3])[0][6:9] == pytest.approx([1, -0.8, 0.6])
    for action in [0, 0, 0, 1.01], [0, math.nan, 0, 0], [0, 0], 1:
        with pytest.raises(ValueError, match="outside the action space"):
            env.step(action)


def test_a_file_plays_as_its_level_whatever_the_seed(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text(level_text(generate_level(6)))
    expected = episode(make("Tomb"), 6, 50)
    assert are_same(episode(make("Tomb", level=str(path)), 1, 50), expected)
    assert are_same(episode(make("Tomb"), 2, 50, options={"level": path}), expected)
    assert make("Tomb", level=path).reset(seed=1)[1] == {"level": -1, "seed": 1}


def test_a_larger_level_gets_more_capacity_and_the_default_levels_still_play(monkeypatch):
    default, _ = make_vec("Tomb", 2, zombies=2, sandwiches=1).reset(seed=0)
    # With a smaller first size, the capacity that it grows to is one that is already compiled.
    monkeypatch.setattr("huntbox.envs.tomb.worlds._CAPACITIES", ((2, 1), (8, 6), (32, 32)))
    level, envs = generate_level(3), make_vec("Tomb", 2, zombies=2, sandwiches=1)
    observations, _ = envs.reset(options={"level": level})
    assert are_same(observations[1], observation_of(TombMatch(level).view(0)))
    with pytest.raises(BadInput, match="larger"):
        envs.reset(options={"level": generate_level(3, 9), "reset_mask": np.array([True, False])})
    assert are_same(envs.reset(seed=0)[0], default)


@pytest.mark.parametrize("level", [Level(0j, 3, None), Level(complex(math.nan), 3, 0j)])
def test_a_level_object_is_checked_like_a_file(level):
    with pytest.raises(BadInput):
        make("Tomb", level=level)


def test_the_trained_example_wins_in_the_real_arena(huntbox, tmp_path):
    bot = EXAMPLES / "ppo_bot.py"
    result = huntbox("arena", "tomb", bot, "random", "--rounds", 3, "--seed", 1, "--out", "out")
    assert result.returncode == 0, result.stderr
    best = (tmp_path / "out" / "standings.csv").read_text().splitlines()[1].split(",")
    assert (best[1], best[6]) == ("ppo_bot", "0")
