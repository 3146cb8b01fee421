"""What `huntbox grade` and `huntbox assignment` do, step by step."""

import secrets
from functools import partial
from pathlib import Path

from huntbox.core.errors import BadInput
from huntbox.core.game import AnyGame
from huntbox.grading import assignment_folder as files
from huntbox.grading.assignment import Assignment, load_assignment, read_assignment_text
from huntbox.grading.class_marking import ClassMarking
from huntbox.grading.feedback import feedback_for
from huntbox.grading.feedback_text import print_feedback
from huntbox.grading.gradescope import write_bundle
from huntbox.grading.marker import AnyMarker
from huntbox.grading.marking import Obstacle, mark, prepare
from huntbox.grading.output_folder import PAGE, RESULTS, OutputFolder, write_feedback
from huntbox.jobs.ledger import Ledger, recorded_settings
from huntbox.programs.class_list import open_class
from huntbox.programs.project import Project
from huntbox.programs.sandbox import Sandbox, sandbox_problem
from huntbox.programs.submitted_files import read_submission
from huntbox.storage.output import check_outputs, make_folder, write_text
from huntbox.terminal.console import note

_KIND = "marking"
_SEEDS = 10**15  # too many to search, yet a spreadsheet keeps every digit


def grade_class(
    assignment: Assignment,
    sandbox: Sandbox | None,
    submissions: Path,
    out: Path,
    seed: int | None,
    cores: int | None,
    cluster: str | None,
) -> bool:
    """Mark a class and write its files. Tell whether every student could be marked."""
    if sandbox and not cluster and (problem := sandbox_problem()):
        cure = "Mend that, or add --no-sandbox to run students' programs with all your own rights."
        raise BadInput(f"there is no sandbox on this machine: {problem}", cure)
    with open_class(submissions) as (students, left_out):
        folder = OutputFolder(out)
        folder.prepare(submissions)
        if left_out:
            note(f"Left out, as nobody's work: {', '.join(left_out)}")
        # The folder keeps the seed of its first run, so that marking again sets the same checks.
        earlier = recorded_settings(folder.ledger, _KIND) or {}
        first_seed = earlier.get("seed", secrets.randbelow(_SEEDS) if seed is None else seed)
        assignment = assignment.seeded(first_seed if seed is None else seed)
        settings = {"game": assignment.game.name, "seed": first_seed}
        with Ledger(folder.ledger, _KIND, settings, owns_folder=True) as ledger:
            marking = ClassMarking(assignment, sandbox, students, ledger)
            marking.run(cores, cluster)
            summary = folder.write_students(assignment, marking.feedback())
            folder.write_class(summary, left_out, ledger)
    summary.print()
    note(f"\nThe gradebook is {folder.gradebook}, and the class page is {folder.class_page}")
    return all(row.status != Obstacle.NOT_MARKED for row in summary.rows)


def grade_one(
    assignment: Assignment, sandbox: Sandbox | None, path: Path, out: Path | None, seed: int | None
) -> bool:
    """Mark one project and print its feedback. Tell whether it lost no marks."""
    assignment = assignment.seeded(secrets.randbelow(_SEEDS) if seed is None else seed)
    project = prepare(assignment, partial(read_submission, path))
    if out:
        make_folder(out)
        check_outputs([out / PAGE, out / RESULTS])
    if sandbox and (problem := sandbox_problem()):
        note(f"Running your program without the sandbox: {problem}.")
        sandbox = None
    found = mark(assignment, sandbox, project)
    doubt = project.doubt if isinstance(project, Project) else ""
    feedback = feedback_for(path.resolve().name.removesuffix(".zip"), assignment, found, doubt)
    print_feedback(feedback)
    if out:
        write_feedback(out, assignment, feedback)
        note(f"The feedback page is {out / PAGE}")
    return feedback.has_full_marks


def set_assignment(
    game: AnyGame, marker_type: type[AnyMarker], folder: Path, rules: str | None
) -> None:
    """Write an assignment's files. An assignment file or handout that is there is never changed."""
    path, handout = folder / files.ASSIGNMENT_FILE, folder / files.HANDOUT_FILE
    assignment = load_assignment(game, marker_type, path if path.exists() else None, rules)
    make_folder(folder)
    if not path.exists():
        write_text(path, files.assignment_text(assignment.seeded(secrets.randbelow(_SEEDS))))
        note(f"Wrote {path}. If you edit it, run this command again.")
    if not handout.exists():
        write_text(handout, files.handout_text(assignment))
        note(f"Wrote {handout}, for your students.")
    elif handout.read_bytes() != files.handout_text(assignment).encode():
        note(f"Kept {handout}, which differs from the assignment's. Delete it to get a new one.")
    write_bundle(folder / files.BUNDLE_FILE, game.name, read_assignment_text(path).encode())
    note(f"Wrote {folder / files.BUNDLE_FILE}, to upload as a Gradescope autograder.")
