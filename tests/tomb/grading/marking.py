"""Marking programs in tests: real ones in their own processes, and `Student`s in this one."""

from pathlib import Path

from huntbox.programs.built_program import build
from huntbox.programs.projects import find_project
from huntbox.programs.run import RunFault, RunLimits, RunResult
from huntbox.programs.submitted_files import read_submission
from huntbox.tomb.grading.marker import MARKER, TombSettings
from huntbox.tomb.grading.running import read_attempt

PROGRAMS = Path(__file__).parent / "programs"


def marker(rules="classic", seed=1, hidden=None, **options):
    return MARKER(rules, seed, TombSettings(**options), hidden)


def program(name):
    return read_submission(PROGRAMS / name)


def built(files, **limits):
    return build(find_project(files, marker().conventions()), RunLimits(**limits), None)


def attempt(student, case):
    try:
        trace, printed, has_ended = student.run(case.text, case.replayer.is_encounter)
    except IndexError:
        crash = RunResult("", "IndexError", 1, RunFault.CRASHED, "It exited with status 1.")
        return read_attempt(case, crash, "")
    stopped = RunResult(printed, "", None, RunFault.TIMEOUT, "It ran for more than 1 s.")
    ended = RunResult(printed, "", 0, None, "")
    if "exit-status" in student.faults:
        ended = RunResult(printed, "", 255, RunFault.CRASHED, "It exited with status 255.")
    return read_attempt(case, ended if has_ended else stopped, trace)


def judged(student, by=None):
    by = by or marker()
    return by.judge([attempt(student, case) for case in by.cases])


def named(findings):
    return {mistake.id for mistake in findings.mistakes}


def lost(findings):
    return {result.check for result in findings.results if result.share < 1}


def mark(findings, by=None):
    weights = {check.id: check.weight for check in (by or marker()).checks}
    return sum(weights[result.check] * result.share for result in findings.results)
