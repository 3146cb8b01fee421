"""The pirate game's environments play the real game, keep its secrets and penalise masked moves."""

import numpy as np
import pytest

from huntbox.core.session import bot_seed
from huntbox.envs import pirate_v0
from huntbox.envs.pirate.bots import NUMBERS, observation_of
from huntbox.pirate.game import GAME
from tests.envs.making import are_same, hosted, make


@pytest.fixture
def journal(tmp_path):
    def write(text):
        (path := tmp_path / "journal.txt").write_text(text)
        return path

    return write


def real_game(seed, names, level=None):
    """Yield each move of a game between built-in bots: the match, the seat and its action."""
    start = GAME.deal("captain", len(names), seed if level is None else level)
    match = GAME.begin("captain", start, seed)
    bots = [GAME.bots[name](bot_seed(seed, seat)) for seat, name in enumerate(names)]
    while not match.is_over:
        [seat] = match.seats_to_act
        action = bots[seat].act(match.view(seat))
        yield match, seat, action
        match.step([action])


@pytest.mark.parametrize(("own", "opponent"), [("expert", "random"), ("random", "expert")])
@pytest.mark.parametrize("level", [None, 77])
def test_the_learner_plays_the_real_game_against_the_chosen_bot(own, opponent, level):
    env = make("Pirate", opponent=opponent, seat=1, level=level)
    observation, info = env.reset(seed=5)
    for match, seat, action in real_game(5, [opponent, own], level):
        if seat == 1:
            assert are_same(observation, observation_of(hosted(match.view(1))))
            assert info.keys() <= {"action_mask", "seat"}  # No seed or level gives the map away.
            assert are_same(info["action_mask"], observation["action_mask"])
            assert env.unwrapped.action_masks().sum() == len(match.view(1).legal)
            observation, reward, terminated, truncated, info = env.step(NUMBERS[action])
    expected = (1, "won") if own == "expert" else (-1, "lost")
    assert (reward, info["outcome"], terminated, truncated) == (*expected, True, False)
    assert (info["points"], info["level"]) == (match.scores()[1][0], level or 5)


def test_agents_take_the_real_games_turns_and_are_rewarded_at_its_end():
    env = pirate_v0.env(seats=3)
    env.reset(seed=2)
    for match, seat, action in real_game(2, ["random", "expert", "expert"]):
        assert (env.agent_selection, env.last()[1:]) == (f"pirate_{seat}", (0, False, False, {}))
        for other in range(3):
            assert are_same(env.observe(f"pirate_{other}"), observation_of(match.view(other)))
        env.step(NUMBERS[action])
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    [winner] = match.scene().winners
    assert rewards == {f"pirate_{seat}": 1 if seat == winner else -1 for seat in range(3)}


def test_an_observation_holds_the_clues_and_puts_its_own_score_first(journal):
    env = pirate_v0.env(level=journal("B1=40\nJ10=10\n"))
    env.reset(seed=0)
    before = env.observe("pirate_1")["observation"]
    env.step(NUMBERS["A3"])
    env.step(NUMBERS["B1"])
    numbers, mask = (env.observe("pirate_0")[key] for key in ("observation", "action_mask"))
    marks = {place: float(numbers[place]) for place in np.flatnonzero(numbers[:400])}
    assert marks == pytest.approx({1: 1, 20: 1, 101: 40 / 50, 220: 3 / 18, 320: 1})
    assert np.flatnonzero(mask == 0).tolist() == [1, 20, 100, 101, 102, 103]
    gained = env.observe("pirate_1")["observation"][400:] - before[400:]
    assert gained == pytest.approx([-0.1, 0, 40 / 400, -1 / 8, 0, 0, -1 / 8, 0], abs=1e-6)


def test_nothing_shows_where_the_treasure_is():
    assert are_same(*(make("Pirate", seat=0, level=level).reset(seed=1) for level in (1, 2)))


def test_the_learner_sits_in_every_seat_unless_given_one():
    env = make("Pirate", opponent="random", seats=3)
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize(("action", "words"), [("A1", "already been dug"), ("iron", "a dig names")])
def test_a_masked_action_forfeits_and_says_so(action, words):
    env = make("Pirate", seat=0)
    env.reset(seed=0)
    assert env.step(NUMBERS["A1"])[4]["action_mask"][NUMBERS[action]] == 0
    _, reward, terminated, truncated, info = env.step(NUMBERS[action])
    assert (reward, terminated, truncated) == (-1, True, False)
    assert (info["outcome"], info["illegal_action"]) == ("forfeited", True)
    assert words in info["reason"]


def test_a_forfeit_ends_the_game_for_all_and_costs_only_its_agent():
    env = pirate_v0.env()
    env.reset(seed=0)
    env.step(0)
    with pytest.raises(ValueError, match="outside the action space"):
        env.step(104)
    env.step(0)
    assert env.rewards == {"pirate_0": 0, "pirate_1": -1}
    assert all(env.terminations.values())
    assert [info["outcome"] for info in env.infos.values()] == ["abandoned", "forfeited"]


def test_a_game_that_the_bot_ends_before_the_learners_first_move_still_takes_a_step(journal):
    _, _, first_dig = next(real_game(0, ["random", "random"]))
    env = make("Pirate", opponent="random", seat=1, level=journal(f"{first_dig}=50"))
    _, info = env.reset(seed=0)
    _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert (reward, terminated, info["outcome"], info["level"]) == (-1, True, "lost", -1)


def test_a_draw_gives_no_reward():
    env = pirate_v0.env(rules="classic", level=0)
    for seed in range(40):  # Two first shovels are alike one time in four.
        env.reset(seed=seed)
        while not any(env.terminations.values()):
            env.step(env.last()[0]["action_mask"].argmax())
        if len({info["points"] for info in env.infos.values()}) == 1:
            break
    assert list(env.rewards.values()) == [0, 0]
    assert env.infos["pirate_0"]["outcome"] == "drew"
