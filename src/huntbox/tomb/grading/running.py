"""Running a student's program on each level, and collecting what it wrote."""

import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from huntbox.programs.built_program import BuiltProgram
from huntbox.programs.run import Run, RunFault, RunResult
from huntbox.storage.text import decoded
from huntbox.tomb.grading.levels import Case
from huntbox.tomb.grading.output import FinalLine, Table, read_final_line, read_table

_BAGEL = Path(__file__).parent / "bagel"
_NEVER_CLOSED = 124  # the status with which our Bagel ends a game that goes on and on
_CHOSEN_STATUSES = (1, 255)  # of exit(1) and exit(-1)
_LEVEL_FILES = ("res/IO/environment.csv", "res/environment.csv")
_TRACE_FILES = ("res/IO/output.csv", "output.csv", "res/output.csv")
_MOST_READ = 200_000  # characters of an output; a right one has a few thousand
_MOST_ENDLESS_RUNS = 3  # in a row
_LEAST_SECONDS = 1.0  # that a program has for a level that is lost
_TIMES_SLOWEST = 5  # It has this many times its slowest run so far, if that is more.


class Attempt(NamedTuple):
    """One run of a program on one level."""

    case: Case
    run: RunResult
    table: Table
    final: FinalLine | None

    @property
    def is_endless(self) -> bool:
        """Whether it had to be stopped. A game with no end fills the clock, the disk or memory."""
        return self.run.fault not in (None, RunFault.CRASHED)


def bagel_sources() -> dict[str, bytes]:
    """Return the sources of our Bagel, which opens no window, by their paths."""
    paths = sorted(_BAGEL.rglob("*.java"))
    return {path.relative_to(_BAGEL.parent).as_posix(): path.read_bytes() for path in paths}


def run_cases(program: BuiltProgram, cases: Sequence[Case]) -> list[Attempt]:
    """Run the levels in turn. Give up on a program that keeps running for ever."""
    attempts: list[Attempt] = []
    slowest, endless_runs, has_mark = 0.0, 0, False
    for case in cases:
        ending = case.replayer.right.ending
        is_loss = ending is not None and not ending.has_won
        # A missing losing rule is common, so it must not cost the whole time limit.
        seconds = max(_LEAST_SECONDS, round(_TIMES_SLOWEST * slowest)) if is_loss else None
        began = time.monotonic()
        attempt = _run_case(program, case, has_mark, seconds)
        if not attempt.is_endless:
            slowest = max(slowest, time.monotonic() - began)
        if not attempts and _has_not_read_level(attempt):
            # Some programs skip the byte-order mark of the course's files without looking for it.
            again = _run_case(program, case, True, seconds)
            has_mark = not _has_not_read_level(again)
            attempt = again if has_mark else attempt
        attempts.append(attempt)
        endless_runs = endless_runs + (not is_loss) if attempt.is_endless else 0
        if endless_runs == _MOST_ENDLESS_RUNS:
            break
    return attempts


def _has_not_read_level(attempt: Attempt) -> bool:
    """Tell whether a run crashed or wrote nothing, as it does if it cannot read the level."""
    is_silent = not attempt.table.lines and not attempt.is_endless
    return is_silent or attempt.run.fault is RunFault.CRASHED


def _run_case(program: BuiltProgram, case: Case, has_mark: bool, seconds: float | None) -> Attempt:
    """Run one level, without any trace that the student handed in."""
    stale = [name for name in program.files if PurePosixPath(name).name.lower() == "output.csv"]
    level = case.text.encode("utf-8-sig" if has_mark else "utf-8")
    changes = {**dict.fromkeys(stale), **dict.fromkeys(_spellings(_LEVEL_FILES), level)}
    with program.start(changes, seconds and min(seconds, program.limits.run_time)) as run:
        return read_attempt(case, run.finish(), _trace_of(run))


def read_attempt(case: Case, result: RunResult, trace: str) -> Attempt:
    """Read what a run printed and wrote."""
    if result.status == _NEVER_CLOSED:
        result = result._replace(fault=RunFault.TIMEOUT, reason="It never called Window.close().")
    if case.replayer.is_encounter:
        table, final = read_table(result.output[:_MOST_READ], True), None
    else:
        table, final = read_table(trace, False), read_final_line(result.output[-_MOST_READ:])
    has_result = table.lines if case.replayer.is_encounter else final
    is_chosen = result.fault is RunFault.CRASHED and result.status in _CHOSEN_STATUSES
    if is_chosen and has_result and not result.log.strip():
        result = result._replace(fault=None, reason="")  # It ended its game, and did not crash.
    return Attempt(case, result, table, final)


def _spellings(paths: Sequence[str]) -> list[str]:
    """Add each path as written for Windows. Elsewhere that is the name of one file."""
    return [*paths, *(f"{dot}{path}".replace("/", "\\") for path in paths for dot in ("", "./"))]


def _trace_of(run: Run) -> str:
    """Return the start of the trace that a finished run has left, in any of the usual places."""
    files = {name.lower(): entry for name, entry in run.files().items()}
    for name in _spellings(_TRACE_FILES):
        if (entry := files.get(name.lower())) and entry.size:
            with suppress(OSError):  # The program may have made it unreadable.
                data = entry.read()[:_MOST_READ]
                return "\n".join((decoded(data) or data.decode(errors="replace")).splitlines())
    return ""
