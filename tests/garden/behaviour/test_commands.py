"""`--behaviour`, through the real commands."""

import json

import pytest

from huntbox.cli.replay import replay_command
from huntbox.core.errors import BadInput
from huntbox.core.replay import Divergence
from huntbox.garden.commands.run import run
from huntbox.garden.commands.session_manager import SessionManager
from huntbox.garden.engine.choice import EngineName, choose_engine
from huntbox.garden.experiments import sweep
from huntbox.garden.experiments.sweep_plan import SweepPlan
from huntbox.garden.files.scenarios import load_scenario
from huntbox.garden.game import GAME
from huntbox.garden.sessions import open_garden
from tests.garden.behaviour.writing import BODY_LINE, FEW, glade_with, write
from tests.support.command import assert_refused

MINE = "--behaviour", "ladybirds=mine.py"
SMALL = ("meadow", *(word for change in FEW for word in ("--set", change)))


def test_a_recording_runs_a_behaviour_only_if_it_is_named_again(huntbox, tmp_path, capsys):
    mark, recording = tmp_path / "ran", tmp_path / "a.json"
    path = write(tmp_path, "return 1j", after=f"open({str(mark)!r}, 'w').close()")
    named = [f"ladybirds={path}"]
    run("meadow", ticks=30, seed=1, changes=list(FEW), behaviours=named, record=recording)
    mark.unlink()
    assert_refused(huntbox("resume", "a.json"), "--behaviour ladybirds=mine.py:Mine")
    with pytest.raises(BadInput, match="records no behaviour for"):
        replay_command(recording, verify=True, behaviours=[*named, f"birds={path}"])
    assert not mark.exists()
    replay_command(recording, verify=True, behaviours=named)
    assert capsys.readouterr().err == ""
    path.write_text(path.read_text().replace("return 1j", "return -1j"))
    with pytest.raises(Divergence):
        replay_command(recording, verify=True, behaviours=named)
    assert "mine.py has changed" in capsys.readouterr().err


def test_no_output_replaces_a_behaviours_file(tmp_path):
    path = write(tmp_path, "pass")
    with pytest.raises(BadInput, match=r"mine\.py"):
        run(ticks=0, seed=1, behaviours=[f"ladybirds={path}"], census=path)
    assert "class Mine" in path.read_text()


def test_no_other_way_of_opening_a_recording_leaves_its_behaviour_out(tmp_path):
    opening = open_garden(glade_with(write(tmp_path, "pass")), 1).opening
    assert str(tmp_path) not in json.dumps(opening.start)
    with pytest.raises(BadInput, match="never runs code by itself"):
        GAME.begin(opening.rules, opening.start, 1)
    odd = {"ladybirds": {"file": "a; b.py", "class": "$C", "sha256": ""}}
    with pytest.raises(BadInput, match=r"ladybirds=FILE\.py:Class$"):
        GAME.begin(opening.rules, {**opening.start, "behaviours": odd}, 1)
    with pytest.raises(BadInput, match="damaged behaviour"):
        GAME.begin(opening.rules, {**opening.start, "behaviours": [1]}, 1)


def test_each_run_of_a_sweep_has_the_file_afresh_in_any_worker(huntbox, tmp_path):
    write(tmp_path, "CALLS.append(1)\nassert len(CALLS) < 300", after="CALLS = []")
    command = "garden", "sweep", *SMALL, *MINE, "--seeds", "4", "--ticks", "30"
    assert huntbox(*command, "--jobs", "2", "--out", "two.csv").returncode == 0
    plan = SweepPlan(glade_with(tmp_path / "mine.py"), {}, {}, range(1, 5), 30)
    sweep.run_sweep(plan, tmp_path / "one.csv", cores=1)
    assert (tmp_path / "one.csv").read_text() == (tmp_path / "two.csv").read_text()


def test_a_sweep_does_not_carry_on_with_a_changed_file(tmp_path):
    def sweep_with(body):
        widths = {"garden.width": [900, 1000]}
        plan = SweepPlan(glade_with(write(tmp_path, body)), {}, widths, range(1), 30)
        sweep.run_sweep(plan, tmp_path / "out.csv", cores=1)

    with pytest.raises(BadInput, match=f"line {BODY_LINE}: ZeroDivisionError"):
        sweep_with("1 / (around.width - 1000)")
    with pytest.raises(BadInput, match="--behaviour"):
        sweep_with("pass")


def test_auto_says_once_why_it_stays_plain_and_compiled_refuses(tmp_path, capsys):
    pytest.importorskip("numba", reason="the extra 'fast' is not installed")
    scenario = glade_with(write(tmp_path, "random.random()"), "ladybirds.count=60")
    assert [choose_engine(scenario), choose_engine(scenario)] == [EngineName.PLAIN] * 2
    assert capsys.readouterr().err.count(f"mine.py, line {BODY_LINE}: `random.random()`") == 1
    with pytest.raises(BadInput, match="cannot be compiled"):
        choose_engine(scenario, EngineName.COMPILED)


def test_the_window_keeps_a_behaviour_for_its_next_garden_and_for_resuming(tmp_path, capsys):
    session = open_garden(glade_with(path := write(tmp_path, "return 1j")), 1)
    with SessionManager(EngineName.PLAIN) as manager:
        manager.switch_to(session)
        session.step()
        solo = manager.new_session(load_scenario("solo"))
    manager.say_how_to_resume()
    assert solo.opening.start["behaviours"] == session.opening.start["behaviours"]
    assert f"huntbox resume --behaviour ladybirds={path}:Mine" in capsys.readouterr().err
