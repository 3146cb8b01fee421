"""The libraries' own checkers, with every warning an error, and what all environments promise."""

from functools import partial

import numpy as np
import pettingzoo
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, render_test, seed_test

from huntbox.core.errors import BadInput
from huntbox.envs import garden_v0, pirate_v0
from tests.envs.making import (
    BRIEF,
    COMPILED,
    GARDEN_KERNEL,
    TOMBS,
    are_same,
    episode,
    make,
    make_vec,
    python,
)

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
ALL = [*COMPILED, "Pirate"]


@pytest.mark.parametrize("name", ALL)
def test_check_env_passes_in_every_render_mode(name, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    check_env(make(name).unwrapped)


@pytest.mark.parametrize("name", TOMBS)
def test_check_env_passes_with_continuous_actions(name):
    check_env(make(name, continuous=True, nearest=8).unwrapped, skip_render_check=True)


@pytest.mark.parametrize("seats", [2, 4])
def test_pettingzoo_accepts_the_pirate_game(seats):
    api_test(pirate_v0.env(seats=seats))
    seed_test(lambda: pirate_v0.env(seats=seats))


def test_pettingzoo_accepts_the_pirate_games_pictures():
    render_test(pirate_v0.env)


@GARDEN_KERNEL
@pytest.mark.parametrize("options", [{}, {"seats": 8, **BRIEF["Garden"]}])
def test_pettingzoo_accepts_the_garden(options):
    parallel_api_test(garden_v0.parallel_env(**options))
    parallel_seed_test(lambda: garden_v0.parallel_env(**options))


@GARDEN_KERNEL
def test_pettingzoo_accepts_the_garden_turn_by_turn():
    api_test(garden_v0.env(seats=3, **BRIEF["Garden"]))


@pytest.mark.skipif(not hasattr(pettingzoo, "make"), reason="this PettingZoo has no make")
@pytest.mark.parametrize(
    ("kind", "name", "maker"),
    [
        pytest.param("parallel", "garden_v0", garden_v0.parallel_env, marks=GARDEN_KERNEL),
        pytest.param("aec", "garden-v0", garden_v0.env, marks=GARDEN_KERNEL),
        ("aec", "pirate-v0", pirate_v0.env),
    ],
)
def test_pettingzoos_make_gives_what_the_modules_give(kind, name, maker):
    made, direct = pettingzoo.make(kind, f"huntbox/{name}", seats=3), maker(seats=3)
    assert type(made) is type(direct)
    made.reset(seed=1), direct.reset(seed=1)
    assert (made.metadata, made.agents) == (direct.metadata, direct.agents)


@GARDEN_KERNEL
def test_max_cycles_truncates_every_contest_after_so_many_steps():
    env = garden_v0.parallel_env(max_cycles=2)
    for seed in 0, 1:
        actions = dict.fromkeys(env.reset(seed=seed)[0], 1)
        assert not any(env.step(actions)[3].values())
        assert env.step(actions)[3] == dict.fromkeys(actions, True)
        assert env.agents == []


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("action", [-1, 104, 1.0, "1", None, [1], np.array([1]), 2**70])
def test_an_action_outside_the_space_is_refused_and_changes_nothing(name, action):
    env, twin = make(name).unwrapped, make(name)
    env.reset(seed=1), twin.reset(seed=1)
    last = env.action_space.n - 1
    for refused in action, last + 1:
        with pytest.raises(ValueError, match=f"outside the action space.* 0 to {last}"):
            env.step(refused)
    assert are_same(env.step(np.array(last)), twin.step(last))


@pytest.mark.parametrize("name", ALL)
def test_a_step_needs_an_episode(name):
    env = make(name, **BRIEF.get(name, {})).unwrapped
    with pytest.raises(ResetNeeded):
        env.step(0)
    episode(env, 0, 200)
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("name", COMPILED)
def test_episodes_differ_unless_seeded_alike(name):
    def levels(seed):
        env = make(name)
        return [env.reset(seed=seed)[1]["level"], *(env.reset()[1]["level"] for _ in range(20))]

    assert levels(7) == levels(7)
    assert levels(7)[0] == 7
    assert len({*levels(7), *levels(8), *levels(None), *levels(None), *levels(2**64 - 1)}) == 105


@pytest.mark.parametrize("name", COMPILED)
def test_levels_can_be_kept_to_a_range_or_chosen_for_one_episode(name):
    env = make(name, level=range(10, 14))
    env.reset(seed=0)
    assert {env.reset()[1]["level"] for _ in range(60)} == {10, 11, 12, 13}
    observation, info = env.reset(seed=3, options={"level": 99})
    assert info == {"level": 99, "seed": 3}
    assert are_same(observation, make(name).reset(seed=99)[0])
    assert env.reset()[1]["level"] in range(10, 14)


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("Tomb", {"level": -1}, "level cannot be -1"),
        ("Tomb", {"level": range(5, 5)}, "range"),
        ("Tomb", {"level": "nowhere.csv"}, "nowhere.csv"),
        ("Tomb", {"zombies": 2.5}, "zombies cannot be 2.5"),
        ("Tomb", {"max_ticks": 0}, "max_ticks"),
        ("Tomb", {"rules": "encounter"}, "'classic' or 'restless'"),
        ("Garden", {"scenario": "contst"}, "Did you mean contest"),
        ("Garden", {"settings": {"birds.cont": 2}}, "Did you mean birds.count"),
        ("Tomb", {"level": [1, 2]}, "or a range"),
        ("Garden", {"scenario": None}, "bundled name"),
        ("Garden", {"settings": ["birds.count=2"]}, "a dict such as"),
        ("Garden", {"scenario": "meadow"}, "ladybirds.breeds"),
        ("Pirate", {"opponent": "pete"}, "'novice' or 'expert'"),
        ("Pirate", {"seat": 2}, "from 0 to 1"),
        ("Pirate", {"seats": 5}, "from 2 to 4"),
    ],
)
def test_a_bad_option_is_named_at_once(name, options, words):
    with pytest.raises(BadInput, match=words):
        make(name, **options)


