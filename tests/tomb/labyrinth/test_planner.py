"""The planner in small labyrinths, and the check of whether one can be won."""

from dataclasses import replace

import pytest

from huntbox.tomb.bots import par
from huntbox.tomb.bots.labyrinth.planner import LabyrinthPlanner
from huntbox.tomb.bots.labyrinth.whole_map import whole_map
from huntbox.tomb.bots.par import check_level, with_enough_energy
from huntbox.tomb.bots.planner import route_of
from huntbox.tomb.game import GAME
from huntbox.tomb.rules.events import Bitten, Cursed, Fired, Spiked
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from tests.tomb.labyrinth.building import door, labyrinth, passage
from tests.tomb.playing import HERE


def played(match, bot="planner", most=600):
    """Return how often she was hurt and how often she fired, in a game that she must win."""
    bot, events = GAME.bots[bot](0) if isinstance(bot, str) else bot, []
    while not match.is_over and match.ticks < most:
        events += match.step([bot.act(match.view(0))])
    assert match.outcome == Outcome.WON
    harms = sum(isinstance(event, Bitten | Cursed | Spiked) for event in events)
    return harms, sum(isinstance(event, Fired) for event in events)


@pytest.mark.parametrize("thing", ["zombies", "mummies", "jackals", "traps"])
def test_with_no_energy_the_planner_gets_past_unhurt(thing):
    assert played(passage(0, **{thing: [320]})) == (0, 0)


def test_the_planner_beats_the_pharaoh_with_no_energy_to_spare():
    assert played(passage(17, half_width=176, pharaoh=500)) == (0, 5)


@pytest.mark.parametrize("bot", ["scout", "planner"])
def test_a_bot_goes_back_for_keys_among_walls_that_are_off_the_tiles(bot):
    walls = [(-203, -80, 7, 90), (411, -9, 13, 89)]
    keys = [(-370 - 70j, "red"), (250 + 60j, "blue")]
    match = passage(walls=walls, keys=keys, doors=[door(101, "red"), door(530, "blue")])
    assert played(match, bot) == (0, 0)


@pytest.mark.parametrize("bot", ["scout", "planner"])
def test_a_bot_crosses_a_row_of_traps_once(bot):
    assert played(passage(4, half_width=48, traps=[320 - 32j, 320, 320 + 32j]), bot) == (1, 0)


def test_the_planner_pays_once_to_pass_a_mummy_that_fills_the_passage():
    assert sum(played(passage(5, half_width=16, mummies=[400]))) == 1


def test_the_whole_map_saves_the_planner_a_wrong_turn():
    dark, shown = passage(), passage()
    played(dark)
    played(shown, LabyrinthPlanner(whole_map(shown.level)))
    assert shown.ticks == 60 < dark.ticks


def test_the_planner_shows_its_route():
    match, planner = passage(), GAME.bots["planner"](0)
    planner.act(match.view(0))
    assert 200 < abs(route_of(planner)[-1] - HERE) < 320


def test_par_is_the_planners_time_with_the_allowance_for_aiming():
    match = passage(zombies=[320])
    check = check_level(match.level, "labyrinth")
    played(match)
    assert check.can_win
    assert 0 <= check.par - (match.ticks * 135 // 100 + 5) < 5
    assert (check.route[0], check.route[-1]) == (HERE, match.position)


@pytest.mark.parametrize(
    ("things", "reason"),
    [
        ({"walls": [(300, -80, 1, 160)]}, "The treasure is walled off"),
        ({"doors": [door(300, "red")]}, "there is no red key"),
        ({"doors": [door(300, "red")], "keys": [(400, "red")]}, "red key is behind a door"),
        ({"doors": [door(300, "red")], "keys": [(300j, "red")]}, "red key is walled off"),
        ({"pharaoh": 300j}, "The pharaoh is walled off"),
        ({"energy": 9, "pharaoh": 500, "sandwiches": [100, 300j]}, "1 energy short"),
        ({"energy": 2, "half_width": 16, "traps": [320]}, "The planner was spiked at"),
    ],
)
def test_a_check_says_why_a_labyrinth_cannot_be_won(things, reason):
    check = check_level(passage(**things).level, "labyrinth")
    assert (check.can_win, check.par) == (False, None)
    assert reason in check.reason


def test_a_check_gives_up_on_a_vast_labyrinth(monkeypatch):
    monkeypatch.setattr(par, "_MOST_TILES", 500)
    monkeypatch.setattr(par, "_MOST_EFFORT", 20_000)
    check = check_level(labyrinth(treasure=90_000 + 90_000j).level, "labyrinth")
    assert not check.can_win
    assert "gave up" in check.reason


def test_a_labyrinth_gets_energy_until_the_planner_wins():
    level = passage(0, half_width=16, traps=[320]).level
    assert with_enough_energy(level, Rules.LABYRINTH) == replace(level, energy=3)
