"""The labyrinth's contest: its levels, its simple bots, its reports and its tutorial."""

import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from huntbox.arena.bot_loader import open_bot
from huntbox.cli.main import app
from huntbox.tomb.bots import par
from huntbox.tomb.files.level_generator import generate_level
from huntbox.tomb.game import GAME
from huntbox.tomb.labyrinth_match import new_match
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from tests.tomb.labyrinth.building import door, passage

PAGE = Path(__file__).parents[3] / "docs" / "labyrinth-bots.md"
EAST = {"walk": [1, 0]}
SMALL = 10  # a seed whose labyrinth has the smallest size and no pharaoh


def finished(level, act, max_ticks=300):
    match, steps = new_match(level, "labyrinth", max_ticks), []
    while not match.is_over:
        steps.append(match.step([act(match.view(0))]))
    return match, steps


def test_a_generated_labyrinth_is_won_by_the_planner_which_leaves_a_path(tmp_path, monkeypatch):
    def tomb(*words):
        return CliRunner().invoke(app, ["tomb", *words, "--rules", "labyrinth"]).stdout

    monkeypatch.chdir(tmp_path)
    Path("maze.csv").write_text(tomb("generate", "--seed", str(SMALL)))
    assert tomb("run", "maze.csv", "--bot", "planner", "--path", "path.csv").endswith("success!\n")
    start = generate_level(SMALL, rules="labyrinth").start
    assert Path("path.csv").read_text().startswith(f"{start.real:.2f},{start.imag:.2f}\n")


def test_a_labyrinth_has_the_counts_that_are_asked_for():
    level = generate_level(SMALL, 100, 0, "labyrinth")
    level.check_fits("labyrinth")
    assert (len(level.zombies), len(level.sandwiches)) == (100, 0)


def test_a_deal_gets_the_energy_that_winning_takes(monkeypatch):
    level = passage(0, half_width=16, traps=[320]).level
    monkeypatch.setattr(par, "generate_level", lambda seed, rules: level)
    assert par.contest_level.__wrapped__(0, Rules.LABYRINTH).energy == 3


def test_the_scout_is_a_rival_only_in_a_labyrinth_and_is_the_autopilot_elsewhere():
    assert GAME.rivals("restless") == ["autopilot", "random", "planner"]
    assert "scout" in GAME.rivals("labyrinth")
    view = new_match(generate_level(1, rules="restless"), "restless").view(0)
    assert GAME.bots["scout"](0).act(view) == GAME.bots["autopilot"](0).act(view)


def test_the_autopilot_takes_a_key_that_it_sees():
    level = passage(keys=[(100 + 64j, "red")], doors=[door(400, "red")]).level
    assert finished(level, GAME.bots["autopilot"](0).act)[0].outcome == Outcome.WON


@pytest.mark.parametrize(
    ("things", "cause", "words"),
    [
        ({}, "slower", "She won"),
        ({"energy": 0, "mummies": [400]}, "bitten by a mummy", "hurt 1 time,"),
        ({"energy": 0, "traps": [100]}, "stepped on a trap", "after 8 ticks, with 0 energy."),
        ({"energy": 16, "pharaoh": 500}, "no energy for the pharaoh", "fired 0 shots"),
        ({"energy": 99, "pharaoh": 500}, "did not beat the pharaoh", "after 70 ticks"),
        (
            {"doors": [door(200, "red")], "keys": [(-300, "red")]},
            "never found the treasure",
            "0 of 1 key",
        ),
    ],
)
def test_a_report_says_why_a_labyrinth_was_lost(things, cause, words):
    match, steps = finished(passage(**things).level, lambda view: EAST, 70)
    reason = GAME.contest.explain_loss(match, steps, 0)
    assert reason.cause == cause
    assert words in reason.detail


@pytest.mark.parametrize(
    ("stage", "things"),
    [
        (0, {}),
        (1, {"walls": [(80, -16, 32, 96)]}),
        (2, {"energy": 2, "traps": [128]}),
        (
            3,
            {
                "keys": [(-380, "red"), (416, "blue")],
                "doors": [door(528, "red"), door(-208, "blue")],
            },
        ),
        (4, {"energy": 1, "half_width": 16, "sandwiches": [-192], "zombies": [320]}),
        (5, {"energy": 2, "jackals": [320]}),
    ],
)
def test_each_stage_of_the_tutorial_wins_where_the_one_before_did_not(tmp_path, stage, things):
    blocks = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)

    def wins(stages):
        file = tmp_path / f"stage_{stages}.py"
        file.write_text("".join([GAME.contest.under("labyrinth").starter, *blocks[:stages]]))
        with open_bot(GAME, str(file), 1, debug=True) as bot:
            return finished(passage(**things).level, bot.act)[0].outcome == Outcome.WON

    assert wins(stage)
    assert stage == 0 or not wins(stage - 1)


def test_a_report_can_name_a_biter_that_is_out_of_sight():
    match = passage(zombies=[400], mummies=[500], jackals=[600])
    assert not match.scene().zombies
    assert [match.kind_of(number) for number in range(3)] == ["zombie", "mummy", "jackal"]
