"""Marking one submission: finding its program, building it, and handing it to the marker."""

import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from huntbox.core.errors import BadInput, HuntboxError
from huntbox.grading.assignment import Assignment
from huntbox.grading.findings import Evidence, Findings, log_evidence
from huntbox.programs.built_program import BuildFailed, build
from huntbox.programs.project import NoProgram, Project
from huntbox.programs.projects import find_project, project_with_commands
from huntbox.programs.sandbox import Sandbox, sandbox_problem
from huntbox.programs.submitted_files import Files, UnreadableSubmission
from huntbox.programs.toolchains import missing_tool, split_command


class Obstacle(StrEnum):
    """Why a submission has no findings."""

    UNREADABLE = "unreadable"
    NO_PROGRAM = "no program"
    BUILD_FAILED = "build failed"
    NOT_MARKED = "not marked"
    """The fault is this machine's or ours, so the student gets no mark, rather than a zero."""


@dataclass(frozen=True)
class Unmarked:
    """A submission that could not be run, and why."""

    obstacle: Obstacle
    reason: str
    evidence: tuple[Evidence, ...] = ()


def sandbox_for(assignment: Assignment, hidden: Iterable[Path | None]) -> Sandbox:
    """Return the assignment's sandbox. It shows Huntbox only if the lecturer's command runs it."""
    commands = assignment.commands
    return Sandbox(
        hidden=tuple(path.resolve() for path in hidden if path),
        visible=tuple(Path(name).expanduser().absolute() for name in commands.visible),
        shows_huntbox=any(Path(word).name == "huntbox" for word in split_command(commands.run)),
    )


def prepare(assignment: Assignment, read: Callable[[], Files]) -> Project | Unmarked:
    """Read a submission and find its program. Nothing is run."""
    try:
        return _project_in(assignment, read())
    except UnreadableSubmission as error:
        return Unmarked(Obstacle.UNREADABLE, str(error))
    except NoProgram as error:
        return Unmarked(Obstacle.NO_PROGRAM, str(error))


def mark(
    assignment: Assignment, sandbox: Sandbox | None, project: Project | Unmarked
) -> Findings | Unmarked:
    """Build and mark a project. This is the job that a worker runs."""
    if isinstance(project, Unmarked):
        return project
    if tool := missing_tool(project):
        raise BadInput(f"the machine that marks this program needs {tool}", "Install it there.")
    if sandbox and (problem := sandbox_problem()):
        raise BadInput(f"a worker has no sandbox: {problem}", "Mend that, or use --no-sandbox.")
    try:
        return assignment.marker.mark(build(project, assignment.limits, sandbox))
    except BuildFailed as error:
        words = (log_evidence("The compiler's words", error.log),) if error.log.strip() else ()
        return Unmarked(Obstacle.BUILD_FAILED, error.reason, words)
    except UnreadableSubmission as error:
        return Unmarked(Obstacle.UNREADABLE, str(error))
    except (HuntboxError, OSError):
        raise
    except Exception as error:  # One strange program must not cost the others their marks.
        # The error's own message is left out, because it might quote a hidden level.
        where = "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])
        reason = "Huntbox itself failed on this program. Mark it by hand, and report the fault."
        return Unmarked(Obstacle.NOT_MARKED, reason, (log_evidence("Where", where),))


def _project_in(assignment: Assignment, files: Files) -> Project:
    """Find the program by the assignment's commands, or by the usual layouts."""
    commands, marker = assignment.commands, assignment.marker
    if not marker.needs_program(files):
        return Project("none", files, (), ())
    usual = marker.conventions()
    conventions = replace(usual, main_names=(*filter(None, [commands.main]), *usual.main_names))
    run = split_command(commands.run)
    try:
        if not (run and commands.for_everyone):
            return find_project(files, conventions)
    except NoProgram:
        if not run:
            raise
    return project_with_commands(files, split_command(commands.build), run)
