"""The garden's environments play the real contest, and show no more than a bot's view."""

import numpy as np
import pytest

from huntbox.core.errors import Stopped
from huntbox.envs import garden_v0
from huntbox.envs.garden.bots import action_of, observation_of
from huntbox.garden.engine.choice import EngineName
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.match import GardenMatch
from tests.envs.making import GARDEN_KERNEL, are_same, episode, hosted, make

pytestmark = GARDEN_KERNEL
LEFT, STRAIGHT, RIGHT, SPRINT = 0, 1, 2, 3


def toward_food(observation):
    """Steer for the nearest aphid by the documented places in an observation."""
    ahead, right = observation[7:9]
    return STRAIGHT if abs(right) <= 0.3 and ahead >= 0 else RIGHT if right > 0 else LEFT


def to_the_end(env, action, seed=0):
    env.reset(seed=seed)
    for steps in range(1, 2000):
        observation, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            return steps, observation, terminated, truncated, info
    raise AssertionError("it never ended")


def test_bots_in_a_real_contest_see_do_and_score_just_what_the_agents_do():
    settings = {"contest.seats": 5, "contest.length": 15, "birds.count": 3}
    match = GardenMatch(load_scenario("contest").changed(settings), 3, EngineName.PLAIN)
    env = garden_v0.parallel_env(settings=settings)
    observations, _ = env.reset(seed=3)
    scores, outcomes, ever_seen = np.zeros(5), set(), 0
    while not match.is_over:
        assert env.agents == [f"ladybird_{seat}" for seat in match.seats_to_act]
        for seat, name in zip(match.seats_to_act, env.agents, strict=True):
            expected = observation_of(hosted(match.view(seat)))
            assert observations[name] == pytest.approx(expected, abs=2e-3)
            ever_seen |= observations[name] != 0
        sprint = SPRINT * (match.tick % 30 == 0)
        actions = {name: toward_food(observations[name]) + sprint for name in env.agents}
        match.step([action_of(action) for action in actions.values()])
        for _ in range(2):
            if not match.is_over:
                match.step()
        observations, rewards, terminations, truncations, infos = env.step(actions)
        for name, reward in rewards.items():
            scores[env.possible_agents.index(name)] += reward
            outcomes.add((infos[name].get("outcome"), terminations[name], truncations[name]))
    assert env.agents == []
    assert scores == pytest.approx([score for (score,) in match.scores()])
    assert scores.sum() > 50
    assert outcomes == {(None, False, False), ("eaten", True, False), ("out_of_time", False, True)}
    assert ever_seen[[9, 14, 19, 24, 29, 39, 49, 59]].all()  # four aphids, and each other kind


def test_the_clock_truncates_even_within_a_step():
    env = make("Garden", settings={"contest.length": 31 / 30})
    steps, observation, *ending = to_the_end(env, STRAIGHT)
    assert (steps, ending) == (11, [False, True, {"outcome": "out_of_time", "ticks": 31}])
    assert observation.any()


def test_starving_terminates_and_the_dead_see_nothing():
    env = make("Garden", settings={"garden.patches": 0, "birds.count": 0, "ladybirds.store": 0.1})
    _, observation, terminated, truncated, info = to_the_end(env, LEFT + SPRINT)
    assert (terminated, truncated, info["outcome"]) == (True, False, "starved")
    assert observation.tolist() == [-1] + [0] * 61


def test_the_level_lays_the_garden_out_and_the_seed_decides_the_rest():
    first, again, other = (episode(make("Garden", level=4), seed, 200) for seed in (1, 1, 2))
    assert are_same(first, again)
    assert are_same(first[0], other[0])
    assert not are_same(first, other)
    assert not are_same(first[0], make("Garden", level=5).reset(seed=1)[0])


def test_a_scenario_file_is_played(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('base = "contest"\n[contest]\nseats = 3\nlength = 2\n')
    assert to_the_end(make("Garden", scenario=path), STRAIGHT)[0] == 20
    assert len(garden_v0.parallel_env(scenario=path).possible_agents) == 3
    assert len(garden_v0.parallel_env(scenario=path, seats=4).possible_agents) == 4


def test_a_large_scenario_gets_all_the_room_that_its_aphids_need():
    lush = {"aphids.room": 300, "aphids.growth": 2, "birds.count": 0, "contest.length": 6}
    assert to_the_end(make("Garden", settings=lush), STRAIGHT)[4]["outcome"] == "out_of_time"


def test_birds_that_outgrow_their_room_stop_it_with_a_message():
    plague = {"birds.breeds": True, "birds.birth_cost": 1, "birds.maturity": 0}
    plague |= {"birds.meal_energy": 100, "birds.size": 5, "ladybirds.count": 200}
    plague |= {"birds.handling": 0, "birds.space": 0, "birds.speed": 6, "birds.store": 100}
    with pytest.raises(Stopped, match="birth_cost"):
        to_the_end(make("Garden", settings=plague), STRAIGHT)


@pytest.mark.parametrize(
    "actions",
    [
        {"ladybird_0": 1},
        {"ladybird_0": 1, "ladybird_1": 6},
        {"ladybird_0": 1, "ladybird_1": 1, 2: 1},
    ],
)
def test_each_living_agent_must_give_an_action_in_its_space(actions):
    env = garden_v0.parallel_env()
    env.reset(seed=0)
    with pytest.raises(ValueError, match="Give"):
        env.step(actions)
