"""The assignment file, and `huntbox assignment`."""

import tomllib
import zipfile
from pathlib import Path

import pytest

from huntbox.cli import catalogue
from huntbox.core.errors import BadInput
from huntbox.grading import marking
from huntbox.grading.assignment import load_assignment
from huntbox.grading.assignment_folder import assignment_text, handout_text
from huntbox.grading.feedback import feedback_for
from huntbox.programs.project import Project

STORED = Path(__file__).parent / "stored"
HEAD = 'version = 1\ngame = "garden"\n'
COURSEWORK = [(g, r) for g in catalogue.GAMES for r in catalogue.marker_named(g).rulesets]


def load(path, game="garden", rules=None):
    return load_assignment(catalogue.game_named(game), catalogue.marker_named(game), path, rules)


def contents(assignment):
    marker = assignment.marker
    tables = (assignment.weights, assignment.limits, assignment.commands, marker.options)
    return marker.rules, marker.checks, *tables


@pytest.mark.parametrize(("game", "rules"), COURSEWORK)
def test_the_written_file_is_the_usual_assignment(tmp_path, game, rules):
    usual, path = load(None, game, rules), tmp_path / "a.toml"
    text = assignment_text(usual.seeded(77))
    for data in (text.encode(), text.replace("\n", "\r\n").encode("utf-16")):
        path.write_bytes(data)
        assert contents(load(path, game)) == contents(usual)
        assert load(path, game).seed == 77


@pytest.mark.parametrize(("game", "rules"), COURSEWORK)
def test_the_handout_lists_every_check_and_not_the_seed(game, rules):
    assignment = load(None, game, rules).seeded(987654321)
    handout = handout_text(assignment)
    assert all(check.title in handout for check in assignment.marker.checks)
    assert "987654321" not in handout


@pytest.mark.parametrize(("game", "rules"), COURSEWORK)
def test_a_stored_assignment_of_version_1_still_sets_the_same_marks(game, rules):
    path = STORED / f"{game}-{rules}.toml"
    assignment, stored = load(path, game), tomllib.loads(path.read_text())
    assert (assignment.marker.rules, assignment.seed) == (rules, stored["seed"])
    assert assignment.weights == stored["weights"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "[weights]\ncenter = 1", "line 4: there is no check .* Did you mean centre"),
        (HEAD + 'hidden = ["x"]', "line 3: there is no check called 'x'. Choose from: centre"),
        (HEAD + "[weights]\ncentre = -1", "line 4: weights.centre is wrong"),
        (HEAD + "[weights]\ncentre = nan", "line 4: weights.centre is wrong"),
        (HEAD + "[limits]\nruntime = 1", "line 4: .* Did you mean run_time"),
        (HEAD + '[limits]\nmemory = "lots"', "line 4: limits.memory is wrong"),
        (HEAD + "[options]\nwide = 1", "line 4: .* Did you mean width"),
        (HEAD + '[commands]\nrun = "a && b"', "line 4: .* no shell"),
        (HEAD + '[commands]\nrun = "a \'b"', "line 4: .* no closing quotation"),
        (HEAD + '[commands]\nbuild = "make"', "line 4: build needs run"),
        (HEAD + 'rules = "wilds"', "line 3: .* Choose solo"),
        (HEAD + "seed = ", "not valid TOML"),
        ('version = 1\ngame = "tomb"', "line 2: this is an assignment for 'tomb'"),
        ('version = 2\ngame = "garden"\nnew = 1', "Upgrade Huntbox"),
        ('game = "garden"', "version is missing"),
    ],
)
def test_a_wrong_file_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "a.toml").write_text(text)
    with pytest.raises(BadInput, match=f"a.toml.*{message}"):
        load(tmp_path / "a.toml")


def test_running_the_command_again_keeps_edits_and_renews_the_bundle(huntbox, tmp_path):
    assert huntbox("assignment", "garden", "set").returncode == 0
    path, handout = tmp_path / "set/assignment.toml", tmp_path / "set/handout.md"
    edited = path.read_text().replace("centre = 10", "centre = 99")
    path.write_text(edited)
    handout.write_text("My own words")
    assert "Kept" in huntbox("assignment", "garden", "set").stderr
    assert (path.read_text(), handout.read_text()) == (edited, "My own words")
    with zipfile.ZipFile(tmp_path / "set/gradescope.zip") as bundle:
        assert bundle.read("assignment.toml").decode() == edited


def test_a_fault_in_a_marker_is_nobodys_zero(monkeypatch):
    assignment = load(None)
    monkeypatch.setattr(assignment.marker, "mark", lambda program: int("a hidden level"))
    found = marking.mark(assignment, None, Project("none", {}, (), ()))
    feedback = feedback_for("ann", assignment, found)
    assert (feedback.status, feedback.mark) == ("not marked", None)
    assert found.evidence[0].text.endswith("ValueError")
