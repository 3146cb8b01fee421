"""Real programs, built and run: the right ones get full marks, and the broken ones are told why."""

import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from huntbox.cli.main import app
from huntbox.programs.run import RunFault, RunResult
from huntbox.tomb.grading.running import read_attempt, run_cases
from tests.support.submissions import SANDBOX_IF_ANY, gradebook, lay_out, needs_java
from tests.tomb.grading.marking import attempt, built, judged, lost, mark, marker, named, program
from tests.tomb.grading.student import Student

PYTHON = program("python")["main.py"].decode()


def assert_full_marks(run, rules, seeds):
    """`run` takes a case. The named levels are the same for every seed, so each is run once."""
    runs = {}
    for seed in seeds:
        by = marker(rules, seed, require_energy_check=True)
        for case in by.cases:
            runs[case.text] = (runs.get(case.text) or run(case))._replace(case=case)
        findings = by.judge([runs[case.text] for case in by.cases])
        assert (mark(findings, by), findings.mistakes, findings.notes) == (100, (), ()), seed


@pytest.mark.parametrize(
    ("name", "rules"),
    [pytest.param("java", "classic", marks=needs_java), ("python", "classic"), ("encounter",) * 2],
)
def test_a_right_program_gets_full_marks(name, rules):
    ready = built(program(name))
    assert_full_marks(lambda case: run_cases(ready, [case])[0], rules, range(3))


@pytest.mark.parametrize("rules", ["classic", "encounter"])
def test_huntbox_itself_gets_full_marks(rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(case):
        Path("level.csv").write_text(case.text)
        arguments = ["tomb", "run", "level.csv", "--rules", rules, "--trace", "trace.csv"]
        printed = CliRunner().invoke(app, arguments).stdout
        return read_attempt(
            case, RunResult(printed, "", 0, None, ""), Path("trace.csv").read_text()
        )

    assert_full_marks(run, rules, range(3))


@pytest.mark.parametrize("rules", ["classic", "encounter"])
def test_unseen_levels_are_fair_to_another_way_of_computing(rules):
    for seed in range(100, 104):
        assert lost(judged(Student(), marker(rules, seed))) == set(), seed


@pytest.mark.parametrize("rules", ["classic", "encounter"])
def test_the_handouts_example_is_right(rules):
    level, *outputs = re.findall(r"```\n(.*?)```", marker(rules).handout(), re.DOTALL)
    assert outputs == [text for text in Student().run(level, rules == "encounter")[:2] if text]


def test_a_program_with_no_losing_rule_is_stopped_and_loses_one_check():
    by, ready = marker(), built({"main.py": PYTHON.replace(" break\n", " pass\n").encode()})
    losses = ("losing", "unseen-loss")
    real = run_cases(ready, [case for case in by.cases if case.check in losses])
    others = [attempt(Student(), case) for case in by.cases if case.check not in losses]
    findings = by.judge(others + real)
    assert (named(findings), lost(findings)) == ({"no-losing-rule"}, {"losing"})


def test_a_program_that_never_ends_is_not_run_on_every_level():
    findings = marker().mark(built({"main.py": b"import time; time.sleep(99)"}, run_time=0.2))
    assert (mark(findings), findings.results[0].fault) == (0, RunFault.TIMEOUT)
    assert findings.notes == ("It kept running for ever, so we left out 23 levels.",)


def test_a_program_may_skip_the_byte_order_mark_and_write_beside_itself():
    code = PYTHON.replace('"utf-8-sig")', '"utf-8")[1:]').replace("res/IO/output", "output")
    files = {"main.py": code.encode(), "res/IO/output.csv": b"1.00,1.00\n"}
    for real in run_cases(built(files), marker().cases[:3]):
        right = attempt(Student(), real.case)
        assert (real.table, real.final) == (right.table, right.final)


@needs_java
def test_a_bagel_game_that_never_closes_its_window_is_told_so():
    code = b"""public class ShadowTreasure extends bagel.AbstractGame {
        public static void main(String[] args) { new ShadowTreasure().run(); }
        protected void update(bagel.Input input) {}
    }"""
    (stopped,) = run_cases(built({"ShadowTreasure.java": code}), marker().cases[:1])
    assert stopped.run.reason == "It never called Window.close()."


def test_a_class_is_marked_by_the_real_command(huntbox, tmp_path):
    right = program("encounter")["main.py"].decode()
    work = {
        "Bo/main.py": right.replace("< 50", "<= 50").replace(".2f", ".6f"),
        "Cy/main.py": right.replace("map(float", "map(int"),
    }
    lay_out(tmp_path / "class", work)
    options = "--rules", "encounter", "--jobs", "1", *SANDBOX_IF_ANY
    result = huntbox("grade", "tomb", "class", "--out", "out", *options)
    assert result.returncode == 0, result.stderr
    rows = gradebook(tmp_path / "out").items()
    assert {name: (row["mark"], row["status"], row["mistakes"]) for name, row in rows} == {
        "Bo": ("86", "marked", "less-or-equal decimals"),
        "Cy": ("92", "crashed", ""),
    }


def test_paths_written_for_windows_are_followed():
    source = PYTHON.replace("res/IO/", "res\\\\IO\\\\")
    case = next(case for case in marker().cases if case.check == "eat-or-fire")
    (theirs,) = run_cases(built({"main.py": source.encode()}), [case])
    assert source != PYTHON
    assert theirs.table.lines == attempt(Student(), case).table.lines != []
