"""`huntbox grade` on a whole class. The garden is the game, since it needs one run a student."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from huntbox.programs.submitted_files import read_submission
from tests.garden.grading import student_garden
from tests.support.cluster import cluster  # noqa: F401
from tests.support.command import Command, assert_refused, command_line, wait_for
from tests.support.processes import needs_linux, needs_posix, restore_signals
from tests.support.submissions import SANDBOX_IF_ANY, gradebook, lay_out, zipped

RIGHT = Path(student_garden.__file__).read_text()
HEAD = 'version = 1\ngame = "garden"\n'
STRANGE_NAME = "=1+1 <b>"


def making(*slips):
    return RIGHT.replace("SLIPS = ()", f"SLIPS = {slips}")


def counting_runs(log, code=RIGHT):
    return f"open({str(log)!r}, 'a').write('.')\n{code}"


def grade(huntbox, *arguments, **options):
    return huntbox("grade", "garden", "class", "--out", "out", *arguments, **options)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """A class of every kind of submission, marked once."""
    folder = tmp_path_factory.mktemp("marked")
    work = {
        "Ann Lee": zipped({"garden/main.py": RIGHT, "__MACOSX/garden/._main.py": "x"}),
        "Bo": zipped({"garden.py": making("off-centre", "sharp-turn")}),
        "Cy": zipped({"garden.py": making("sharp-turn")}),
        STRANGE_NAME: zipped({"main.py": "raise ValueError('<script>\\x1b[2J')"}),
        "Floods": zipped({"main.py": "while True: print('x' * 999)"}),
        "Damaged": b"not a zip",
        "Essay": zipped({"essay.pdf": ""}),
    }
    export = {
        f"{name}_{number}_assignsubmission_file_/work.zip": data
        for number, (name, data) in enumerate(work.items())
    }
    lay_out(folder, {"class.zip": zipped(export | {"grades.csv": ""})})
    result = Command(folder)("grade", "garden", "class.zip", "--out", "out", *SANDBOX_IF_ANY)
    assert result.returncode == 0, result.stderr
    return folder / "out", result


@pytest.mark.xdist_group("marked")
class TestAMarkedClass:
    def test_everyone_has_a_row(self, marked):
        out, result = marked
        rows = gradebook(out)
        assert list(rows["Bo"])[:6] == ["student", "mark", "out_of", "status", "mistakes", "centre"]
        assert {name: tuple(row.values())[1:5] for name, row in rows.items()} == {
            f"'{STRANGE_NAME}": ("0", "100", "crashed", ""),
            "Ann Lee": ("100", "100", "marked", ""),
            "Bo": ("80", "100", "marked", "off-centre sharp-turn"),
            "Cy": ("90", "100", "marked", "sharp-turn"),
            "Damaged": ("0", "100", "unreadable", ""),
            "Essay": ("0", "100", "no program", ""),
            "Floods": ("0", "100", "flooded", ""),
        }
        assert "Left out, as nobody's work: grades.csv" in result.stderr

    def test_the_commonest_mistake_comes_first(self, marked):
        out, result = marked
        page = (out / "class.html").read_text(encoding="utf-8")
        for text in (page, result.stdout):
            assert text.index("sharp-turn") < text.index("off-centre")
        assert 'href="students/Ann%20Lee/feedback.html"' in page

    def test_feedback_names_the_mistake_with_a_picture(self, marked):
        page = (marked[0] / "students/Cy/feedback.html").read_text(encoding="utf-8")
        assert "Your ladybird turns too sharply." in page
        assert '<img src="data:image/svg+xml' in page

    def test_gradescope_gets_the_same_marks(self, marked):
        results = json.loads((marked[0] / "students/Bo/results.json").read_text())
        assert results["score"] == sum(test["score"] for test in results["tests"]) == 80
        assert [test["status"] for test in results["tests"]].count("failed") == 2
        assert "does not start at the centre" in results["output"]

    def test_names_and_logs_stay_text(self, marked):
        out, _ = marked
        page = (out / "students/_1_1 _b_/feedback.html").read_text(encoding="utf-8")
        assert "ValueError: &lt;script&gt;\\x1b[2J" in page
        assert "<b>:" not in page
        assert "=1+1 &lt;b&gt;" in (out / "class.html").read_text(encoding="utf-8")


def test_only_what_changed_is_marked_again(huntbox, tmp_path):
    log = tmp_path / "runs"
    programs = {"ann": RIGHT, "bo": making("off-centre"), "cy": making("same-place")}
    lay_out(
        tmp_path / "class", {f"{n}/main.py": counting_runs(log, c) for n, c in programs.items()}
    )
    before = read_submission(tmp_path / "class")
    grade(huntbox, "--no-sandbox", "--jobs", 1)
    assert (log.read_text(), read_submission(tmp_path / "class")) == ("...", before)

    shutil.rmtree(tmp_path / "class/cy")
    fixed = {"class/bo/main.py": counting_runs(log, RIGHT + "# mended")}
    lay_out(tmp_path, fixed | {"a.toml": HEAD + "[weights]\ncentre = 0.5\nedges = 0"})
    result = grade(huntbox, "--no-sandbox", "--assignment", "a.toml")
    assert "1 of 2 were finished earlier" in result.stderr
    assert log.read_text() == "...."
    rows = gradebook(tmp_path / "out")
    assert [row["mark"] for row in rows.values()] == ["70.5", "70.5"]
    assert "edges" not in rows["bo"]
    assert sorted(path.name for path in (tmp_path / "out/students").iterdir()) == ["ann", "bo"]

    grade(huntbox, "--no-sandbox", "--jobs", 1, "--seed", 5)
    assert log.read_text() == "......"


def test_a_stored_folder_of_version_1_is_marked_again_with_nothing_lost(huntbox, tmp_path):
    out = shutil.copytree(Path(__file__).parent / "stored/marks", tmp_path / "out")
    ledger, marks = (out / "ledger.jsonl").read_text(), gradebook(out)
    lay_out(tmp_path / "class", {"ann/main.py": making("off-centre"), "bo/main.py": RIGHT})
    assert grade(huntbox, *SANDBOX_IF_ANY).returncode == 0
    assert gradebook(out) == marks
    assert (out / "ledger.jsonl").read_text().startswith(ledger)


def test_a_student_who_is_only_partly_marked_does_not_count_as_having_full_marks(huntbox, tmp_path):
    short, whole = student_garden.tracks(ticks=200), student_garden.tracks()
    lay_out(tmp_path / "class", {"ann/tracks.csv": short, "bo/tracks.csv": whole})
    assert "Full marks: 1." in grade(huntbox, *SANDBOX_IF_ANY).stdout
    assert gradebook(tmp_path / "out")["ann"]["status"] == "partly marked"


def test_the_lecturer_and_the_student_learn_which_copy_was_marked(huntbox, tmp_path):
    copies = {"ann/v1/main.py": making("off-centre"), "ann/v2/main.py": RIGHT, "bo/main.py": ""}
    lay_out(tmp_path / "class", copies)
    assert "ann: Of several copies, v2/main.py" in grade(huntbox, *SANDBOX_IF_ANY).stderr
    assert gradebook(tmp_path / "out")["ann"]["mark"] == "100"
    assert "v2/main.py was used" in (tmp_path / "out/students/ann/feedback.html").read_text()


def test_a_gradebook_that_was_edited_by_hand_is_kept(huntbox, tmp_path):
    lay_out(tmp_path, {"class/ann/tracks.csv": student_garden.tracks()})
    grade(huntbox, "--no-sandbox")
    (tmp_path / "out/gradebook.csv").write_text("my own marks")
    assert "gradebook-edited-1.csv" in grade(huntbox, "--no-sandbox").stderr
    assert "edited" not in grade(huntbox, "--no-sandbox").stderr
    assert (tmp_path / "out/gradebook-edited-1.csv").read_text() == "my own marks"


@needs_posix
def test_marking_carries_on_after_an_interruption(huntbox, tmp_path):
    log, gate = tmp_path / "runs", tmp_path / "gate"
    waits = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.02)\n{RIGHT}"
    files = {"ann/main.py": counting_runs(log), "bo/main.py": counting_runs(log, waits)}
    lay_out(tmp_path / "class", files)
    words = command_line("grade", "garden", "class", "--out", "out", "--jobs", 1, "--no-sandbox")
    with subprocess.Popen(
        words, cwd=tmp_path, stderr=subprocess.PIPE, text=True, preexec_fn=restore_signals
    ) as first:
        wait_for(lambda: log.exists() and log.read_text() == "..", "the second program")
        first.send_signal(signal.SIGINT)
        assert "interrupted with 1 of 2 finished" in first.stderr.read()
    gate.touch()
    assert grade(huntbox, "--no-sandbox").returncode == 0
    assert log.read_text() == "..."
    assert [row["mark"] for row in gradebook(tmp_path / "out").values()] == ["100", "100"]


def test_a_missing_jdk_is_said_once_and_is_nobodys_zero(huntbox, tmp_path):
    java = "class A { public static void main(String[] a) {} }"
    lay_out(tmp_path / "class", {"ann/A.java": java, "bo/A.java": java + " ", "cy/main.py": RIGHT})
    result = grade(huntbox, "--no-sandbox", env={"PATH": str(tmp_path)})
    assert (result.returncode, result.stderr.count("JDK")) == (1, 1)
    rows = gradebook(tmp_path / "out")
    marks = [(row["mark"], row["status"], row["centre"]) for row in rows.values()]
    assert marks == [("", "not marked", "")] * 2 + [("100", "marked", "10")]
    alone = huntbox("grade", "garden", "--one", "class/ann", env={"PATH": str(tmp_path)})
    assert_refused(alone, "JDK")


@needs_linux
def test_without_bubblewrap_a_class_needs_no_sandbox_but_ones_own_work_does_not(huntbox, tmp_path):
    lay_out(tmp_path, {"class/ann/main.py": RIGHT})
    bare = {"PATH": str(tmp_path)}
    assert_refused(grade(huntbox, env=bare), "bubblewrap is not installed", "--no-sandbox")
    assert not (tmp_path / "out").exists()
    own = huntbox("grade", "garden", "--one", "class/ann", env=bare)
    assert (own.returncode, "without the sandbox" in own.stderr) == (0, True)


def test_a_cluster_gives_the_same_marks(huntbox, tmp_path, cluster):  # noqa: F811
    lay_out(tmp_path / "class", {"ann/main.py": RIGHT, "bo/main.py": making("off-centre")})
    result = grade(huntbox, "--cluster", cluster, *SANDBOX_IF_ANY)
    assert result.returncode == 0, result.stderr
    assert [row["mark"] for row in gradebook(tmp_path / "out").values()] == ["100", "90"]


def test_a_hidden_check_gives_away_only_its_mark(huntbox, tmp_path):
    lay_out(tmp_path, {"ann/main.py": making("off-centre"), "a.toml": HEAD + 'hidden = ["centre"]'})
    for arguments, is_shown in (([], True), (["--assignment", "a.toml"], False)):
        result = huntbox("grade", "garden", "--one", "ann", "--out", "out", *arguments)
        assert (result.returncode, "90 out of 100" in result.stdout) == (1, True)
        texts = [path.read_text(encoding="utf-8") for path in (tmp_path / "out").iterdir()]
        assert ["(100, 400)" in text for text in (result.stdout, *texts)] == [is_shown] * 3


@needs_posix
def test_commands_can_be_for_other_languages_alone(huntbox, tmp_path):
    commands = '[commands]\nrun = "sh game.sh"\nfor_everyone = false'
    files = {"class/ann/main.py": RIGHT, "class/bo/game.sh": "cp made.txt tracks.csv"}
    files |= {"class/bo/made.txt": student_garden.tracks(), "a.toml": HEAD + commands}
    lay_out(tmp_path, files)
    grade(huntbox, "--assignment", "a.toml", "--jobs", 1, *SANDBOX_IF_ANY)
    assert [row["mark"] for row in gradebook(tmp_path / "out").values()] == ["100", "100"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["class"], "--out DIR"),
        (["class", "--one", "class/ann"], "either"),
        (["class", "--out", "class/marks", "--no-sandbox"], "among the submissions"),
        (["class", "--out", "mine", "--no-sandbox"], "no ledger shows"),
        (["--one", "lost"], "no such file"),
    ],
)
def test_a_wrong_command_changes_nothing(huntbox, tmp_path, arguments, words):
    lay_out(tmp_path, {"class/ann/main.py": RIGHT, "mine/gradebook.csv": "mine"})
    before = sorted(tmp_path.rglob("*"))
    assert_refused(huntbox("grade", "garden", *arguments), words)
    assert sorted(tmp_path.rglob("*")) == before


@needs_posix
def test_the_gradescope_bundle_marks_a_submission(huntbox, tmp_path):
    huntbox("assignment", "garden", "set")
    root = lay_out(tmp_path / "autograder", {"submission/main.py": making("off-centre")})
    shutil.unpack_archive(tmp_path / "set/gradescope.zip", root / "source")
    shutil.copy(root / "source/run_autograder", root)
    assert "pydantic" in (root / "source/requirements.txt").read_text()
    # Our own Python stands in for the one that setup.sh would install.
    python = lay_out(root, {"source/.venv/bin/python": f'#!/bin/sh\nexec "{sys.executable}" "$@"'})
    (python / "source/.venv/bin/python").chmod(0o755)
    subprocess.run(["bash", root / "run_autograder"], check=True, env=os.environ)
    assert json.loads((root / "results/results.json").read_text())["score"] == 90
