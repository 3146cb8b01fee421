"""The built-in bots, the generator, par and the campaign."""

import json
from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huntbox.core.encoding import to_text
from huntbox.core.replay import resume
from huntbox.storage.recordings import read_recording
from huntbox.tomb.bots.par import check_level, with_enough_energy
from huntbox.tomb.bots.planner import Planner, best_plan, route_of
from huntbox.tomb.files.campaign import CAMPAIGN
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.game import GAME
from huntbox.tomb.level import Level
from huntbox.tomb.match import TombMatch
from huntbox.tomb.rules.events import Bitten, Missed
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from tests.tomb.playing import of_kind, played, tomb

PROOFS = Path(__file__).parent / "proofs"

# Close together and on a grid: things start within reach, on top of each other, and tie.
points = st.builds(complex, *[st.integers(0, 12).map(lambda notch: notch * 25)] * 2)
point_lists = st.lists(points, max_size=4).map(tuple)
cramped_levels = st.builds(Level, points, st.integers(0, 9), points, point_lists, point_lists)


def test_the_planner_beats_the_autopilot_on_scattered_levels():
    ratios = []
    for seed in range(12):
        level = generate_level(seed)
        planner, autopilot = played(level, "planner"), played(level, "autopilot")
        assert planner.outcome == autopilot.outcome == Outcome.WON
        ratios.append(planner.ticks / autopilot.ticks)
    assert max(ratios) <= 1
    assert mean(ratios) <= 0.75


@settings(max_examples=25)
@given(cramped_levels, st.sampled_from(["classic", "restless"]))
def test_the_planner_plays_as_it_simulated_and_never_does_worse_than_the_autopilot(level, rules):
    planner, autopilot = played(level, "planner", rules), played(level, "autopilot", rules)
    assert planner.scores() >= autopilot.scores()
    opening = TombMatch(level, rules, 2000)
    if not opening.is_over:
        plan = best_plan(opening.scene())
        assert (plan.outcome, plan.ticks) == (planner.outcome, planner.ticks)


@given(cramped_levels)
def test_a_classic_level_can_be_won_exactly_when_she_can_pay_for_it(level):
    assert (played(level, "autopilot").outcome == Outcome.WON) == (level.missing_energy == 0)


def test_the_planner_gives_up_planning_a_huge_level_and_follows_the_autopilot():
    corners = [complex(x, y) for x in (-9e4, 9e4) for y in (-9e4, 9e4)]
    level = Level(0j, 0, 0j, tuple(corners[:2] * 1000), tuple(corners[2:] * 1000))
    plan = best_plan(TombMatch(level).scene())
    assert plan.tour is None
    assert plan.ticks < 20_000


def test_the_planners_route_is_where_she_goes_and_shrinks_as_she_does():
    match, planner = TombMatch(generate_level(3, 4, 3)), Planner()
    assert route_of(planner) == route_of(GAME.bots["autopilot"](0)) == ()
    match.step([planner.act(match.view(0))])
    route, visited = route_of(planner), set()
    while not match.is_over:
        match.step([planner.act(match.view(0))])
        visited.add(match.position)
    assert len(route) > 2
    assert set(route) <= visited
    assert route_of(planner) == ()


@pytest.mark.parametrize("bot", ["autopilot", "planner"])
def test_among_restless_zombies_a_bot_dodges_and_aims(bot):
    # The straight way to the sandwiches is through the zombies, and one bite would lose the game.
    match = tomb("restless", 0, [200, 200 + 50j, 200 - 50j], [400, 480], treasure=-300)
    player, events = GAME.bots[bot](0), []
    while not match.is_over:
        events += match.step([player.act(match.view(0))])
    assert match.outcome == Outcome.WON
    assert not of_kind(Bitten | Missed, events)


def test_random_follows_its_seed():
    level = generate_level(1)
    ends = [played(level, "random", seed=seed, max_ticks=60).position for seed in (1, 1, 2)]
    assert ends[0] == ends[1] != ends[2]


@pytest.mark.parametrize("rules", ["classic", "restless"])
def test_the_starter_already_wins(rules):
    class View(dict):
        __getattr__ = dict.__getitem__

    starter = {}
    exec(GAME.contest.starter, starter)
    wins = 0
    for seed in range(4):
        match = GAME.begin(rules, GAME.deal(rules, 1, seed), seed)
        while not match.is_over:
            match.step([starter["act"](json.loads(to_text(match.view(0)), object_hook=View))])
        wins += match.outcome == Outcome.WON
    assert wins >= 2


@given(st.integers(0, 2**63 - 1), st.integers(0, 12), st.integers(0, 8))
def test_a_generated_level_is_as_asked_on_screen_and_affordable(seed, zombies, sandwiches):
    level = generate_level(seed, zombies, sandwiches, "restless")
    assert (len(level.zombies), len(level.sandwiches)) == (zombies, sandwiches)
    assert level.missing_energy == 0
    for point in level.start, level.treasure, *level.zombies, *level.sandwiches:
        assert 0 < point.real < 1024
        assert 0 < point.imag < 768
    assert all(abs(zombie - level.start) >= 230 for zombie in level.zombies)


def test_generated_things_are_spread_evenly():
    zombies = generate_level(5, 2000, 0).zombies
    for right in False, True:
        for low in False, True:
            quarter = [z for z in zombies if (z.real > 512, z.imag > 394) == (right, low)]
            assert 430 < len(quarter) < 570


def test_a_level_check_gives_its_reason():
    level = Level(0j, 2, 500, (300,))
    assert (check_level(level).can_win, check_level(level).par) == (False, None)
    assert "1 energy short" in check_level(level).reason
    assert "no treasure" in check_level(replace(level, treasure=None)).reason
    check = check_level(replace(level, energy=3))
    assert (check.can_win, check.par, check.route[-1]) == (True, 60, 460)


def test_a_restless_level_that_she_can_afford_may_still_need_more_energy():
    ring = tuple(500 + 400j + 60 * 1j ** (notch / 3) for notch in range(12))
    level = Level(500 + 400j, 0, 0j, ring, (5000,) * 8)
    assert level.missing_energy == 0
    assert not check_level(level, "restless").can_win
    level = with_enough_energy(level, Rules.RESTLESS)
    assert played(level, "planner", "restless").outcome == Outcome.WON


def test_the_campaign_has_twelve_distinct_levels_in_order():
    assert [entry.number for entry in CAMPAIGN] == list(range(1, 13))
    assert len({entry.level() for entry in CAMPAIGN}) == 12


@pytest.mark.parametrize("entry", CAMPAIGN, ids=lambda entry: entry.key)
def test_a_recording_proves_that_each_campaign_level_can_be_won_within_its_par(entry):
    match = resume(GAME, read_recording(PROOFS / f"{entry.key}.json")).match
    assert (match.level, match.rules) == (entry.level(), entry.rules)
    assert match.outcome == Outcome.WON
    assert match.ticks < entry.par == check_level(entry.level(), entry.rules).par


def test_a_restless_level_too_long_to_simulate_is_not_called_lost(monkeypatch):
    level = Level(0j, 0, 900 + 0j)
    assert check_level(level, "restless").can_win
    monkeypatch.setattr("huntbox.tomb.bots.planner._SIMULATION_EFFORT", 1000)
    assert "too long to plan" in check_level(level, "restless").reason