@pytest.mark.parametrize(
    ("maker", "option", "words"),
    [
        (partial(make, "Tomb"), "levle", "Did you mean level"),
        (partial(make, "Tomb"), "threads", "It takes continuous, level, max_ticks"),
        (partial(make, "Garden"), "seats", "It takes level, render_mode, scenario, settings"),
        (partial(make, "Pirate"), "oponent", "Did you mean opponent"),
        (partial(make_vec, "Garden", 2), "thread", "Did you mean threads"),
        (garden_v0.parallel_env, "seat", "Did you mean seats"),
        (pirate_v0.env, "opponent", "It takes level, render_mode, rules, seats"),
    ],
)
def test_an_unknown_option_is_refused_with_a_list_of_the_known_ones(maker, option, words):
    with pytest.raises(BadInput, match=f"no option called '{option}'.*{words}"):
        maker(**{option: 2})


@pytest.mark.parametrize(
    "maker",
    [
        partial(make, "Tomb"),
        partial(make, "Pirate"),
        partial(make_vec, "Tomb", 2),
        garden_v0.parallel_env,
        pirate_v0.env,
    ],
)
def test_a_misspelt_level_is_refused_by_reset(maker):
    with pytest.raises(BadInput, match="Did you mean level"):
        maker().reset(seed=1, options={"levle": 5})


def test_reset_leaves_a_wrappers_own_options_alone():
    env = make("Pirate")
    assert are_same(env.reset(seed=1, options={"difficulty": 2}), env.reset(seed=1))


@GARDEN_KERNEL
def test_parallel_actions_that_are_not_a_dict_are_refused():
    env = garden_v0.parallel_env()
    env.reset(seed=1)
    with pytest.raises(ValueError, match=r"must be a dict.*ladybird_1"):
        env.step([1, 1])


def test_importing_and_the_pirate_game_load_no_heavy_library():
    result = python(
        "import sys, gymnasium, huntbox.envs, huntbox.envs.tomb.bots\n"
        "gymnasium.make('huntbox/Pirate-v0').reset()\n"
        "print(*{'numba', 'pygame'} & set(sys.modules), end='.')"
    )
    assert (result.stdout, result.stderr) == (".", "")


@pytest.mark.parametrize("driver", [None, "pulseaudio"])
def test_importing_leaves_the_audio_driver_as_it_was(driver):
    result = python(
        "import gymnasium, os\n"
        "os.environ.pop('SDL_AUDIODRIVER', None)\n"
        f"if driver := {driver!r}: os.environ['SDL_AUDIODRIVER'] = driver\n"
        "import huntbox.envs; print(os.environ.get('SDL_AUDIODRIVER'))"
    )
    assert result.stdout == f"{driver}\n"


def test_without_the_extra_it_says_what_to_install():
    result = python("import sys; sys.modules['gymnasium'] = None; import huntbox.envs")
    assert result.returncode == 1
    assert 'pip install ".[rl]"' in result.stderr.splitlines()[-1]
