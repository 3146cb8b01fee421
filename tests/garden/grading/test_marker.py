"""Marking the garden from its tracks."""

import json
import re

import pytest

from huntbox.garden.grading.checks import GardenOptions
from huntbox.garden.grading.marker import GardenMarker
from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.run import RunLimits
from tests.garden.grading.student_garden import tracks
from tests.support.submissions import lay_out

CHECK_OF = {
    "off-centre": "centre",
    "speed-varies": "speed",
    "sharp-turn": "turning",
    "body-crosses-edge": "edges",
    "leaves-garden": "edges",
    "ignores-food": "food",
    "misses-food": "food",
    "eats-from-afar": "food",
    "no-food": "first-food",
    "first-food-time": "first-food",
    "next-food-time": "next-food",
    "same-place": "next-food",
}


def findings_of(data, **options):
    files = {"tracks.csv": data.encode() if isinstance(data, str) else data}
    program = BuiltProgram("none", files, (), RunLimits(), None)
    return GardenMarker("solo", 0, GardenOptions(**options)).mark(program)


def checks_with(share, findings):
    return [result.check for result in findings.results if result.share == share]


@pytest.mark.parametrize("seed", range(5))
def test_a_right_garden_gets_full_marks(seed):
    findings = findings_of(tracks(seed=seed))
    assert {result.share for result in findings.results} == {1}
    assert findings.mistakes == ()


def test_our_own_garden_gets_full_marks(huntbox, tmp_path):
    huntbox("garden", "run", "solo", "--seed", 4, "--ticks", 3600, "--tracks", "tracks.csv")
    result = huntbox("grade", "garden", "--one", "tracks.csv")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Mark: 100 out of 100." in result.stdout


@pytest.mark.parametrize("slip", CHECK_OF)
def test_each_mistake_is_named_and_costs_one_check(slip):
    findings = findings_of(tracks([slip]))
    assert [mistake.id for mistake in findings.mistakes] == [slip]
    assert checks_with(0, findings) == [CHECK_OF[slip]]


def test_several_mistakes_are_all_named():
    slips = ["off-centre", "speed-varies", "next-food-time"]
    assert [mistake.id for mistake in findings_of(tracks(slips)).mistakes] == slips


def test_standing_still_earns_nothing_for_moving():
    findings = findings_of(tracks(["stands-still"]))
    assert checks_with(0, findings) == ["speed", "turning", "edges", "food"]


def test_what_short_tracks_cannot_show_is_not_checked():
    findings = findings_of(tracks(ticks=149))
    assert checks_with(None, findings) == ["edges", "food", "first-food", "next-food"]


def test_the_assignment_may_allow_a_late_aphid_or_set_another_garden():
    assert findings_of(tracks(["next-food-time"]), tick_tolerance=1).mistakes == ()
    assert checks_with(0, findings_of(tracks(), width=2000)) == ["centre"]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace(",", ";").replace(".", ",") + ";;;;\n",
        lambda text: text.replace(",", "\t").upper().encode("utf-16"),
        lambda text: "My garden\n\n" + text.replace(",", ", "),
    ],
    ids=["windows", "semicolons", "unicode text", "typed"],
)
def test_resaved_tracks_read_the_same(resave):
    text = tracks(["sharp-turn"])
    assert findings_of(resave(text)) == findings_of(text)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (",radius", ",size", "line 1: the header has no radius"),
        ("\n2,1,prey", "\n3,1,prey", "line 4: the ladybird's row is for tick 3, where 2 was due"),
        ("\n2,1,prey", "\n2,1,bug", "line 4: the kind is 'bug'"),
        ("600.000", "NaN", "line 2: x is 'NaN'"),
    ],
)
def test_tracks_that_cannot_be_read_are_refused_with_the_line(old, new, words):
    findings = findings_of(tracks().replace(old, new, 1))
    assert {result.share for result in findings.results} == {0}
    assert f"tracks.csv, {words}" in findings.results[0].evidence[0].text


def test_with_always_run_the_tracks_that_were_handed_in_do_not_count(huntbox, tmp_path):
    assignment = 'version = 1\ngame = "garden"\n[options]\nalways_run = true'
    lay_out(tmp_path, {"ann/main.py": "", "ann/tracks.csv": tracks(), "a.toml": assignment})
    assert huntbox("grade", "garden", "--one", "ann").returncode == 0
    huntbox("grade", "garden", "--one", "ann", "--assignment", "a.toml", "--out", "out")
    results = json.loads((tmp_path / "out/results.json").read_text())
    assert results["score"] == 0
    assert "It wrote no tracks.csv" in results["output"]


def test_positions_in_whole_numbers_cost_only_the_speed():
    rounded = re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.0f}", tracks())
    assert checks_with(0, findings_of(rounded)) == ["speed"]
