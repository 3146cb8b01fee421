"""The real `huntbox garden run`."""

import csv
import re

import pytest

from huntbox.garden.api import run_garden
from huntbox.garden.files.csv_output import line_of_row
from tests.garden.gardens import GLADE
from tests.support.command import assert_refused

SETS = [word for change in GLADE for word in ("--set", change)]


def table(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_tracks_have_a_row_for_each_living_thing_on_each_tick(huntbox, tmp_path):
    result = huntbox("garden", "run", "--ticks", 151, "--tracks", "t.csv")
    assert re.fullmatch(r"Seed: \d+\n", result.stderr)
    assert result.stdout.startswith("solo after 151 ticks: ")
    lines = (tmp_path / "t.csv").read_text().splitlines()
    assert lines[0] == "tick,id,kind,x,y,heading,speed,radius,energy"
    assert re.fullmatch(r"0,1,prey,600.000,400.000,\d+\.\d{3},4.000,55.000,192.500", lines[1])
    assert [line.split(",")[:3] for line in lines[1:153]] == [
        *([str(tick), "1", "prey"] for tick in range(151)),
        ["150", "2", "food"],
    ]


def test_the_census_is_the_same_with_a_recording_and_from_python(huntbox, tmp_path):
    run = "garden", "run", "meadow", *SETS, "--seed", 7, "--ticks", 100
    assert huntbox(*run, "--census", "c.csv", "--record", "r.json").returncode == 0
    assert huntbox("replay", "r.json", "--verify").returncode == 0
    settings = {key: int(value) for key, value in (change.split("=") for change in GLADE)}
    expected = [
        line_of_row(row).split(",") for row in run_garden(seed=7, ticks=100, settings=settings)
    ]
    rows = table(tmp_path / "c.csv")
    assert [list(row.values()) for row in rows] == expected
    assert [row["tick"] for row in rows] == ["0", "30", "60", "90"]
    assert ",".join(rows[0]).startswith(
        "tick,food,prey,predators,prey_born,prey_died,predators_born,predators_died,"
    )


def test_a_scenario_with_no_command_is_told_which_to_use(huntbox):
    assert_refused(huntbox("garden", "meadow", "--seed", 1), "huntbox garden watch meadow")


def test_a_contest_seats_a_bot_of_ones_own_beside_the_forager(huntbox, tmp_path):
    (tmp_path / "spin.py").write_text("def act(view):\n    return {'turn': 'left'}\n")
    result = huntbox("garden", "run", "contest", "--set", "contest.length=2", "--bot", "spin.py")
    assert "after 60 ticks" in result.stdout
    assert re.search(r"Seat 1, spin.py: [\d.]+\nSeat 2, forager: [\d.]+\n", result.stdout)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "--ticks"),
        (("mine.toml", "--ticks", 1, "--tracks", "mine.toml"), "also an input"),
        (("--ticks", 1, "--set", "birds.cont=1"), "Did you mean birds.count?"),
        (("--ticks", 1, "--snapshot", "x.bmp"), ".png"),
        (("--ticks", 1, "--bot", "random"), "no seat"),
    ],
)
def test_bad_input_is_refused_and_leaves_old_files_whole(huntbox, tmp_path, arguments, words):
    for name in "mine.toml", "old.csv":
        (tmp_path / name).write_text('base = "solo"')
    assert_refused(huntbox("garden", "run", *arguments, "--census", "old.csv"), words)
    assert [path.read_text() for path in tmp_path.iterdir()] == ['base = "solo"'] * 2
